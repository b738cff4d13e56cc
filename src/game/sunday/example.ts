import type { Decision } from "../player.ts";
import type { SundayPuzzle } from "./puzzle.ts";

const puzzle: SundayPuzzle = {
  game: "sunday",
  mechanism: "swap-ends",
  rule: "Swap the first and last letters of one word in each sentence to name something in a house.",
  examples: [{ question: "Tie the rope in a loop.", answer: "POOL" }],
  questions: [
    { question: "A carved rood hung in the chapel.", answers: ["DOOR"] },
    { question: "A deb danced all night.", answers: ["BED"] },
    { question: "Pat the horse before you ride.", answers: ["TAP"] },
  ],
};

const decisions: Decision[] = [
  { move: "2: BED", reasoning: "DEB with its ends swapped is BED, and every house has one." },
  {
    move: "1: DOOR\n3: TAP",
    reasoning:
      "I swapped the ends of each word in turn. Only ROOD to DOOR and PAT to TAP give things in a house.",
  },
];

export const example = { puzzle, decisions };
