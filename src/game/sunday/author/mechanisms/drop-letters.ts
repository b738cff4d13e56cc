import { letterMechanism } from "../letter-game.ts";
import { wordsOfLength } from "../vocabulary.ts";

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

function questionsFor(answer: string): string[] {
  if (answer.length < 4) return [];
  const inOrder = new RegExp([...answer].join(".?.?"));
  // Once a mere ending is gone, only one letter would be left to find.
  return wordsOfLength(answer.length + 2).filter((word) => inOrder.test(word) && !word.endsWith("S"));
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
