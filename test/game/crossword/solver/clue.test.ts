import fc from "fast-check";
import { expect, test } from "vitest";
import { parseClue } from "../../../../src/game/crossword/solver/clue.ts";

test.each([
  ["Shaggy animals of Tibet", { first: "shaggy", head: "animals", givesExample: false }],
  ["A sailor's knot, for one", { first: "sailor", head: "knot", givesExample: true }],
  ["Violin or viola", { givesExample: true }],
  ["Opposite of brave", { asksOpposite: true, head: "brave" }],
  ["Like a café at noon", { describes: true, words: ["like", "a", "cafe", "at", "noon"] }],
  ["Folded, as laundry", { head: "folded", hasObject: true }],
  ["Bread and ___ pudding (dessert)", { blank: { before: ["bread", "and"], after: ["pudding"] } }],
  ["🔥", { keywords: [], blank: undefined }],
])("reads %j", (text, expected) => {
  expect(parseClue(text)).toMatchObject(expected);
});

test("finds dictionary phrases, even inflected", () => {
  expect(parseClue("Gave up ice creams").phrases.map(({ text }) => text)).toEqual(["give up", "ice cream"]);
});

test("any text gives a few keywords of finite weight", () => {
  const piece = fc.oneof(
    fc.constantFrom("the", "___", "(", ",", "dogs", "of"),
    fc.string({ unit: "grapheme" }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { keywords } = parseClue(pieces.join(" "));
      expect(keywords.length).toBeLessThanOrEqual(8);
      for (const { weight } of keywords) expect(weight > 0 && weight <= 1.001).toBe(true);
    }),
  );
});
