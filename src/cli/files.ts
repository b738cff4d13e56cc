import { accessSync, closeSync, constants, createReadStream, existsSync, openSync } from "node:fs";
import { basename, dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import type { Puzzle } from "../game/game.ts";
import { PACK_LIMITS, readPack } from "../packs/read.ts";
import { messageOf, orProblem, Problem } from "./problem.ts";
import { printable } from "./terminal.ts";

/** The system's words for a failure, without its code and its call. */
function causeOf(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return `${getSystemErrorMap().get(errno)?.[1] ?? messageOf(error)}.`;
}

export async function readPuzzleFile(path: string, limits = PACK_LIMITS): Promise<Puzzle[]> {
  // A pipe has no size to ask for, so reading stops one byte past the limit.
  const bytes = await buffer(createReadStream(path, { end: limits.maxBytes })).catch((error) => {
    throw new Problem(`${path} cannot be read: ${causeOf(error)}`);
  });
  if (bytes.length > limits.maxBytes)
    throw new Problem(`${path} is larger than the limit of ${limits.maxBytes / 2 ** 20} MiB.`);
  return orProblem(readPack(basename(path), bytes, limits));
}

/** Files on the user's own disk may be far larger than an upload. */
const LOCAL_LIMITS = { maxBytes: 64 * 2 ** 20, maxPuzzles: 100_000 };

/** Given `skipped`, it leaves bad puzzles out and lists their faults there. */
export async function readPuzzlesOf(game: string, path: string, skipped?: string[]): Promise<Puzzle[]> {
  const limits = { ...LOCAL_LIMITS, ...(skipped && { skip: (reason: string) => skipped.push(reason) }) };
  const all = await readPuzzleFile(path, limits);
  const puzzles = all.filter((puzzle) => puzzle.game === game);
  if (puzzles.length > 0) return puzzles;
  const others = [...new Set(all.map((puzzle) => puzzle.game))].join(" and ");
  throw new Problem(
    `${path} holds no ${game} puzzle${others && `, only ${others}`}. ${skipped?.[0] ?? ""}`.trim(),
  );
}

/** Runs something that writes `path`, and names the file if the system refuses. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new Problem(`${path} cannot be written: ${causeOf(error)}`);
  }
}

function ignore(): void {}

/** Unlike `console.log`, it waits for a slow reader, exits when the reader has gone, and reports a full disk. */
export async function output(text: string): Promise<void> {
  const { stdout } = process;
  // The callback has the error; unheard, its event would crash the process.
  if (!stdout.listeners("error").includes(ignore)) stdout.on("error", ignore);
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((resolve) =>
    stdout.write(`${printable(text)}\n`, resolve),
  );
  if (error?.code === "EPIPE") process.exit();
  if (error) throw new Problem(`The output cannot be written: ${causeOf(error)}`);
}

/** For a file that long or paid work will fill: a mistyped folder is better found first. */
export function checkWritable(path: string): void {
  writing(path, () =>
    existsSync(path) ? closeSync(openSync(path, "a")) : accessSync(dirname(path), constants.W_OK),
  );
}
