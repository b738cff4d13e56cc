import type { Mechanism } from "../mechanism.ts";
import { relatedWordRule, wordAsked } from "../related-word.ts";
import { oppositeSets, wordsUnlike } from "../thesaurus.ts";

function pairs(): [string, string][] {
  return oppositeSets().flatMap(([word = "", ...others]): [string, string][] => [
    ...others.map((other): [string, string] => [word, other]),
    [others[0] ?? "", word],
  ]);
}

export const opposite: Mechanism = {
  name: "opposite",
  gives: "meaning",
  weight: 2.5,
  parameters: () => [..."ABCDEFGHLMPRSTVW"],
  rule: (initial) => ({
    wordings: [
      `I'll give you a word. You give me its opposite, which starts with ${initial} and has the number of letters shown.`,
      `I'm feeling contrary. Every answer begins with the letter ${initial}, means the opposite of my word, and has the length shown.`,
    ],
    ...relatedWordRule(initial, pairs, wordsUnlike),
    explain: (question, answer) => `${answer} is the opposite of ${wordAsked(question)}`,
  }),
};
