import { expect, test } from "vitest";
import {
  analysesOf,
  commonWords,
  inflectionsOf,
  isMostlyName,
  isWord,
  lemmasOf,
  zipfOf,
} from "../../src/lexicon/words.ts";

test.each([
  ["table", 10, true],
  ["tables", 35, true],
  ["cafe", 35, true],
  ["colour", 50, false],
  ["colour", 70, true],
  ["s", 70, false],
  ["london", 70, false],
  ["constructor", 70, true],
  ["", 70, false],
  ["🙂", 70, false],
])("%j within tier %i is a word: %s", (word, tier, expected) => {
  expect(isWord(word, tier)).toBe(expected);
});

test("frequency is on the Zipf scale, and orders the common words", () => {
  expect(zipfOf("dog")).toBeCloseTo(5.3, 1);
  expect(zipfOf("qzxv")).toBe(0);
  const frequencies = commonWords(500).map(zipfOf);
  expect(frequencies).toHaveLength(500);
  expect(frequencies).toEqual(frequencies.toSorted((one, other) => other - one));
  expect(["paris", "table"].map(isMostlyName)).toEqual([true, false]);
});

test.each([
  ["leaves", ["leaf", "leave"]],
  ["hoped", ["hope"]],
  ["hopped", ["hop"]],
  ["tried", ["try"]],
  ["went", ["go"]],
  ["mice", ["mouse"]],
  ["happier", ["happy"]],
  ["boss", []],
  ["seed", []],
  ["owner", []],
])("%s is an inflection of %j", (word, lemmas) => {
  expect(lemmasOf(word).sort()).toEqual(lemmas);
});

test("inflections carry their form, in both directions", () => {
  const ran = { word: "ran", lemma: "run", form: "past" };
  expect(inflectionsOf("run")).toContainEqual(ran);
  expect(analysesOf("ran")).toEqual([ran]);
});
