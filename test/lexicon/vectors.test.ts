import { expect, test } from "vitest";
import { cosine, nearest, similarity, textVector, vectorOf } from "../../src/lexicon/vectors.ts";

test("like words are closer than unlike ones", () => {
  expect(similarity("cat", "cat")).toBeCloseTo(1);
  expect(similarity("cat", "dog")).toBeGreaterThan(similarity("cat", "algebra") + 0.5);
  expect(similarity("cat", "qzxv")).toBe(0);
});

test("a text's vector follows its telling words", () => {
  expect(cosine(textVector("It is the Walrus!"), vectorOf("walrus"))).toBeGreaterThan(0.95);
  expect(textVector("qzxv ?")).toBeUndefined();
});

test("neighbours come closest first, and only if accepted", () => {
  const found = nearest(vectorOf("violin"), 5, (word) => word !== "violin");
  const closeness = found.map(({ word }) => similarity("violin", word));
  expect(found).toHaveLength(5);
  expect(found[0].word).toBe("cello");
  expect(closeness).toEqual(closeness.toSorted((one, other) => other - one));
});
