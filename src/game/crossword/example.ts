import type { Decision } from "../player.ts";
import type { CrosswordPuzzle } from "./puzzle.ts";

const puzzle: CrosswordPuzzle = {
  game: "crossword",
  grid: ["COW", "ARE", "BED"],
  across: {
    1: "Animal in a dairy herd",
    4: '"You ___ here" (words on a map)',
    5: "Where a pillow spends the day",
  },
  down: { 1: "Ride with a meter", 2: "Rock worth mining", 3: "Swap rings and vows" },
};

const decisions: Decision[] = [
  {
    move: "1A: COW\n4A: ARE",
    reasoning: 'I start with the two I am sure of: a dairy animal is a COW, and maps say "You ARE here".',
  },
  {
    move: "1D: CAB\n2D: ORE\n3D: WED",
    reasoning: "The downs now read CA_, OR_ and WE_. CAB, ORE and WED fit their clues, and spell BED at 5A.",
  },
];

export const example = { puzzle, decisions };
