import { listNamed } from "../../../lexicon/lists.ts";
import { lemmasOf, zipfOf } from "../../../lexicon/words.ts";
import { rarityOf, wordsOf } from "./bank.ts";
import { categoryNames, materialOf, membersOf } from "./category.ts";
import type { Draft, Mechanism } from "./mechanism.ts";
import { isHeadword, isPleasant } from "./vocabulary.ts";

/** More would only be worse ways to ask for the same answer. */
const QUESTIONS_AN_ANSWER = 3;

/** A way to turn letters into a member of a category. Answers come to it as bare upper-case letters. */
interface LetterGame {
  name: string;
  weight: number;
  /** `one` is the category in the singular, such as "a bird". */
  wordings(one: string): string[];
  questionsFor(answer: string): string[];
  fits(question: string, answer: string): boolean;
  explain(question: string, answer: string): string;
  /** What makes a question hard, beside a rare answer. By default a longer answer is harder. */
  effort?(question: string, answer: string): number;
}

export function lettersOf(text: string): string {
  return text.replace(/[^A-Z]/g, "");
}

/** The game, played on each category in turn. */
export function letterMechanism(game: LetterGame): Mechanism {
  return {
    name: game.name,
    gives: "letters",
    weight: game.weight,
    parameters: categoryNames,
    rule: (category) => ({
      wordings: game.wordings(listNamed(category).one),
      drafts: () => draftsOf(game, category),
      candidates: () => membersOf(category),
      fits: (question, answer) => game.fits(question, lettersOf(answer)),
      explain: (question, answer) => game.explain(question, lettersOf(answer)),
    }),
  };
}

function draftsOf(game: LetterGame, category: string): Draft[] {
  const { askable, listed } = materialOf(category);
  return askable.flatMap((answer) =>
    [...new Set(game.questionsFor(answer))]
      .filter((question) => !listed.has(question) && !isTrivial(question, answer))
      .map((question) => ({ question, appeal: appealOf(question) }))
      .sort((a, b) => b.appeal - a.appeal)
      .slice(0, QUESTIONS_AN_ANSWER)
      .filter(({ question }) => wordsOf(question).every(isPleasant))
      .map(({ question }) => ({
        question,
        answer,
        difficulty: (game.effort?.(question, answer) ?? answer.length) + rarityOf(answer),
      })),
  );
}

/** The answer is plain in the question, or the two differ only in an ending. */
function isTrivial(question: string, answer: string): boolean {
  const letters = lettersOf(question);
  const hasEnding = answer.startsWith(letters) && /^(?:E?[SDR]|ING|Y)$/.test(answer.slice(letters.length));
  const sharesStem = lemmasOf(question.toLowerCase()).some((stem) => answer.startsWith(stem.toUpperCase()));
  return letters.includes(answer) || hasEnding || sharesStem || letters.replace(/Y$/, "E") === answer;
}

/** Dictionary headwords read better than inflections, and common words better than rare ones. */
function appealOf(question: string): number {
  return Math.min(
    ...wordsOf(question).map((word) => Math.min(zipfOf(word), 4.5) + (isHeadword(word) ? 2 : 0)),
  );
}
