import { expect, test } from "vitest";
import {
  compoundBeginnings,
  compoundEndings,
  pairCount,
  phraseBeginnings,
  phraseEndings,
  wordsAfter,
  wordsBefore,
} from "../../src/lexicon/phrases.ts";

test("a pair has one count from either side, and the commonest comes first", () => {
  const count = pairCount("ice", "cream");
  expect(wordsAfter("ice")[0]).toEqual({ word: "cream", count });
  expect(wordsBefore("cream")).toContainEqual({ word: "ice", count });
  expect(pairCount("ice", "qzxv")).toBe(0);
});

test("compounds and phrases are found from either half", () => {
  expect(compoundEndings("honey")).toContain("moon");
  expect(compoundBeginnings("moon")).toContain("honey");
  expect(phraseEndings("fire")).toContain("engine");
  expect(phraseBeginnings("engine")).toContain("fire");
});

test.each([
  ["heat", "her"],
  ["car", "pet"],
  ["read", "able"],
])("%s + %s is no compound", (first, second) => {
  expect(compoundEndings(first)).not.toContain(second);
});
