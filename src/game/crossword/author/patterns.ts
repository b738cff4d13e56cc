import type { Random } from "../../random.ts";
import { linesOf, readContent } from "./bank.ts";

/** Rows of "." for a letter and "#" for a block. */
export type Pattern = readonly string[];

export function readPatterns(): Pattern[] {
  return linesOf(readContent("patterns.txt")).map((line) => line.split("/"));
}

export function transposed(rows: Pattern): string[] {
  return [...(rows[0] ?? "")].map((_, column) => rows.map((row) => row[column]).join(""));
}

/** One of a pattern's eight turns and reflections. */
export function turnAtRandom(pattern: Pattern, random: Random): Pattern {
  const flip = (rows: Pattern): Pattern => (random.below(2) ? rows.toReversed() : rows);
  const flipped = flip(transposed(flip(pattern)));
  return random.below(2) ? transposed(flipped) : flipped;
}
