import { rarityOf } from "./bank.ts";
import type { Rule } from "./mechanism.ts";
import { inEverySpelling } from "./spellings.ts";
import { isPleasant } from "./vocabulary.ts";

const STEM_LENGTH = 4;
/** Given its initial and length, a very common word is no puzzle. */
const LEAST_RARITY = 2.4;

/** A rule whose question is a word and a count, as in "BRAVE (8 letters)", and whose answers share an initial. */
export function relatedWordRule(
  initial: string,
  pairs: () => [word: string, answer: string][],
  relatives: (word: string) => string[],
): Omit<Rule, "wordings" | "explain"> {
  return {
    drafts: () =>
      pairs()
        .filter(([word, answer]) => answer.startsWith(initial) && !sharesStem(word, answer))
        .filter(([, answer]) => rarityOf(answer) >= LEAST_RARITY && isPleasant(answer))
        .map(([word, answer]) => ({
          question: `${word} (${answer.length} letters)`,
          answer,
          difficulty: rarityOf(answer),
        })),
    givenLetters: { start: 1, end: 0 },
    candidates: (question) => relatives(wordAsked(question)).flatMap(inEverySpelling),
    fits: (question, answer) =>
      answer.startsWith(initial) &&
      answer !== wordAsked(question) &&
      answer.length === Number(/\d+/.exec(question)?.[0] ?? answer.length),
  };
}

export function wordAsked(question: string): string {
  return question.split(" ")[0] ?? "";
}

function sharesStem(word: string, answer: string): boolean {
  return word.includes(answer.slice(0, STEM_LENGTH)) || answer.includes(word.slice(0, STEM_LENGTH));
}
