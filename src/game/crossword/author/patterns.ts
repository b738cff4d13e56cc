import type { Random } from "../../random.ts";
import { remember } from "../../remember.ts";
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

const turnsOf = remember((pattern: Pattern) =>
  [pattern, pattern.toReversed()]
    .map(transposed)
    .flatMap((rows) => [rows, rows.toReversed()])
    .flatMap((rows) => [rows, transposed(rows)]),
);

/** A pattern's turns, less those that repeat or transpose an earlier one and so have the same fills. */
export const distinctTurnsOf = remember((pattern: Pattern) =>
  turnsOf(pattern).filter((turn, position, turns) =>
    turns
      .slice(0, position)
      .every((earlier) => ![turn.join(), transposed(turn).join()].includes(earlier.join())),
  ),
);

/** The cells of each slot. */
export const cellsOf = remember((pattern: Pattern) => slotsOf(pattern).map(({ cells }) => cells));

/** One of a pattern's eight turns and reflections. */
export function turnAtRandom(pattern: Pattern, random: Random): Pattern {
  return random.pick(turnsOf(pattern));
}
