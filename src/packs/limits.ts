import { fail, type Result } from "../game/result.ts";

export interface PackLimits {
  maxBytes: number;
  maxPuzzles: number;
  /** When given, a bad puzzle is reported here and left out, and does not refuse its file. */
  skip?: (reason: string) => void;
}

export const PACK_LIMITS: PackLimits = { maxBytes: 2 ** 20, maxPuzzles: 1000 };

export function tooManyPuzzles({ maxPuzzles }: PackLimits): Result<never> {
  return fail(
    `The file has more than ${maxPuzzles.toLocaleString("en")} puzzles. Split it into smaller files.`,
  );
}
