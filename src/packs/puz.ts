import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { BLOCK, rowsOf, slotsOf } from "../game/crossword/grid.ts";
import { fail, ok, type Result } from "../game/result.ts";
import { findSizeFault, REBUS_FAULT } from "./crossword.ts";
import { type Draft, makePathText } from "./draft.ts";

const MAGIC = "ACROSS&DOWN\0";
/** Offsets from the start of the header, which some files put after a preamble. */
const AT = { magic: 0x02, version: 0x18, width: 0x2c, height: 0x2d, clues: 0x2e, state: 0x32, grid: 0x34 };
const NO_SOLUTION = 0x02;
const SCRAMBLED = 0x04;
const CREDIT_STRINGS = 3;
const SECTION_HEADER_BYTES = 8;
const CUT_SHORT = "The .puz file is cut short.";

export function isPuz(bytes: Buffer): boolean {
  return bytes.indexOf(MAGIC) >= AT.magic;
}

/** Reads Across Lite's format: a header, the solution, the player's grid, strings, then named sections. */
export function parsePuz(bytes: Buffer): Result<Draft> {
  const file = bytes.subarray(bytes.indexOf(MAGIC) - AT.magic);
  if (file.length < AT.grid) return fail(CUT_SHORT);
  const state = file.readUInt16LE(AT.state);
  if (state & SCRAMBLED) return fail("The solution is scrambled. Unlock the puzzle and save it again.");
  if (state & NO_SOLUTION) return fail("The .puz file holds no solution.");
  const [width, height] = [file.readUInt8(AT.width), file.readUInt8(AT.height)];
  const sizeFault = findSizeFault(width, height);
  if (sizeFault) return fail(sizeFault);

  const clueCount = file.readUInt16LE(AT.clues);
  const gridsEnd = AT.grid + 2 * width * height;
  const { strings, rest } = takeStrings(file.subarray(gridsEnd), CREDIT_STRINGS + clueCount + 1);
  if (strings.length < CREDIT_STRINGS + clueCount) return fail(CUT_SHORT);
  if (hasRebus(rest)) return fail(REBUS_FAULT);
  if (!hasRightChecksum(file.subarray(0, gridsEnd), strings, clueCount)) {
    return fail("The .puz file is damaged: its checksum is wrong.");
  }

  const squares = [...file.toString("latin1", AT.grid, AT.grid + width * height).replace(/[.:]/g, BLOCK)];
  const grid = rowsOf(squares, width).map((row) => row.join(""));
  if (file.subarray(AT.grid, AT.grid + squares.length).includes(BLOCK)) {
    return fail('A square holds the symbol "#". Each square must hold one letter.');
  }
  // The sort is stable, so across stays before down at each number, as the file has them.
  const slots = slotsOf(grid).sort((one, other) => one.number - other.number);
  if (slots.length !== clueCount) return fail(`The grid has ${slots.length} entries but ${clueCount} clues.`);

  const isUnicode = Number(file.toString("latin1", AT.version, AT.version + 1)) >= 2;
  const texts = strings.map((text) => legacyHookDecode(text, isUnicode ? "utf-8" : "windows-1252"));
  if (texts.some((text) => text.includes("\ufffd")))
    return fail("The .puz file is damaged: its text is not UTF-8.");
  const clues: Record<string, Record<number, string | undefined>> = {};
  for (const [index, { direction, number }] of slots.entries()) {
    clues[direction] = { ...clues[direction], [number]: texts[CREDIT_STRINGS + index] };
  }
  const [title, author] = texts;
  return ok({ fields: { game: "crossword", title, author, grid, ...clues }, locate: makePathText });
}

function takeStrings(bytes: Buffer, count: number): { strings: Buffer[]; rest: Buffer } {
  const strings: Buffer[] = [];
  let start = 0;
  for (let end = bytes.indexOf(0); end >= 0 && strings.length < count; end = bytes.indexOf(0, start)) {
    strings.push(bytes.subarray(start, end));
    start = end + 1;
  }
  return { strings, rest: bytes.subarray(start) };
}

function hasRebus(sections: Buffer): boolean {
  let start = 0;
  while (start + SECTION_HEADER_BYTES <= sections.length) {
    const end = start + SECTION_HEADER_BYTES + sections.readUInt16LE(start + 4);
    const isRebusGrid = sections.toString("latin1", start, start + 4) === "GRBS";
    if (isRebusGrid && sections.subarray(start + SECTION_HEADER_BYTES, end).some(Boolean)) return true;
    start = end + 1;
  }
  return false;
}

/** Some writers leave the checksum at zero, and the notes count towards it only from version 1.3. */
function hasRightChecksum(headerAndGrids: Buffer, strings: Buffer[], clueCount: number): boolean {
  const terminated = (text: Buffer): number[] => (text.length > 0 ? [...text, 0] : []);
  const withoutNotes = [
    headerAndGrids.subarray(AT.width),
    ...strings.slice(0, CREDIT_STRINGS).map(terminated),
    ...strings.slice(CREDIT_STRINGS, CREDIT_STRINGS + clueCount),
  ].reduce(addToChecksum, 0);
  const withNotes = strings
    .slice(CREDIT_STRINGS + clueCount)
    .map(terminated)
    .reduce(addToChecksum, withoutNotes);
  return [0, withoutNotes, withNotes].includes(headerAndGrids.readUInt16LE(0));
}

function addToChecksum(checksum: number, bytes: Iterable<number>): number {
  let sum = checksum;
  for (const byte of bytes) sum = ((sum >>> 1) + ((sum & 1) << 15) + byte) & 0xffff;
  return sum;
}
