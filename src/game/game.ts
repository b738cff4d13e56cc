import type { z } from "zod";
import type { Result } from "./result.ts";
import type { ListItem, View } from "./view.ts";

/** The fields that all puzzles share. A puzzle is secret, and is one line of a pack. */
export interface Puzzle {
  game: string;
  title?: string | undefined;
  author?: string | undefined;
  /** When an outside puzzle was published, for evaluation by date. */
  date?: string | undefined;
}

/** Every game takes this move, and ends on it. */
export const GIVE_UP = "give up";

/**
 * The rules of one game, as pure functions. `State` is public: it holds what a person can see and
 * no more, so the solution enters it only when the round ends. Only `start` and `play` see the puzzle.
 */
export interface Game<P extends Puzzle = Puzzle, State = unknown, Move = unknown> {
  name: P["game"];
  title: string;
  emoji: string;
  /** One line that says what the game is. */
  tagline: string;
  /** What one scored part is called: "question", "group" or "entry". */
  partName: { one: string; many: string };
  /** The rules and the scoring, for people and models alike. */
  howToPlay: string;
  /** How to write each move as text, for the terminal and for prompts. */
  notation: string;
  /** Tidies a puzzle, and refuses one that could not be played fairly or drawn. */
  schema: z.ZodType<P>;
  start(puzzle: P): State;
  /** A malformed or repeated move fails with the reason, and costs nothing. */
  parseMove(text: string, state: State): Result<Move>;
  play(puzzle: P, state: State, move: Move): { state: State; verdict: Verdict };
  view(state: State): View;
  standing(state: State): Standing;
  /** The answers with their explanations; empty until the round is finished. */
  solution(state: State): ListItem[];
}

export interface Verdict {
  /** What the player is told. */
  feedback: string;
  /** Secret: what the move guessed, for credit and statistics. Hints and the like guess nothing. */
  guesses: Guess[];
}

export interface Guess {
  /** One spelling for all ways of writing the guess, fit to show once the puzzle has closed. */
  text: string;
  /** The index of the part that this guess got right. Absent for a wrong guess. */
  found?: number;
  /** The limited tries that the guess put at risk, right or wrong: "mistakes", or "question 2". */
  allowance?: string;
}

export interface Standing {
  finished: boolean;
  solved: boolean;
  /** 0 to 100, from accuracy alone. */
  score: number;
  /** A hint, check or reveal was used. */
  assisted: boolean;
  parts: Part[];
  /** Lines of emoji that tell how it went and spoil nothing. */
  share: string;
}

export interface Part {
  /** The player knows that they have it right. */
  solved: boolean;
  firstTry: boolean;
  /** What statistics group it by, known once finished: a mechanism, or the name of a level. */
  kind?: string;
}
