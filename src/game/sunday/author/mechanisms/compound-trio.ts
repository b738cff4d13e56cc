import { rarityOf } from "../bank.ts";
import { byFirstWord, bySecondWord, joiningRule, written } from "../compounds.ts";
import type { Draft, Mechanism } from "../mechanism.ts";

/** Each partner with the two after it, so that every one gets its turn. */
function triosOf(answer: string, partners: readonly string[]): Draft[] {
  if (partners.length < 3) return [];
  const circle = [...partners, ...partners];
  return partners.slice(0, partners.length === 3 ? 1 : undefined).map((_, start) => {
    const trio = circle.slice(start, start + 3);
    return { question: trio.join(", "), answer, difficulty: -Math.max(...trio.map(rarityOf)) };
  });
}

export const compoundTrio: Mechanism = {
  name: "compound-trio",
  gives: "letters",
  weight: 5,
  parameters: () => ["before", "after"],
  rule(side) {
    const before = side === "before";
    return {
      wordings: [
        `I'll give you three words. Name one word that can go ${side} each of them to make a compound word or familiar phrase.`,
        `These three words have a friend in common. Put it ${side} each one, and you get a compound word or familiar phrase every time.`,
      ],
      drafts: () =>
        [...(before ? byFirstWord() : bySecondWord())].flatMap(([answer, compounds]) =>
          triosOf(
            answer,
            compounds.map(({ first, second }) => (before ? second : first)),
          ),
        ),
      ...joiningRule(
        (question) => question.split(", ").map((word) => ({ word, side: before ? "before" : "after" })),
        (answer) => /^[A-Z]{3,}$/.test(answer),
      ),
      explain: (question, answer) =>
        question
          .split(", ")
          .map((word) => (before ? written(answer, word) : written(word, answer)))
          .join(", "),
    };
  },
};
