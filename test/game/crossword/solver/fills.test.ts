import fc from "fast-check";
import { expect, test } from "vitest";
import { slotsOf } from "../../../../src/game/crossword/grid.ts";
import { propagate } from "../../../../src/game/crossword/solver/beliefs.ts";
import { chanceGiven, searchFills } from "../../../../src/game/crossword/solver/fills.ts";
import { ALPHABET } from "../../../../src/game/crossword/solver/shelf.ts";

/** Lines for a grid, from the chance of each word in each slot. */
function linesOf(rows, options) {
  return slotsOf(rows).map((slot, index) => {
    const words = Object.keys(options[index]);
    const letters = Uint8Array.from(words.join(""), (letter) => ALPHABET.indexOf(letter));
    const shelf = { words, letters, wordNumbers: new Map(words.map((word, number) => [word, number])) };
    return { ...slot, shelf, chances: Float64Array.from(Object.values(options[index])) };
  });
}
const fillsOf = (rows, options) => searchFills(propagate(linesOf(rows, options), 4), rows.join(""), 50);
const CORNER = ["___", "_##", "_##"];

test("a crossing overrules a clue's favourite, and the rest follow by likelihood", () => {
  const fills = fillsOf(CORNER, [
    { dog: 0.6, cat: 0.4 },
    { cup: 0.7, can: 0.2, den: 0.1 },
  ]);
  expect(fills.slice(0, 3)).toEqual(["CATU##P##", "CATA##N##", "DOGE##N##"]);
});

test("the crossings spell an answer that is not known", () => {
  const known = [{ cow: 1 }, { are: 1 }, { zip: 1 }, { cab: 1 }, { ore: 1 }, { wed: 1 }];
  expect(fillsOf(["___", "___", "___"], known)[0]).toBe("COWAREBED");
});

test("avoids using one word twice", () => {
  expect(fillsOf(CORNER, [{ cat: 1 }, { cat: 0.9, cup: 0.1 }])[0]).toBe("CATU##P##");
});

test("letters on the board make a word surer", () => {
  const [line] = linesOf(["___"], [{ dog: 0.6, cat: 0.4 }]);
  expect(chanceGiven(line, "___", "cat")).toBeCloseTo(0.4, 1);
  expect(chanceGiven(line, "c__", "cat")).toBeGreaterThan(0.99);
});

test("fills are whole and distinct, whatever the candidates", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abq"), minLength: 2, maxLength: 2 });
  const options = fc.dictionary(word, fc.double({ min: 1e-20, max: 1, noNaN: true }));
  fc.assert(
    fc.property(fc.array(options, { minLength: 4, maxLength: 4 }), (all) => {
      const fills = fillsOf(["__", "__"], all);
      expect(fills.length).toBeGreaterThan(0);
      expect(new Set(fills).size).toBe(fills.length);
      for (const fill of fills) expect(fill).toMatch(/^[A-Z]{4}$/);
    }),
  );
});
