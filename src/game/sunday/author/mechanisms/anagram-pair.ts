import { zipfOf } from "../../../../lexicon/words.ts";
import { letterMechanism, lettersOf } from "../letter-game.ts";
import { brokenPairs, isAnagram, lettersLeft, sortedLetters } from "../letters.ts";
import { anagramsOf, isHeadword } from "../vocabulary.ts";

const LEAST_ZIPF = 3.5;

function plainWordsOf(letters: string): string[] {
  return anagramsOf(letters).filter((word) => zipfOf(word.toLowerCase()) >= LEAST_ZIPF && isHeadword(word));
}

/** Every choice of `count` letters, in their order. */
function selectionsOf(letters: string, count: number): string[] {
  if (count === 0) return [""];
  return [...letters].flatMap((letter, place) =>
    selectionsOf(letters.slice(place + 1), count - 1).map((rest) => letter + rest),
  );
}

function questionsFor(answer: string): string[] {
  if (answer.length < 6 || answer.length > 9) return [];
  const sizes = answer.length < 8 ? [3] : [3, 4];
  const selections = new Set(sizes.flatMap((size) => selectionsOf(sortedLetters(answer), size)));
  return [...selections].flatMap((letters) =>
    plainWordsOf(letters).flatMap((first) =>
      plainWordsOf(lettersLeft(answer, letters) ?? "")
        .filter((second) => first.length < second.length || first < second)
        .filter((second) => !answer.includes(first) && !answer.includes(second))
        .map((second) => `${first} + ${second}`),
    ),
  );
}

export const anagramPair = letterMechanism({
  name: "anagram-pair",
  weight: 6,
  wordings: (one) => [
    `I'll give you two short words. Rearrange all of their letters together to name ${one}.`,
    `Two words go in, and one comes out. Scramble the letters of both words to get ${one}.`,
  ],
  questionsFor,
  fits: (question, answer) => isAnagram(lettersOf(question), answer),
  explain: (question, answer) => `The ${answer.length} letters of ${question} rearrange to ${answer}`,
  effort: brokenPairs,
});
