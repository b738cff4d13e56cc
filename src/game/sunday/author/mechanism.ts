import type { GivenLetters } from "../puzzle.ts";

/** A question that is fit to ask, with the answer that it was built from. */
export interface Draft {
  question: string;
  answer: string;
  /** Only compared among the drafts of one rule. */
  difficulty: number;
}

/** A mechanism with its parameter filled in, such as anagrams of birds. */
export interface Rule {
  /** Ways for the host to state it. Each names the parameter, so no two rules read alike. */
  wordings: string[];
  drafts(): Draft[];
  /** All that we know to have the right meaning: the category's members, or what a definition defines. */
  candidates(question: string): readonly string[];
  /** Whether the letters or sounds work. It does not rely on how drafts are made. */
  fits(question: string, answer: string): boolean;
  /** It may have a right answer that we cannot vouch for, so it is not asked. */
  isTooOpen?(question: string): boolean;
  explain(question: string, answer: string): string;
  /** Each answer is two words in either order. */
  unordered?: boolean;
  /** What the rule or the question tells of every answer, so that no hint charges for it. */
  givenLetters?: GivenLetters;
}

export interface Mechanism {
  name: string;
  /** What a question gives the player to work on. */
  gives: "letters" | "meaning";
  /** How often it comes up, relative to the others. Its material must last a year at that rate. */
  weight: number;
  parameters(): readonly string[];
  rule(parameter: string): Rule;
}

export function answersTo(rule: Rule, question: string): string[] {
  return [...new Set(rule.candidates(question).filter((answer) => rule.fits(question, answer)))];
}
