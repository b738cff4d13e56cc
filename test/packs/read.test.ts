import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PACK_LIMITS, readPack } from "../../src/packs/read.ts";
import { sharedData } from "../support/shared-data.ts";
import { fixture, GROUPS, puzzlesIn, RING, refusalOf } from "./support.ts";

const PACK = fixture("pack.jsonl");
const LINES = PACK.trim().split("\n");
const OBJECTS = LINES.map((line) => JSON.parse(line));
const pretty = (value) => JSON.stringify(value, null, 2);

describe("JSON packs", () => {
  test("JSON Lines hold any game, and keep their dates", () => {
    expect(puzzlesIn(PACK)).toEqual([OBJECTS[0], { game: "connections", groups: GROUPS }, RING]);
  });

  test.each([
    ["an array", JSON.stringify(OBJECTS)],
    ["a pretty-printed array", pretty(OBJECTS)],
    ["pretty-printed objects", OBJECTS.map(pretty).join("\n")],
    ["a BOM, CRLF and blank lines", `\ufeff${LINES.join("\r\n\r\n")}`],
    ["a code fence", `\`\`\`json\n${PACK}\`\`\`\n`],
    [
      "names and games in capitals",
      PACK.replace(/"(game|words|rule|sunday)"/g, (name) => name.toUpperCase()),
    ],
    ["a tile as a number", PACK.replace('"100"', "100")],
    [
      "levels as text",
      PACK.replace('"name":"Knots"', '"name":"Knots","level":"0"').replace(/"level":3/, '"level":"Purple"'),
    ],
    ["control codes", PACK.replace("Ring", "\\u001b[32mRing\\u0000")],
    ["null for what is optional", PACK.replace('"answers"', '"explanation":null,"answers"')],
  ])("%s reads the same, whatever the file is called", (_, text) => {
    expect(puzzlesIn(text, "puzzles.csv")).toEqual(puzzlesIn(PACK));
  });

  test("the archive's boards keep their dates, and take their levels from their order", () => {
    expect(puzzlesIn(fixture("archive.json"))).toEqual([
      { game: "connections", groups: GROUPS, date: "2026-03-14" },
    ]);
  });

  test.each([
    [
      "field case 6: an empty answer",
      PACK.replace("MELONS", " "),
      /^Puzzle 1 \(line 1, questions\[0\].answers\[1\]\).*empty/,
    ],
    [
      "field case 10: a duplicate tile",
      PACK.replace("REEF", "Orange").replace("HAWK", "ORANGE "),
      /^Puzzle 2 .*duplicate/,
    ],
    [
      "field case 11: a fault in the last puzzle",
      PACK.replace("Pod dweller", ""),
      /^Puzzle 3 \(line 3, across.3\).*no clue/,
    ],
    [
      "an array's item",
      `[\n${LINES[0]},\n\n{"game":"chess"}]`,
      /^Puzzle 2 \(line 4, game\).*sunday, connections/,
    ],
    ["an archive's field", fixture("archive.json").replace("TEN", ""), /line 2, answers\[2\].members\[2\]/],
    ["a date", PACK.replace("2026-03-15", "soon"), /^Puzzle 1 \(line 1, date\)/],
    ["what is no object", `[${LINES[0]}, 7]`, /^Puzzle 2: A puzzle is a JSON object/],
    ["broken JSON", PACK.replace('"title":', '"title"'), /^Line 3 is not valid JSON/],
    ["curly quotes", PACK.replace('"title"', "“title”"), /^Line 3 .*near: .*“title”/],
    ["a file cut short", PACK.slice(0, -20), /line 3 /i],
    ["stray text", `${PACK}oops`, /^Line 4 .*outside/],
    ["an empty file", " \n", /no puzzles/],
    ["an empty array", "[]", /no puzzles/],
  ])("%s is refused by name", (_, text, message) => {
    expect(refusalOf(text)).toMatch(message);
  });
});

describe("limits", () => {
  test.each([
    ["size", Buffer.alloc(PACK_LIMITS.maxBytes + 1), /1,048,576 bytes/],
    ["count", "{}\n".repeat(1001), /more than 1,000 puzzles/],
    ["nesting", "[".repeat(100_000), /nested over 16/],
    ["values", `{"kind":[${"1,".repeat(300_000)}1]}`, /over 10,000 values/],
  ])("a file past the limit of %s is refused", (_, content, message) => {
    expect(refusalOf(content)).toMatch(message);
  });

  test("the caller's limits are exact", () => {
    for (const text of [PACK, JSON.stringify(OBJECTS)]) {
      const maxBytes = Buffer.byteLength(text);
      expect(refusalOf(text, "pack", { maxBytes, maxPuzzles: 3 })).toBeUndefined();
      expect(refusalOf(text, "pack", { maxBytes, maxPuzzles: 2 })).toMatch(/more than 2/);
    }
  });

  test("a refusal that quotes the file stays short", () => {
    const text = JSON.stringify({ ...RING, themeWords: ["X".repeat(5000)] });
    expect(refusalOf(text)).toMatch(/^Puzzle 1 .{300,380}in the grid\.$/);
  });
});

test("a damaged text file gives puzzles or a reason, and never throws", () => {
  const samples = ["pack.jsonl", "archive.json", "ring.ipuz", "sunday.csv", "connections.csv"].map(fixture);
  const insert = fc.constantFrom("", ...'"{}[],;\t\n\\', "null", "__proto__", "constructor");
  const edits = fc.array(fc.tuple(fc.nat(900), fc.nat(12), insert), { maxLength: 3 });
  const property = fc.property(fc.constantFrom(...samples), edits, (sample, changes) => {
    const text = changes.reduce(
      (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
      sample,
    );
    const result = readPack("pack", Buffer.from(text));
    expect((result.ok ? result.value : result.error).length).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

describe.each([
  ["connections-boards.json", 582],
  ["minis.jsonl", 25],
  ["sunday-games.tsv", 30],
])("%s", (name, count) => {
  test.skipIf(!sharedData(name))("reads whole, and its pack lines read back the same", () => {
    const puzzles = puzzlesIn(readFileSync(sharedData(name)), name);
    expect(puzzles).toHaveLength(count);
    expect(puzzlesIn(puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n"))).toEqual(puzzles);
  });
});
