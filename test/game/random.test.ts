import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeRandom } from "../../src/game/random.ts";

describe("makeRandom", () => {
  it("shuffles the same way for the same seed, and loses nothing", () => {
    fc.assert(
      fc.property(fc.string(), fc.array(fc.integer()), (seed, items) => {
        const shuffled = makeRandom(seed).shuffled(items);
        expect(makeRandom(seed).shuffled(items)).toEqual(shuffled);
        expect(shuffled.toSorted()).toEqual(items.toSorted());
      }),
    );
  });

  it("reaches every order", () => {
    const orders = Array.from({ length: 100 }, (_, seed) =>
      makeRandom(String(seed))
        .shuffled([..."abc"])
        .join(""),
    );
    expect(new Set(orders).size).toBe(6);
  });
});
