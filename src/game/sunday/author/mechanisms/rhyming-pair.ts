import { pronunciationsOf, rhymeKeysOf } from "../../../../lexicon/sound.ts";
import { bankEntries, fromEntries, wordsOf } from "../bank.ts";
import { numberName } from "../letters.ts";
import type { Mechanism } from "../mechanism.ts";

const rhymes = bankEntries("rhymes");

/** The dictionary tells the vowels of "cot" and "caught" apart in some words only. */
function endingsOf(word: string): string[] {
  return rhymeKeysOf(word.replace(/'s$/, "")).map((key) =>
    key.replace(/AO(?! R)/, "AA").replace(/(?<= )IH/g, "AH"),
  );
}

function hasSyllables(word: string, count: number): boolean {
  return pronunciationsOf(word.replace(/'s$/, "")).some((sound) => sound.match(/\d/g)?.length === count);
}

function isRhyme(answer: string, syllables: number): boolean {
  const [first, second, third] = wordsOf(answer);
  if (!first || !second || third || first === second) return false;
  const rhymes = endingsOf(first).some((ending) => endingsOf(second).includes(ending));
  return rhymes && hasSyllables(first, syllables) && hasSyllables(second, syllables);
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
