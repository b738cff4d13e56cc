import type { Level } from "../../player.ts";
import type { Operation } from "./operations.ts";

/** What a level knows. No level ever passes over an answer that it has found. */
export interface Knowledge {
  /** It has never met the words and phrases that are less familiar than this. */
  leastFamiliarity: number;
  knowsOperation(operation: Operation): boolean;
  /** It can reason through a word that neither the question nor the answer shows. */
  findsHiddenSteps: boolean;
}

export const KNOWLEDGE: Record<Level, Knowledge> = {
  easy: { leastFamiliarity: 4.1, knowsOperation: ({ rarity }) => rarity <= 2, findsHiddenSteps: false },
  medium: { leastFamiliarity: 3.35, knowsOperation: ({ rarity }) => rarity <= 5, findsHiddenSteps: true },
  hard: { leastFamiliarity: Number.NEGATIVE_INFINITY, knowsOperation: () => true, findsHiddenSteps: true },
};
