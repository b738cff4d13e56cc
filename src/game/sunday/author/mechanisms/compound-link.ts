import { rarityOf, wordsOf } from "../bank.ts";
import { byFirstWord, bySecondWord, joiningRule, type Partner, written } from "../compounds.ts";
import { numberName } from "../letters.ts";
import type { Draft, Mechanism } from "../mechanism.ts";

/** A word that pairs with many others says little about the link. */
function vagueness(first: string, last: string): number {
  return Math.log2((byFirstWord().get(first)?.length ?? 1) * (bySecondWord().get(last)?.length ?? 1));
}

function draftsLinkedBy(link: string): Draft[] {
  return (bySecondWord().get(link) ?? []).flatMap(({ first }) =>
    (byFirstWord().get(link) ?? [])
      .filter(({ second }) => second !== first)
      .map(({ second }) => ({
        question: `${first} ___ ${second}`,
        answer: link,
        difficulty: vagueness(first, second) - rarityOf(first) - rarityOf(second),
      })),
  );
}

function endsOf(question: string): [string, string] {
  const [first = "", last = ""] = wordsOf(question).map((word) => word.toUpperCase());
  return [first, last];
}

function partnersIn(question: string): Partner[] {
  const [first, last] = endsOf(question);
  return [
    { word: first, side: "after" },
    { word: last, side: "before" },
  ];
}

export const compoundLink: Mechanism = {
  name: "compound-link",
  gives: "letters",
  weight: 7,
  parameters: () => ["3", "4", "5"],
  rule: (count) => ({
    wordings: [
      `I'll give you two words. Find the ${numberName(count)}-letter word that can follow the first and come before the second, making a compound word or familiar phrase each time.`,
      `Find the missing link: a word of ${numberName(count)} letters that finishes one compound word or familiar phrase and starts another.`,
    ],
    drafts: () =>
      [...byFirstWord().keys()].filter(({ length }) => length === Number(count)).flatMap(draftsLinkedBy),
    ...joiningRule(partnersIn, ({ length }) => length === Number(count)),
    explain(question, answer) {
      const [first, last] = endsOf(question);
      return `${written(first, answer)} and ${written(answer, last)}`;
    },
  }),
};
