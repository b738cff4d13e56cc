import { pronunciationsOf, withoutStress } from "../../../../lexicon/sound.ts";
import { bankEntries, fromEntries, wordsOf } from "../bank.ts";
import { numberName } from "../letters.ts";
import type { Mechanism } from "../mechanism.ts";

const rhymes = bankEntries("rhymes");

/**
 * The sounds from the main stress on, for each way to say the word in that many syllables. Vowels that
 * the dictionary tells apart in some words only, as in "cot" and "caught", count as one.
 */
function endingsOf(word: string, syllables: number): string[] {
  return pronunciationsOf(word.replace(/'s$/, ""))
    .filter((sound) => sound.match(/\d/g)?.length === syllables)
    .map((sound) => withoutStress(sound.slice(sound.search(/\w+1/)).replaceAll("IH0", "AH0")))
    .map((ending) => ending.replace(/AO(?! R)/, "AA"));
}

function isRhyme(answer: string, syllables: number): boolean {
  const [first, second, third] = wordsOf(answer);
  if (!first || !second || third || first === second) return false;
  return endingsOf(first, syllables).some((ending) => endingsOf(second, syllables).includes(ending));
}

export const rhymingPair: Mechanism = {
  name: "rhyming-pair",
  gives: "meaning",
  weight: 5,
  parameters: () => ["1", "2"],
  rule(count) {
    const length = `${numberName(count)}-syllable`;
    const suits = (answer: string): boolean => isRhyme(answer, Number(count));
    return {
      wordings: [
        `Every answer is a pair of rhyming ${length} words. I'll give you a definition, and you give me the rhyme.`,
        `It's rhyme time. Say each of my descriptions another way, in two ${length} words that rhyme.`,
      ],
      ...fromEntries(rhymes(), suits),
      fits: (_question, answer) => suits(answer),
      explain: (_question, answer) => answer.replace(" ", " rhymes with "),
    };
  },
};
