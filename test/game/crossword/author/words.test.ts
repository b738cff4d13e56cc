import { expect, it } from "vitest";
import { givesAway, glossOf, trimDefinition } from "../../../../src/game/crossword/author/gloss.ts";
import { hasKin } from "../../../../src/game/crossword/author/kinship.ts";
import { nameOf } from "../../../../src/game/crossword/author/topic-names.ts";
import { textVector } from "../../../../src/lexicon/vectors.ts";

it.each([
  ["EAT", "ATE", true],
  ["EAT", "EATER", true],
  ["LEAF", "LEAVES", true],
  ["TIE", "UNTIE", true],
  ["SAD", "SADLY", true],
  ["EAR", "HEART", false],
])("%s and %s are kin: %s", (one, other, expected) => {
  expect(hasKin([one, other])).toBe(expected);
});

it.each([
  ["The Pirates!", "pirate"],
  ["all about WOLVES", "wolf"],
  ["Valentine’s Day", "valentine day"],
  ["Pokémon", "pokemon"],
])("the topic %j is named %j", (topic, name) => {
  expect(nameOf(topic)).toBe(name);
});

it.each([
  ["(nautical) a pole that holds up a sail; often wooden", "MAST", "Pole that holds up a sail"],
  [
    "a tall tower beside the sea that guides ships with its light",
    "LIGHTHOUSE",
    "Tall tower beside the sea that guides ships",
  ],
  ["a person who paints", "PAINTER", undefined],
  ["a thing", "WIDGET", undefined],
])("the definition %j clues %s as %j", (definition, word, clue) => {
  expect(trimDefinition(definition, word)).toBe(clue);
});

it.each([
  ["Where the sun sets", "SUNSET", true],
  ["They are baking", "BAKER", true],
  ["Home of a keeper, with a light", "LIGHTHOUSE", true],
  ["Place for the trees", "FOREST", false],
  ["Bash with art on the walls", "PARTY", false],
])("the clue %j gives %s away: %s", (clue, answer, expected) => {
  expect(givesAway(clue, answer)).toBe(expected);
});

it("a gloss is for the sense nearest the topic", () => {
  expect(glossOf("CRANE", textVector("heron marsh bird wading"))).toMatch(/bird/);
  expect(glossOf("CRANE", textVector("heavy lifts machinery hoist equipment"))).toMatch(/heavy objects/);
});
