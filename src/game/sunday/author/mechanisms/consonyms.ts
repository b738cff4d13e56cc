import { lazy } from "../../../../lexicon/columns.ts";
import { letterMechanism } from "../letter-game.ts";
import { consonantsOf, groupedBy, placesChanged } from "../letters.ts";
import { familiarWords } from "../vocabulary.ts";

const byConsonants = lazy(() => groupedBy(familiarWords(), consonantsOf));

function questionsFor(answer: string): string[] {
  // Players differ on whether Y is a consonant, so it is never asked for, and may be read either way.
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
    `Today we play with consonyms: words with the same consonants in the same order, however many vowels lie around them. Turn each of my words into ${one}.`,
  ],
  questionsFor,
  fits: (question, answer) =>
    question !== answer &&
    [answer, answer.replaceAll("Y", "")].map(consonantsOf).includes(consonantsOf(question)),
  explain: (question) => `Both have the consonants ${[...consonantsOf(question)].join("-")}`,
});
