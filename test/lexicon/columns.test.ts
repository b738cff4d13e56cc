import fc from "fast-check";
import { expect, test } from "vitest";
import { makeRows, makeTexts, parseRows, parseTexts, search } from "../../src/lexicon/columns.ts";

const all = (column) => Array.from({ length: column.count }, (_, index) => column.at(index));

test("texts survive a round trip, and a search finds exactly those that are there", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.string()), fc.string(), (texts, other) => {
      const column = parseTexts(makeTexts(texts.sort()));
      expect(all(column)).toEqual(texts);
      for (const text of [...texts, other]) expect(search(column, text)).toBe(texts.indexOf(text));
      expect(column.at(-1)).toBe("");
    }),
  );
});

test("rows survive a round trip, and are empty out of range", () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.integer({ min: 0, max: 2 ** 32 - 1 }))), (rows) => {
      const column = parseRows(makeRows(rows));
      expect(all(column).map((row) => [...row])).toEqual(rows);
      expect([...column.at(-1), ...column.at(rows.length)]).toEqual([]);
    }),
  );
});
