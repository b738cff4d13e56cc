import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { makeGaps, makeRows, makeTexts, openRows, openTexts, parseGaps } from "../../src/lexicon/columns.ts";
import { makeFinder, search } from "../../src/lexicon/search.ts";

const folder = mkdtempSync(join(tmpdir(), "columns-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(bytes) {
  const path = pathToFileURL(join(folder, "column.bin"));
  writeFileSync(path, bytes);
  return path;
}
const all = (column) => Array.from({ length: column.count }, (_, index) => column.at(index));
const RUNS = { seed: 1, numRuns: 40 };

describe.each(["memory", "disk"])("in %s", (storage) => {
  test("texts survive a round trip, and both searches find exactly those that are there", () => {
    fc.assert(
      fc.property(fc.uniqueArray(fc.string(), { size: "medium" }), fc.string(), (texts, other) => {
        const column = openTexts(saved(makeTexts(texts.sort())), storage);
        const find = makeFinder(column);
        expect(all(column)).toEqual(texts);
        for (const text of [...texts, other]) {
          expect(search(column, text)).toBe(texts.indexOf(text));
          expect(find(text)).toBe(texts.indexOf(text));
        }
        expect(column.at(-1)).toBe("");
      }),
      RUNS,
    );
  });

  test("rows survive a round trip, and are empty out of range", () => {
    fc.assert(
      fc.property(
        fc.array(fc.array(fc.integer({ min: 0, max: 2 ** 32 - 1 })), { size: "medium" }),
        (rows) => {
          const column = openRows(saved(makeRows(rows)), storage);
          expect(all(column)).toEqual(rows);
          expect([...column.at(-1), ...column.at(rows.length)]).toEqual([]);
        },
      ),
      RUNS,
    );
  });
});

test("gaps give back the numbers that they were made from", () => {
  expect(makeGaps([3, 4, 10])).toEqual([3, 1, 6]);
  expect(parseGaps([3, 1, 6])).toEqual([3, 4, 10]);
});
