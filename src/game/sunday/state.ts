import type { Example, GivenLetters } from "./puzzle.ts";

export const TRIES = 3;

export interface QuestionState {
  question: string;
  status: "open" | "solved" | "missed" | "skipped";
  /** The wrong answers so far, oldest first. */
  wrong: string[];
  hints: number;
  /** What the hints have shown, such as "M______A". */
  pattern?: string;
  /** The right answer that the player gave. */
  given?: string;
  /** Only once the round is finished. */
  reveal?: { answers: string[]; explanation?: string };
}

export interface SundayState {
  rule: string;
  givenLetters?: GivenLetters;
  examples: Example[];
  questions: QuestionState[];
  /** Only once the round is finished. */
  mechanism?: string;
}

export function isFinished({ questions }: SundayState): boolean {
  return questions.every(({ status }) => status !== "open");
}

export function triesLeft({ wrong }: QuestionState): number {
  return TRIES - wrong.length;
}
