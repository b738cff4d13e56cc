import { lazy } from "../../../../lexicon/columns.ts";
import { letterMechanism } from "../letter-game.ts";
import { consonantsOf, groupedBy, placesChanged } from "../letters.ts";
import { familiarWords } from "../vocabulary.ts";

const byConsonants = lazy(() => groupedBy(familiarWords(), consonantsOf));

function questionsFor(answer: string): string[] {
  // Y is left out, since players differ on whether it is a consonant.
  if (answer.includes("Y") || consonantsOf(answer).length < 3) return [];
  return (byConsonants().get(consonantsOf(answer)) ?? []).filter(
    (word) => word.slice(0, 3) !== answer.slice(0, 3) && placesChanged(word, answer).length > 1,
  );
}

export const consonyms = letterMechanism({
  name: "consonyms",
  weight: 7,
  wordings: (one) => [
    `I'll give you a word. Keep its consonants in the same order, and change, add or drop vowels as you like, to name ${one}.`,
    `Today we play with consonyms: words with the same consonants in the same order, but different vowels. Every answer is ${one}.`,
  ],
  questionsFor,
  fits: (question, answer) => question !== answer && consonantsOf(question) === consonantsOf(answer),
  explain: (_question, answer) => `Both have the consonants ${[...consonantsOf(answer)].join("-")}`,
});
