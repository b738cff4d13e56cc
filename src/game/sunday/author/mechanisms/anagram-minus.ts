import { letterMechanism } from "../letter-game.ts";
import { ALPHABET, brokenPairs, lettersLeft } from "../letters.ts";
import { anagramsOf } from "../vocabulary.ts";

export const anagramMinus = letterMechanism({
  name: "anagram-minus",
  weight: 6,
  wordings: (one) => [
    `I'll give you a word. Drop one letter and rearrange the rest to name ${one}.`,
    `Each word has one letter too many. Remove it, then scramble what's left to get ${one}.`,
  ],
  questionsFor: (answer) =>
    ALPHABET.flatMap((letter) => anagramsOf(answer + letter)).filter(
      (word) => answer.length >= 4 && brokenPairs(word, answer) >= 2,
    ),
  fits: (question, answer) =>
    question.length === answer.length + 1 && lettersLeft(question, answer) !== undefined,
  explain: (question, answer) => `Drop the ${lettersLeft(question, answer)} of ${question} and rearrange`,
  effort: brokenPairs,
});
