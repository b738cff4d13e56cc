import { expect, test } from "vitest";
import { associatesOf, ideaAt, ideaOf } from "../../src/lexicon/associations.ts";
import {
  breadthAt,
  definingCount,
  lemmasAt,
  multiWordLemmas,
  related,
  sensesOf,
  synonymsOf,
} from "../../src/lexicon/meaning.ts";

const first = (lemma) => sensesOf(lemma)[0];

test("senses come in order, with the definition apart from the examples", () => {
  expect(first("dog")).toMatchObject({ partOfSpeech: "noun", file: "noun.animal", tagCount: 42 });
  expect(first("dog").definition).not.toContain('"');
  expect(first("dog").examples).toHaveLength(1);
  expect(sensesOf("dog").at(-1)).toMatchObject({ partOfSpeech: "verb", file: "verb.motion" });
  expect(first("new york").lemmas).toContain("New York");
});

test.each([
  ["oak tree", "hypernym", "tree"],
  ["paris", "instanceOf", "national capital"],
  ["bicycle", "meronym", "pedal"],
  ["happy", "antonym", "unhappy"],
  ["huge", "similar", "large"],
])("%s has the %s %s", (lemma, relation, expected) => {
  expect(related(first(lemma).id, relation).flatMap(lemmasAt)).toContain(expected);
});

test("broad senses and common defining words have large counts", () => {
  expect(breadthAt(first("animal").id)).toBeGreaterThan(1000);
  expect(breadthAt(first("aardvark").id)).toBe(1);
  expect(definingCount("small")).toBeGreaterThan(100 * definingCount("walrus"));
});

test("phrases, synonyms and associations are found", () => {
  expect([...multiWordLemmas()]).toContain("ice cream");
  expect(synonymsOf("big")).toContain("large");
  expect(Array.from(associatesOf(ideaOf("scram")), ideaAt)).toContain("skedaddle");
  expect(Array.from(associatesOf(ideaOf("skedaddle")), ideaAt)).toContain("scram");
});

test("an unknown word has nothing", () => {
  expect([...sensesOf("qzxv"), ...synonymsOf("qzxv"), ...associatesOf(ideaOf("qzxv"))]).toEqual([]);
});
