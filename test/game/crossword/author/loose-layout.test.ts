import fc from "fast-check";
import { expect, it } from "vitest";
import { layOut } from "../../../../src/game/crossword/author/loose-layout.ts";
import { slotsOf, wordAt } from "../../../../src/game/crossword/grid.ts";
import { makeRandom } from "../../../../src/game/random.ts";

function answersFor(words, seed, clashesOf = () => []) {
  const candidates = words.map((word) => ({ word, worth: 1, clashes: new Set(clashesOf(word)) }));
  const grid = layOut(candidates, makeRandom(seed));
  return { grid, answers: slotsOf(grid).map((slot) => wordAt(grid.join(""), slot)) };
}

it("lays out only the words given, once each, connected and within 10×10", () => {
  const word = fc.string({ unit: fc.constantFrom(..."AEZ"), minLength: 3, maxLength: 10 });
  const words = fc.uniqueArray(word, { minLength: 1, maxLength: 60, size: "max" });
  fc.assert(
    fc.property(words, fc.string(), (words, seed) => {
      const { grid, answers } = answersFor(words, seed);
      expect(words).toEqual(expect.arrayContaining(answers));
      expect(new Set(answers).size).toBe(answers.length);
      expect(answers.length).toBeLessThanOrEqual(18);
      expect(Math.max(grid.length, grid[0].length)).toBeLessThanOrEqual(10);
      const slots = slotsOf(grid);
      const reached = new Set([slots[0]]);
      for (const { cells } of reached) {
        for (const other of slots) if (other.cells.some((cell) => cells.includes(cell))) reached.add(other);
      }
      expect(reached.size).toBe(slots.length);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it("keeps apart two words that clash, when others can take their room", () => {
  const words = `ACE ANT ART ATE EAR EAST EEL NEAR NEST NET OAR ONE ORE RAT REST ROSE SEA SEAT SET STAR STONE
    TAN TEA TEN TOE TONE TREE`.split(/\s+/);
  const pair = ["SEA", "TEN"];
  const haveBoth = (clashesOf) =>
    [..."abcdefghijklmnop"].filter((seed) => {
      const { answers } = answersFor(words, seed, clashesOf);
      return pair.every((word) => answers.includes(word));
    });
  expect(haveBoth()).not.toEqual([]);
  expect(haveBoth((word) => (pair.includes(word) ? pair.filter((other) => other !== word) : []))).toEqual([]);
});
