import fc from "fast-check";
import { expect, it } from "vitest";
import { makeFigure } from "../../../src/cli/eval/figures.ts";
import { isExactMatch, isLooseMatch, optionsFor } from "../../../src/cli/eval/sunday.ts";
import { sundayGame } from "./support.ts";

it.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])("%i of %i has the Wilson interval %f to %f", (count, of, low, high) => {
  expect(makeFigure("", { count, of })).toMatchObject({
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});

it("an interval holds its rate and stays within 0 and 1", () => {
  fc.assert(
    fc.property(fc.nat(5000), fc.nat(5000), (count, misses) => {
      fc.pre(count + misses > 0);
      const { low, rate, high } = makeFigure("", { count, of: count + misses });
      expect([0, low, rate, high, 1].toSorted((a, b) => a - b)).toEqual([0, low, rate, high, 1]);
    }),
  );
});

it.each([
  ["mongolia", true, true],
  ["It is Mongolia.", false, true],
  ["a", false, true],
  ["", false, false],
  ["?", false, false],
  ["Angola", false, false],
])("%j for Mongolia: exact %s, loose %s", (response, exact, loose) => {
  expect([isExactMatch(response, "Mongolia"), isLooseMatch(response, "Mongolia")]).toEqual([exact, loose]);
});

it("options are four answers of the same game, with the right one in any place", () => {
  const places = Array.from({ length: 40 }, (_, number) => {
    const game = sundayGame(number);
    const options = optionsFor(game, game.questions[0]);
    expect(options.toSorted()).toEqual(["POOL", "POTS", "WARD", "WOLF"]);
    return options.indexOf("POTS");
  });
  expect(new Set(places).size).toBe(4);
});

it("an answer that is also right is no distractor", () => {
  const game = sundayGame(1);
  game.questions[0].answers.push("ward");
  expect(optionsFor(game, game.questions[0])).toBeUndefined();
});
