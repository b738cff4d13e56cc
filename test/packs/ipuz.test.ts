import fc from "fast-check";
import { expect, test } from "vitest";
import { makeIpuz } from "../../src/packs/ipuz.ts";
import { fixture, puzzlesIn, RING, refusalOf } from "./support.ts";

const TEXT = fixture("ring.ipuz");
const FILE = JSON.parse(TEXT);
const changed = (fields) => JSON.stringify({ ...FILE, ...fields });

test.each([
  ["plain", TEXT],
  ["wrapped in a call", `ipuz(${TEXT})`],
  ["with its own block character", changed({ block: "*" }).replace('"#"', '"*"').replace("null", '"*"')],
])("reads each form of cell and clue, and HTML as text: %s", (_, text) => {
  expect(puzzlesIn(text)).toEqual([RING]);
});

test("its date is month first", () => {
  expect(puzzlesIn(changed({ date: "01/02/2026" }))[0].date).toBe("2026-01-02");
});

test.each([
  ["a rebus", TEXT.replace('"U"', '"UP"'), /rebus/],
  ["a symbol", TEXT.replace('"U"', '"$"'), /"\$".*symbol/],
  ["a large grid", changed({ dimensions: { width: 15, height: 15 } }), /too large: 15 by 15/],
  ["wrong dimensions", changed({ dimensions: { width: 4, height: 3 } }), /4 by 3/],
  ["no solution", changed({ solution: undefined }), /no solution/],
  ["a sudoku", changed({ kind: ["http://ipuz.org/sudoku#1"] }), /Only crosswords/],
  ["bars", TEXT.replace('{"cell": "2"}', '{"cell": 2, "style": {"barred": "L"}}'), /bars/],
  ["other numbering", TEXT.replace('["3", 0, 0]', "[7, 0, 0]"), /numbering/],
  ["a doubled clue", TEXT.replace('[2, "Brew', '[1, "Brew'), /two clues for 1 down/],
  ["diagonal clues", TEXT.replace("Down:Vertical", "Diagonal"), /Across and Down/],
])("%s is refused by name", (_, text, message) => {
  expect(refusalOf(text)).toMatch(message);
});

test("writes the fields that the specification asks for", () => {
  expect(JSON.parse(makeIpuz(RING))).toMatchObject({
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/crossword#1"],
    dimensions: { width: 3, height: 3 },
    puzzle: [
      [1, 0, 2],
      [0, "#", 0],
      [3, 0, 0],
    ],
    solution: [[..."CAT"], [..."U#E"], [..."PEA"]],
    clues: {
      Across: [
        [1, "Tom &amp; Jerry’s Tom"],
        [3, "Pod dweller"],
      ],
    },
  });
});

test("what is written reads back the same", () => {
  const unit = fc.constantFrom("a", "é", "🐝", "<i>", "<br>", "&amp;", "&#65;", ...'<>&"\\');
  const texts = fc.string({ unit, minLength: 1, maxLength: 12 });
  const property = fc.property(texts, texts, (title, clue) => {
    const puzzle = { ...RING, title, across: { ...RING.across, 3: clue }, themeWords: ["TEA"] };
    expect(puzzlesIn(makeIpuz(puzzle))).toEqual([puzzle]);
  });
  fc.assert(property, { seed: 1 });
});
