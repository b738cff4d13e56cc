import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { operationsBetween } from "../../../../src/game/sunday/solver/operations-between.ts";
import { capitalsIn, KEY_READINGS, segmentsOf } from "../../../../src/game/sunday/solver/reading.ts";
import { makeTerm } from "../../../../src/game/sunday/solver/term.ts";

const namesBetween = (source, made) =>
  operationsBetween(makeTerm(source), makeTerm(made)).map(({ name }) => name);

describe("operations", () => {
  it.each([
    ["listen", "silent", "is an anagram of"],
    ["pant", "plant", "adds L to"],
    ["cold", "bold", "changes letter 1 of"],
    ["mingle", "Mongolia", "shares its consonants with"],
    ["cedar", "dance darkly", "holds, across its words,"],
    ["knight", "night", "sounds like"],
    ["boat", "bite", "changes the vowel sound of"],
    ["lead story", "sled tory", "is an anagram, less one letter, of"],
    ["no tails", "toe nails", "is a spoonerism of"],
  ])("sees that %s makes %s", (source, made, name) => {
    expect(namesBetween(source, made)).toContain(name);
  });

  it("sees any inserted letter, from either side", () => {
    const word = fc.stringMatching(/^[a-z]{2,6}$/);
    fc.assert(
      fc.property(word, fc.stringMatching(/^[a-z]$/), word, (start, letter, end) => {
        expect(namesBetween(start + end, start + letter + end)).toContain("adds one letter to");
        expect(namesBetween(start + letter + end, start + end)).toContain("drops one letter from");
      }),
    );
  });
});

describe("reading a question", () => {
  it("tells letters to play with from words that are merely capitals", () => {
    expect(capitalsIn("A bird in U.S. parks, from GREET and R")).toEqual(["GREET", "R"]);
  });

  it("splits two clues, and leaves out an instruction", () => {
    expect(segmentsOf("Large, gray animal; a trunk (5 letters)")).toEqual(["Large, gray animal", "a trunk"]);
  });

  it("finds only plain letters in any text", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), (question) => {
        for (const key of KEY_READINGS.flatMap((read) => read(question)))
          expect(key.letters).toMatch(/^[a-z]+$/);
      }),
    );
  });
});
