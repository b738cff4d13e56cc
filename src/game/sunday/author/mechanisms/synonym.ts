import type { Mechanism } from "../mechanism.ts";
import { relatedWordRule, wordAsked } from "../related-word.ts";
import { synonymSets, wordsLike } from "../thesaurus.ts";

/** Only a set's plainest word is surely a synonym of all the others. */
function pairs(): [string, string][] {
  return synonymSets().flatMap(([plain = "", ...others]) =>
    others.map((other): [string, string] => [plain, other]),
  );
}

export const synonym: Mechanism = {
  name: "synonym",
  gives: "meaning",
  weight: 4,
  parameters: () => [..."ABCDEFGHILMPRSTVW"],
  rule: (initial) => ({
    wordings: [
      `I'll give you a word. You give me a synonym that starts with ${initial} and has the number of letters shown.`,
      `Say it another way! Every answer begins with the letter ${initial}, means about the same as my word, and has the length shown.`,
    ],
    ...relatedWordRule(initial, pairs, wordsLike),
    explain: (question, answer) => `${answer} can mean the same as ${wordAsked(question)}`,
  }),
};
