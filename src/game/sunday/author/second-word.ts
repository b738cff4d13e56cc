import { type Entry, fromEntries } from "./bank.ts";
import type { Rule } from "./mechanism.ts";

/** A rule whose clue defines two words, the second made from the first. Both are wanted. */
export function secondWordRule(
  entries: readonly Entry[],
  change: (first: string) => string,
): Omit<Rule, "wordings" | "explain"> {
  return {
    ...fromEntries(entries),
    fits(_question, answer) {
      const [first = "", second = ""] = answer.split(/\W+/);
      return change(first) === second || change(second) === first;
    },
    unordered: true,
  };
}
