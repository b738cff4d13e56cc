import { fail, type Result } from "../game/result.ts";

export interface PackLimits {
  maxBytes: number;
  maxPuzzles: number;
}

export const PACK_LIMITS: PackLimits = { maxBytes: 2 ** 20, maxPuzzles: 1000 };

export function tooManyPuzzles({ maxPuzzles }: PackLimits): Result<never> {
  return fail(
    `The file has more than ${maxPuzzles.toLocaleString("en")} puzzles. Split it into smaller files.`,
  );
}
