import { expect, test } from "vitest";
import { isOffensive } from "../../src/lexicon/offensive.ts";

test.each([
  "shit",
  "Bitches",
  "raped",
  "sh1t",
  "fuuuck",
  "what an ASS he is",
  "motherfucker",
  "Moby Dick is a dick",
])("%j is offensive", (text) => {
  expect(isOffensive(text)).toBe(true);
});

test.each([
  "Scunthorpe",
  "Essex",
  "cocktail",
  "assassin",
  "analysis",
  "grapes",
  "therapist",
  "cumin",
  "titmouse",
  "shiitake",
  "mishit",
  "spices",
  "snigger",
  "Charles Dickens",
  "Moby Dick",
  "sperm whales",
  "the pen is mightier",
  "route 455",
  "",
])("%j is not", (text) => {
  expect(isOffensive(text)).toBe(false);
});
