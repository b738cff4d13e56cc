import { nameOf, slotsOf, wordAt } from "../../../src/game/crossword/grid.ts";

/** A pack line for a grid, with a clue made by `clueFor` for each entry. */
export function puzzleOf(grid, clueFor = (_answer, name) => `Clue for ${name}`) {
  const puzzle = { game: "crossword", grid, across: {}, down: {} };
  for (const slot of slotsOf(grid)) {
    puzzle[slot.direction][slot.number] = clueFor(wordAt(grid.join(""), slot), nameOf(slot));
  }
  return puzzle;
}

/** 1A COW, 4A ARE, 5A BED; 1D CAB, 2D ORE, 3D WED. */
export const TINY = puzzleOf(["COW", "ARE", "BED"]);

/** 11 by 11, with 50 entries. */
export const LARGEST_GRID = [
  "ABC#DEFGHIJ",
  "ABC#DEF#GHI",
  "ABC#DEF#GHI",
  "###ABCDE###",
  "ABCDE#FGHIJ",
  "ABCD###EFGH",
  "ABCDE#FGHIJ",
  "###ABCDE###",
  "ABC#DEF#GHI",
  "ABC#DEF#GHI",
  "ABCDEFG#HIJ",
];
