import type { Group } from "./puzzle.ts";

export const MISTAKES_ALLOWED = 4;

/** "one away" means that exactly three of the four tiles share a group; "wrong", that at most two do. */
export type Outcome = "right" | "one away" | "wrong";

export interface PastGuess {
  tiles: string[];
  outcome: Outcome;
}

export interface ConnectionsState {
  /** The tiles that are in no found group, in the order shown. */
  tiles: string[];
  /** In the order found. */
  found: Group[];
  guesses: PastGuess[];
  shuffles: number;
  /** Present only once the round is finished. */
  reveal?: { groups: Group[]; traps: string[] };
}

export function mistakesLeft({ guesses }: ConnectionsState): number {
  return MISTAKES_ALLOWED - guesses.filter(({ outcome }) => outcome !== "right").length;
}

export function foundAtLevel({ found }: ConnectionsState, level: number): Group | undefined {
  return found.find((group) => group.level === level);
}
