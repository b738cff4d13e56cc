import { type Game, GIVE_UP } from "../game.ts";
import { type Move, parseMove } from "./move.ts";
import { play, start } from "./play.ts";
import { puzzleSchema, type SundayPuzzle } from "./puzzle.ts";
import { HINT_COST, standing, WRONG_TRY_COST } from "./score.ts";
import { type SundayState, TRIES } from "./state.ts";
import { solution, view } from "./view.ts";

export const rules: Game<SundayPuzzle, SundayState, Move> = {
  name: "sunday",
  title: "Sunday Puzzle",
  emoji: "📻",
  tagline: "One rule of wordplay, and five questions that obey it.",
  partName: { one: "question", many: "questions" },
  howToPlay:
    `Read the rule and its worked examples, then answer the questions in any order. You have ${TRIES} tries ` +
    "at each. Spelling counts; capitals, spaces and punctuation do not. The questions share 100 points " +
    `equally. Each wrong try costs ${WRONG_TRY_COST}% of that question's points and each hint ${HINT_COST}%. ` +
    "A repeated answer is free.",
  notation:
    'Answer with the question\'s number, as in "2: MONGOLIA"; several such lines make one move. An answer ' +
    'without a number goes to the first open question. "hint 2" shows some letters, "skip 2" gives up one ' +
    `question, and "${GIVE_UP}" ends the round.`,
  schema: puzzleSchema,
  start,
  parseMove,
  play,
  view,
  standing,
  solution,
};
