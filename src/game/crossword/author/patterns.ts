import type { Random } from "../../random.ts";
import { slotsOf } from "../grid.ts";
import { linesOf, readContent } from "./bank.ts";

/** Rows of "." for a letter and "#" for a block. */
export type Pattern = readonly string[];

export function readPatterns(): Pattern[] {
  return linesOf(readContent("patterns.txt")).map((line) => line.split("/"));
}

export function transposed(rows: Pattern): string[] {
  return [...(rows[0] ?? "")].map((_, column) => rows.map((row) => row[column]).join(""));
}

const turnsOf = remembering((pattern) =>
  [pattern, pattern.toReversed()]
    .map(transposed)
    .flatMap((rows) => [rows, rows.toReversed()])
    .flatMap((rows) => [rows, transposed(rows)]),
);

/** The cells of each slot. */
export const cellsOf = remembering((pattern) => slotsOf(pattern).map(({ cells }) => cells));

/** One of a pattern's eight turns and reflections. */
export function turnAtRandom(pattern: Pattern, random: Random): Pattern {
  return random.pick(turnsOf(pattern));
}

/** A topic tries hundreds of patterns for each puzzle, so what follows from one is worked out once. */
function remembering<T>(derive: (pattern: Pattern) => T): (pattern: Pattern) => T {
  const known = new WeakMap<Pattern, T>();
  return (pattern) => {
    if (!known.has(pattern)) known.set(pattern, derive(pattern));
    return known.get(pattern) as T;
  };
}
