import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isSameAnswer, looksLikePair } from "../../../src/game/sunday/answer.ts";

describe("isSameAnswer", () => {
  test.each(["chair", "a", "not air", "air fire water", "", "?", "the", "airs"])(
    "field case 1: %j is not AIR",
    (guess) => expect(isSameAnswer(guess, "AIR")).toBe(false),
  );

  test.each([
    ["mongolia", "MONGOLIA"],
    [" Mongolia! ", "MONGOLIA"],
    ["||mongolia||", "MONGOLIA"],
    ["**Mongolia**", "MONGOLIA"],
    ["Beyonce", "BEYONCÉ"],
    ["writer’s block", "WRITER'S BLOCK"],
    ["writers block", "WRITER’S BLOCK"],
    ["flip-flop", "FLIP FLOP"],
    ["flipflop", "FLIP FLOP"],
    ["salt&pepper", "SALT AND PEPPER"],
    ["R and B", "R&B"],
    ["tea for 2", "TEA FOR TWO"],
    ["catch twenty-two", "CATCH-22"],
    ["1st base", "FIRST BASE"],
    ["a head", "HEAD"],
    ["_The_ Matrix", "MATRIX"],
    ["matrix", "THE MATRIX"],
    ["an apple", "THE APPLE"],
    ["a head", "AHEAD"],
  ])("field case 2: %j is %s", (guess, answer) => expect(isSameAnswer(guess, answer)).toBe(true));

  test.each([
    ["dessert", "DESERT"],
    ["spare", "SPAR"],
    ["ahead", "HEAD"],
    ["head", "AHEAD"],
    ["a h e a d", "HEAD"],
    ["list", "A-LIST"],
    ["theme", "ME"],
    ["of 10", "OFTEN"],
    ["10t", "TENT"],
    ["2", "TOO"],
    ["twenty", "2"],
  ])("field case 3: %j is not %s", (guess, answer) => expect(isSameAnswer(guess, answer)).toBe(false));

  test.each(["cat, dog", "dog cat", "dog and cat", "Dog&Cat", "dog/cat", "dog - cat", "a dog and a cat"])(
    "field case 4: %j is the pair CAT, DOG",
    (guess) => expect(isSameAnswer(guess, "CAT, DOG", true)).toBe(true),
  );

  test.each(["cat", "dog", "cat cat", "cat and", "cat dog fish"])(
    "field case 4: %j is not the pair",
    (guess) => expect(isSameAnswer(guess, "CAT, DOG", true)).toBe(false),
  );

  test("field case 4: halves may be phrases, and a fixed phrase keeps its order", () => {
    expect(isSameAnswer("hot dog ice cream", "ICE CREAM / HOT DOG", true)).toBe(true);
    expect(isSameAnswer("cream ice dog hot", "ICE CREAM / HOT DOG", true)).toBe(false);
    expect(isSameAnswer("pepper and salt", "SALT AND PEPPER")).toBe(false);
  });

  test("two single words match only when they are spelled alike", () => {
    const word = fc.stringMatching(/^[aehnt]{1,5}$/);
    fc.assert(
      fc.property(word, word, (guess, answer) => isSameAnswer(guess, answer) === (guess === answer)),
      { seed: 1, numRuns: 1000 },
    );
  });
});

test.each([
  ["Cat, Dog", true],
  ["Cat/Dog", true],
  ["salt and pepper", false],
  ["ready, set, go", false],
  ["1,000 Islands", false],
  ["24/7", false],
])("whether %j looks like a pair", (answer, expected) => expect(looksLikePair(answer)).toBe(expected));
