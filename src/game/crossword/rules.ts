import { type Game, GIVE_UP } from "../game.ts";
import { BLANK, slotsOf, wordAt } from "./grid.ts";
import { CHECK, type Move, parseMove, REVEAL } from "./move.ts";
import { play } from "./play.ts";
import { type CrosswordPuzzle, puzzleSchema } from "./puzzle.ts";
import { CHECK_COST, standingOf, WRONG_GRID_COST } from "./standing.ts";
import type { CrosswordState } from "./state.ts";
import { solution, view } from "./view.ts";

export const rules: Game<CrosswordPuzzle, CrosswordState, Move> = {
  name: "crossword",
  title: "Crossword",
  emoji: "✏️",
  tagline: "Fill a small grid from its clues.",
  partName: { one: "entry", many: "entries" },
  howToPlay: [
    "Fill the grid so that every entry answers its clue.",
    "Words are pencilled in: change them freely, and hear nothing until the grid is full.",
    `A full grid is either right, for 100 points, or "not yet", which costs ${WRONG_GRID_COST}.`,
    `Check marks your letters right or wrong, and costs ${CHECK_COST}.`,
    "Reveal fills in a word, and its letters earn nothing. Either marks the round as assisted.",
    "If you give up, each right entry earns its share of the points.",
  ].join(" "),
  notation: [
    'Write a word as "1A: CAT" or "2D: ACE". One move may hold several, one a line or with ";" between.',
    'A word overwrites the letters that it crosses. "1A: C_T" leaves a square empty, and "1A:" clears the entry.',
    `The other moves are "${CHECK}", "${REVEAL} 1A" and "${GIVE_UP}".`,
  ].join(" "),
  schema: puzzleSchema,
  start,
  parseMove,
  play,
  view,
  standing: standingOf,
  solution,
};

function start(puzzle: CrosswordPuzzle): CrosswordState {
  const answers = puzzle.grid.join("");
  const entries = slotsOf(puzzle.grid).map((slot) => ({
    ...slot,
    clue: puzzle[slot.direction][slot.number] as string,
    theme: puzzle.themeWords?.includes(wordAt(answers, slot)) ?? false,
    glossed: puzzle.glossed?.includes(wordAt(answers, slot)) ?? false,
    firstWord: null,
    revealed: false,
  }));
  return {
    width: answers.length / puzzle.grid.length,
    letters: answers.replace(/[A-Z]/g, BLANK),
    marks: Array.from(answers, () => null),
    entries,
    wrongGrids: [],
    checks: 0,
    solution: null,
  };
}
