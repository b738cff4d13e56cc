import { accessSync, closeSync, constants, existsSync, openSync, readFileSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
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

/** Given `skipped`, it leaves bad puzzles out and lists their faults there. */
export function readPuzzlesOf(game: string, path: string, skipped?: string[]): Puzzle[] {
  const limits = { ...LOCAL_LIMITS, ...(skipped && { skip: (reason: string) => skipped.push(reason) }) };
  const puzzles = readPuzzleFile(path, limits).filter((puzzle) => puzzle.game === game);
  if (puzzles.length === 0)
    throw new Problem(`${path} holds no ${game} puzzle. ${skipped?.[0] ?? ""}`.trim());
  return puzzles;
}

/** Runs something that writes `path`, and names the file if the system refuses. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new Problem(`${path} cannot be written: ${messageOf(error)}`);
  }
}

/** For a file that long or paid work will fill: a mistyped folder is better found first. */
export function checkWritable(path: string): void {
  writing(path, () =>
    existsSync(path) ? closeSync(openSync(path, "a")) : accessSync(dirname(path), constants.W_OK),
  );
}
