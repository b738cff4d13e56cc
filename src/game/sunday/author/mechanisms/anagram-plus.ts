import { letterMechanism, lettersOf } from "../letter-game.ts";
import { brokenPairs, deletionsOf, isAnagram } from "../letters.ts";
import { anagramsOf } from "../vocabulary.ts";

export const anagramPlus = letterMechanism({
  name: "anagram-plus",
  weight: 7,
  wordings: (one) => [
    `I'll give you a word and an extra letter. Add the letter and rearrange them all to name ${one}.`,
    `Here's some word arithmetic. Add the letter to the word, then scramble the lot to get ${one}.`,
  ],
  questionsFor: (answer) =>
    deletionsOf(answer.length < 5 ? "" : answer).flatMap((rest, place) =>
      anagramsOf(rest)
        .filter((word) => brokenPairs(word, answer) >= 3)
        .map((word) => `${word} + ${answer[place]}`),
    ),
  fits: (question, answer) => isAnagram(lettersOf(question), answer),
  explain: (question, answer) => `${question} rearranges to ${answer}`,
  effort: brokenPairs,
});
