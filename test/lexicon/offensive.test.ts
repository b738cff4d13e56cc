import { expect, test } from "vitest";
import { isOffensive } from "../../src/lexicon/offensive.ts";

test.each(["shit", "Bitches", "raped", "sh1t", "fuuuck", "what an ASS he is", "motherfucker"])(
  "%j is offensive",
  (text) => {
    expect(isOffensive(text)).toBe(true);
  },
);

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
  "the pen is mightier",
  "route 455",
  "",
])("%j is not", (text) => {
  expect(isOffensive(text)).toBe(false);
});
