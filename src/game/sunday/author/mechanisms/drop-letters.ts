import { lazy } from "../../../../lexicon/columns.ts";
import { letterMechanism } from "../letter-game.ts";
import { groupedBy } from "../letters.ts";
import { familiarWords } from "../vocabulary.ts";

/** The question with the letters that the answer skips in brackets, if the answer runs through it. */
function withDropsMarked(question: string, answer: string): string | undefined {
  let matched = 0;
  const shown = [...question].map((letter) => {
    if (letter !== answer[matched]) return `[${letter}]`;
    matched++;
    return letter;
  });
  return matched === answer.length ? shown.join("") : undefined;
}

/** For each length, its words end to end, since one search of a long text beats many of short ones. */
const textsByLength = lazy(() => {
  // Dropping a plural's S would be half of the puzzle given away.
  const words = [...familiarWords()].filter((word) => !word.endsWith("S"));
  const groups = groupedBy(words, ({ length }) => `${length}`);
  return new Map([...groups].map(([length, group]) => [Number(length), group.join(" ")]));
});

function questionsFor(answer: string): string[] {
  if (answer.length < 4) return [];
  const length = answer.length + 2;
  const text = textsByLength().get(length) ?? "";
  return [...text.matchAll(new RegExp([...answer].join("[A-Z]{0,2}"), "g"))].map(({ index }) => {
    const start = index - (index % (length + 1));
    return text.slice(start, start + length);
  });
}

export const dropLetters = letterMechanism({
  name: "drop-letters",
  weight: 6,
  wordings: (one) => [
    `I'll give you a word. Drop two letters so that the rest, in order, name ${one}.`,
    `Time for a trim. Remove two letters from each word, without rearranging, to leave ${one}.`,
  ],
  questionsFor,
  fits: (question, answer) =>
    question.length === answer.length + 2 && withDropsMarked(question, answer) !== undefined,
  explain: (question, answer) => `Drop the marked letters of ${withDropsMarked(question, answer)}`,
});
