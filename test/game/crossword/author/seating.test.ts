import { expect, it } from "vitest";
import { parseBank, readClues } from "../../../../src/game/crossword/author/bank.ts";
import { likelySeatings, makeOutlooks } from "../../../../src/game/crossword/author/seating.ts";
import { makeWordIndex } from "../../../../src/game/crossword/author/word-index.ts";
import { makeRandom } from "../../../../src/game/random.ts";

const OPEN = Array(5).fill(".....");
const STAIRS = "...##/....#/...../#..../##...".split("/");
const outlookOf = makeOutlooks(makeWordIndex([...parseBank(readClues()).keys()]));
const seatingsFor = (words) => [...likelySeatings([OPEN, STAIRS], outlookOf, words, 3, makeRandom("seed"))];

it("expects far more fills of a pattern with blocks than of the open one", () => {
  expect(outlookOf(STAIRS).fills).toBeGreaterThan(100 * outlookOf(OPEN).fills);
});

it("offers no seating twice, and only slots as long as some theme word", () => {
  const seatings = seatingsFor(["OAR", "SEA", "NET"]);
  const seated = seatings.map(({ order }) => order.slice(0, 3));
  // The stairs run two ways, and each has four ways to choose among its slots of three letters.
  expect(seatings.length).toBeGreaterThan(4);
  expect(new Set(seated.map(String)).size).toBe(seatings.length);
  expect(seated.flat().filter(({ length }) => length !== 3)).toEqual([]);
});

it("offers nothing when no word fits", () => {
  expect(seatingsFor(["ANCHOR"])).toEqual([]);
});
