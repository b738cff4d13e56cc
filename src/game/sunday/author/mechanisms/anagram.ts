import { letterMechanism } from "../letter-game.ts";
import { brokenPairs, isAnagram } from "../letters.ts";
import { anagramsOf } from "../vocabulary.ts";

export const anagram = letterMechanism({
  name: "anagram",
  weight: 7,
  wordings: (one) => [
    `I'll give you a word. Rearrange its letters to name ${one}.`,
    `Each of my words is an anagram of ${one}. Unscramble it.`,
    `Things have got a little mixed up. Shuffle the letters of each word to name ${one}.`,
  ],
  questionsFor: (answer) =>
    answer.length < 4 ? [] : anagramsOf(answer).filter((word) => brokenPairs(word, answer) >= 2),
  fits: (question, answer) => question !== answer && isAnagram(question, answer),
  explain: (question, answer) => `${question} and ${answer} have the same ${answer.length} letters`,
  effort: brokenPairs,
});
