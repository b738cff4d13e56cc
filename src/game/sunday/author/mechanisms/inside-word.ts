import { letterMechanism, lettersOf } from "../letter-game.ts";
import { marked } from "../letters.ts";
import { isFamiliar } from "../vocabulary.ts";

/** With more blanks than this share, a question is a guess at the whole category. */
const MOST_BLANK = 0.6;

function questionsFor(answer: string): string[] {
  const questions: string[] = [];
  for (let start = 1; start < answer.length; start++) {
    for (let end = start + 3; end < answer.length; end++) {
      const blanks = answer.length - (end - start);
      if (blanks < 3 || blanks > answer.length * MOST_BLANK || !isFamiliar(answer.slice(start, end)))
        continue;
      questions.push(`${"_ ".repeat(start)}${answer.slice(start, end)}${" _".repeat(answer.length - end)}`);
    }
  }
  return questions;
}

function startOf(question: string): number {
  return question.replaceAll(" ", "").search(/[A-Z]/);
}

export const insideWord = letterMechanism({
  name: "inside-word",
  weight: 6,
  wordings: (one) => [
    `I'll show you a word that sits inside a longer one. Put one letter in each blank to name ${one}.`,
    `Each of my words has been swallowed by ${one}. Fill the blanks, one letter each, to name it.`,
  ],
  questionsFor,
  fits: (question, answer) =>
    answer.length === question.replaceAll(" ", "").length &&
    answer.startsWith(lettersOf(question), startOf(question)),
  explain: (question, answer) =>
    marked(answer, startOf(question), startOf(question) + lettersOf(question).length),
  effort: (question, answer) => answer.length - lettersOf(question).length,
});
