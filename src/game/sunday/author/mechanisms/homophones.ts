import { homophonesOf } from "../../../../lexicon/sound.ts";
import { bankEntries, fromEntries, wordsOf } from "../bank.ts";
import type { Mechanism } from "../mechanism.ts";

const pairs = bankEntries("homophones");

const LENGTHS = {
  "same length": "have the same number of letters",
  "different lengths": "have different numbers of letters",
};

function isPair(answer: string, lengths: string): boolean {
  const [first = "", second = "", third] = wordsOf(answer);
  const sameLength = first.length === second.length;
  return !third && homophonesOf(first).includes(second) && sameLength === (lengths === "same length");
}

export const homophones: Mechanism = {
  name: "homophones",
  gives: "meaning",
  weight: 4,
  parameters: () => Object.keys(LENGTHS),
  rule(lengths) {
    const note = `Today the two always ${LENGTHS[lengths as keyof typeof LENGTHS]}. Give both, in either order.`;
    return {
      wordings: [
        `Each answer is a pair of homophones: words that sound alike but are spelled differently. I'll define them. ${note}`,
        `Use your ears. I'll give you clues to two words that sound the same but are spelled differently. ${note}`,
      ],
      ...fromEntries(pairs(), (answer) => isPair(answer, lengths)),
      fits: (_question, answer) => isPair(answer, lengths),
      explain: (_question, answer) => answer.replace(", ", " sounds like "),
      unordered: true,
    };
  },
};
