import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { Puzzle } from "../game/game.ts";
import { PACK_LIMITS, readPack } from "../packs/read.ts";
import { messageOf, orProblem, Problem } from "./problem.ts";

function readWithin(path: string, maxBytes: number): Uint8Array | undefined {
  try {
    return statSync(path).size > maxBytes ? undefined : readFileSync(path);
  } catch (error) {
    throw new Problem(`${path} cannot be read: ${messageOf(error)}`);
  }
}

export function readPuzzleFile(path: string, limits = PACK_LIMITS): Puzzle[] {
  const bytes = readWithin(path, limits.maxBytes);
  if (!bytes) throw new Problem(`${path} is larger than the limit of ${limits.maxBytes / 2 ** 20} MiB.`);
  return orProblem(readPack(basename(path), bytes, limits));
}

/** Files on the user's own disk may be far larger than an upload. */
const LOCAL_LIMITS = { maxBytes: 64 * 2 ** 20, maxPuzzles: 100_000 };

export function readPuzzlesOf(game: string, path: string): Puzzle[] {
  const puzzles = readPuzzleFile(path, LOCAL_LIMITS).filter((puzzle) => puzzle.game === game);
  if (puzzles.length === 0) throw new Problem(`${path} holds no ${game} puzzle.`);
  return puzzles;
}
