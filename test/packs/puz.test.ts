import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readPack } from "../../src/packs/read.ts";
import { sharedData } from "../support/shared-data.ts";
import { puzzlesIn, RING, refusalOf } from "./support.ts";

const STRINGS = [
  RING.title,
  RING.author,
  "©",
  RING.across[1],
  RING.down[1],
  RING.down[2],
  RING.across[3],
  "",
];

function makePuz({
  version = "1.3",
  grid = "CATU.EPEA",
  side = 3,
  clues = 4,
  state = 0,
  checksum = 0,
  sections = "",
} = {}) {
  const header = Buffer.alloc(0x34);
  header.writeUInt16LE(checksum, 0);
  header.write("ACROSS&DOWN", 2);
  header.write(version, 0x18);
  header.set([side, side, clues, 0, 1, 0, state], 0x2c);
  const strings = `${STRINGS.join("\0")}\0`;
  return Buffer.concat([
    header,
    Buffer.from(grid + grid.replace(/[^.]/g, "-")),
    version === "2.0" ? Buffer.from(strings) : Buffer.from(strings.replaceAll("’", "\x92"), "latin1"),
    Buffer.from(sections),
  ]);
}

const section = (name, last) => `${name}\x09\0\0\0${"\0".repeat(8)}${last}\0`;

test.each([
  ["Windows-1252 in version 1", makePuz()],
  ["UTF-8 in version 2", makePuz({ version: "2.0" })],
  ["a preamble", Buffer.concat([Buffer.from("junk"), makePuz()])],
  ["an empty rebus table", makePuz({ sections: section("GRBS", "\0") })],
])("reads %s", (_, bytes) => {
  expect(puzzlesIn(bytes)).toEqual([RING]);
});

test.each([
  ["a rebus", makePuz({ sections: section("GEXT", "\0") + section("GRBS", "\x02") }), /rebus/],
  ["a symbol", makePuz({ grid: "CAT$.EPEA" }), /"\$".*symbol/],
  ["a scrambled solution", makePuz({ state: 4 }), /scrambled/],
  ["no solution", makePuz({ state: 2 }), /no solution/],
  ["a large grid", makePuz({ side: 15 }), /too large/],
  ["too few clues", makePuz({ clues: 3 }), /4 entries but 3 clues/],
  ["a wrong checksum", makePuz({ checksum: 1 }), /checksum/],
  ["a file cut short", makePuz().subarray(0, 100), /cut short/],
  ["another kind of file", Buffer.from([0xff, 0, 1]), /ACROSS&DOWN/],
])("%s is refused by name", (_, bytes, message) => {
  expect(refusalOf(bytes, "ring.puz")).toMatch(message);
});

test("any damage gives a puzzle or a reason", () => {
  const samples = [makePuz(), makePuz({ version: "2.0", sections: section("GRBS", "\0") })];
  const byte = fc.oneof(fc.nat(12), fc.nat(255));
  const edits = fc.array(fc.tuple(fc.oneof(fc.integer({ min: 0x2c, max: 0x3c }), fc.nat(200)), byte), {
    maxLength: 4,
  });
  const property = fc.property(fc.constantFrom(...samples), edits, fc.nat(600), (sample, changes, length) => {
    const bytes = Uint8Array.from(sample.subarray(0, length));
    for (const [at, value] of changes) bytes[at] = value;
    const result = readPack("fuzz.puz", bytes);
    expect((result.ok ? result.value : result.error).length).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});

describe.skipIf(!sharedData("crossword-files"))("other programs' files", () => {
  const bytesOf = (name) => readFileSync(sharedData(`crossword-files/${name}`));

  test.each([
    ["puzpy-unicode.puz", "utf8"],
    ["kotwords-test-simple.puz", "latin1"],
  ])("%s has the clues that its bytes spell", (name, encoding) => {
    const [{ across, down }] = puzzlesIn(bytesOf(name));
    for (const clue of [across, down].flatMap(Object.values)) {
      expect(bytesOf(name).includes(`\0${clue}\0`, 0, encoding)).toBe(true);
    }
  });

  test.each(["kotwords-test.puz", "kotwords-test-iso-8859-1.puz", "kotwords-test.ipuz"])(
    "%s has a rebus",
    (name) => {
      expect(refusalOf(bytesOf(name), name)).toMatch(/rebus/);
    },
  );
});
