import { MAX_SIDE } from "../game/crossword/puzzle.ts";

export const REBUS_FAULT =
  "The grid has a rebus (several letters in one square). Each square must hold one letter: no rebus or symbol.";

export function findSizeFault(width: number, height: number): string | undefined {
  if (width < 1 || height < 1) return "The grid has no squares.";
  if (width <= MAX_SIDE && height <= MAX_SIDE) return undefined;
  return `The grid is too large: ${width} by ${height} squares, and the limit is ${MAX_SIDE} by ${MAX_SIDE}.`;
}
