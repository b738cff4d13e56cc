import type { Puzzle } from "../game/game.ts";
import { fail, ok, type Result } from "../game/result.ts";
import { decodeText } from "./decode.ts";
import { type Draft, parseDraft } from "./draft.ts";
import { parseJsonPack } from "./json-pack.ts";
import { PACK_LIMITS, type PackLimits, tooManyPuzzles } from "./limits.ts";
import { isPuz, parsePuz } from "./puz.ts";
import { parseTable } from "./table.ts";

export { PACK_LIMITS };

/** A refusal may quote the file, and must still fit in a message. */
const MAX_ERROR_LENGTH = 400;
const JSON_START = /^\s*(\{\s*["}]|\[\s*[[\]{])/;
/** The ipuz specification lets a file wrap its JSON in a call. */
const IPUZ_CALL = /^ipuz\((.*)\);?$/s;

/** Every puzzle of a file, or the first fault in it. The content decides the format; the name only words a refusal. */
export function readPack(
  fileName: string,
  bytes: Uint8Array,
  limits: PackLimits = PACK_LIMITS,
): Result<Puzzle[]> {
  const puzzles = readPuzzles(fileName, bytes, limits);
  if (puzzles.ok || puzzles.error.length <= MAX_ERROR_LENGTH) return puzzles;
  return fail(
    `${puzzles.error.slice(0, MAX_ERROR_LENGTH / 2)}…${puzzles.error.slice(-MAX_ERROR_LENGTH / 2)}`,
  );
}

function readPuzzles(fileName: string, bytes: Uint8Array, limits: PackLimits): Result<Puzzle[]> {
  if (bytes.length > limits.maxBytes) {
    return fail(
      `The file is over the limit of ${limits.maxBytes.toLocaleString("en")} bytes. Split it into smaller files.`,
    );
  }
  const drafts = readDrafts(fileName, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), limits);
  if (!drafts.ok) return drafts;
  if (drafts.value.length === 0) return fail("The file holds no puzzles.");
  if (drafts.value.length > limits.maxPuzzles) return tooManyPuzzles(limits);
  const puzzles: Puzzle[] = [];
  for (const [index, draft] of drafts.value.entries()) {
    const puzzle = parseDraft(draft, index + 1);
    if (puzzle.ok) puzzles.push(puzzle.value);
    else if (limits.skip) limits.skip(puzzle.error);
    else return puzzle;
  }
  return ok(puzzles);
}

function readDrafts(fileName: string, bytes: Buffer, limits: PackLimits): Result<Draft[]> {
  if (isPuz(bytes)) {
    const draft = parsePuz(bytes);
    return draft.ok ? ok([draft.value]) : draft;
  }
  const text = decodeText(bytes);
  if (!text.ok)
    return /\.puz$/i.test(fileName) ? fail("The file lacks the ACROSS&DOWN mark of a .puz.") : text;
  const content = text.value.trim();
  if (content === "") return ok([]);
  const json = IPUZ_CALL.exec(content)?.[1] ?? text.value;
  if (JSON_START.test(json)) return parseJsonPack(json, limits);
  const table = parseTable(text.value, limits);
  const meantAsJson = /\.(jsonl?|ndjson|ipuz)$/i.test(fileName) && content.includes("{");
  return !table.ok && meantAsJson ? parseJsonPack(json, limits) : table;
}
