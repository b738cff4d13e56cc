import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeFiller } from "../../../../src/game/crossword/author/filler.ts";
import { makeWordIndex, selectWords } from "../../../../src/game/crossword/author/word-index.ts";
import { slotsOf, wordAt } from "../../../../src/game/crossword/grid.ts";
import { makeRandom } from "../../../../src/game/random.ts";
import { commonWords } from "../../../../src/lexicon/words.ts";

const OPEN_3 = ["...", "...", "..."];
const OPEN_5 = Array(5).fill(".....");
const SQUARE = ["ABC", "DEF", "GHI", "ADG", "BEH", "CFI"];

function fill(words, pattern, { seed = "seed", budget = 1e6, familyOf, first } = {}) {
  const index = makeWordIndex(words, familyOf);
  const slots = slotsOf(pattern).map(({ cells }, slot) => ({
    cells,
    allowed: selectWords(index, (word) => slot > 0 || !first || word === first),
  }));
  return makeFiller(index)(slots, makeRandom(seed), budget);
}

function expectFill(filled, words, pattern) {
  const slots = slotsOf(pattern);
  const letters = [];
  for (const [slot, { cells }] of slots.entries()) {
    for (const [place, cell] of cells.entries()) letters[cell] = filled[slot][place];
  }
  expect(slots.map((slot) => wordAt(letters, slot))).toEqual(filled);
  expect(filled.filter((word) => !words.includes(word))).toEqual([]);
  expect(new Set(filled).size).toBe(slots.length);
}

function hasSquare(words) {
  return words.some((a) =>
    words.some((b) =>
      words.some((c) => {
        const columns = [0, 1, 2].map((place) => a[place] + b[place] + c[place]);
        return columns.every((word) => words.includes(word)) && new Set([a, b, c, ...columns]).size === 6;
      }),
    ),
  );
}

describe("the filler", () => {
  const fives = commonWords()
    .filter((word) => /^[a-z]{5}$/.test(word))
    .slice(0, 3000)
    .map((word) => word.toUpperCase());

  it("finds a fill exactly when brute force does", () => {
    const word = fc.string({ unit: fc.constantFrom(..."AHOZ"), minLength: 3, maxLength: 3 });
    const outcomes = new Set();
    fc.assert(
      fc.property(fc.uniqueArray(word, { maxLength: 36, size: "max" }), fc.string(), (words, seed) => {
        const filled = fill(words, OPEN_3, { seed }).words;
        outcomes.add(filled !== undefined);
        expect(filled !== undefined).toBe(hasSquare(words));
        if (filled) expectFill(filled, words, OPEN_3);
      }),
      { seed: 1, numRuns: 200 },
    );
    expect(outcomes.size).toBe(2);
  });

  it("fills an open 5×5 the same way for one seed, and otherwise for others", () => {
    const fills = [..."aabcdefghijklmnop"].map((seed) => fill(fives, OPEN_5, { seed }).words);
    for (const filled of fills) expectFill(filled, fives, OPEN_5);
    expect(fills[1]).toEqual(fills[0]);
    expect(new Set(fills.map(String)).size).toBeGreaterThan(1);
  });

  it("finds a 7×7 that is planted among random words, whether domains start as lists or as bitsets", () => {
    const pattern = Array(7).fill(".......");
    fc.assert(
      fc.property(fc.string(), fc.constantFrom(0, 100, 600), (seed, decoys) => {
        const random = makeRandom(seed);
        const letters = (count) =>
          Array.from({ length: count }, () => String.fromCharCode(65 + random.below(26)));
        const squares = letters(49);
        const planted = slotsOf(pattern).map((slot) => wordAt(squares, slot));
        const words = [...planted, ...Array.from({ length: decoys }, () => letters(7).join(""))].sort();
        expectFill(fill(words, pattern, { seed }).words, words, pattern);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  it("refuses a list that it has no room to search", () => {
    expect(() => fill(Array(32_001).fill("ABC"), OPEN_3)).toThrow(/at most 32000 words of one length/);
  });

  it("refuses two words of one family", () => {
    expect(fill(SQUARE, OPEN_3).words).toBeDefined();
    expect(
      fill(SQUARE, OPEN_3, { familyOf: (word) => (word === "CFI" ? "ABC" : word) }).words,
    ).toBeUndefined();
  });

  it("keeps a slot to the words allowed there", () => {
    const first = fill(fives, OPEN_5).words[0];
    expect(fill(fives, OPEN_5, { first, seed: "other" }).words[0]).toBe(first);
    expect(fill(SQUARE, OPEN_3, { first: "DEF" }).words).toBeUndefined();
  });

  it("stops at its budget", () => {
    expect(fill(fives.slice(0, 900), OPEN_5, { budget: 8 })).toEqual({ steps: 8 });
  });
});
