import { expect, test } from "vitest";
import { homophonesOf, pronunciationsOf, rhymeKeysOf } from "../../src/lexicon/sound.ts";

test("a word has each of its pronunciations, and the homophones of each", () => {
  expect(pronunciationsOf("cat")).toEqual(["K AE1 T"]);
  expect(pronunciationsOf("qzxv")).toEqual([]);
  expect(homophonesOf("read")).toEqual(expect.arrayContaining(["red", "reed"]));
  expect(homophonesOf("read")).not.toContain("read");
});

test.each([
  ["nation", "station", true],
  ["blue", "through", true],
  ["rough", "though", false],
  ["nation", "motion", false],
])("%s and %s rhyme: %s", (one, other, expected) => {
  expect(rhymeKeysOf(one).some((key) => rhymeKeysOf(other).includes(key))).toBe(expected);
});
