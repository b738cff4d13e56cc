import { GROUP_SIZE } from "../puzzle.ts";
import { countShared, tidyTile } from "../tile.ts";
import { type Category, type Hand, isIndirect, playsWithWords } from "./category.ts";
import { handsAmong } from "./cover.ts";
import { plainnessOf } from "./disguise.ts";
import { mightFit } from "./fit.ts";

/** The most tiles that a false group takes from any real one. */
export const MAX_BAITS = GROUP_SIZE / 2;

export interface Trap {
  sentence: string;
  /** A false group is one red herring, and so is each stray. */
  herrings: number;
}

/** Players see what words mean before they see a trick, so only such a category makes a false group. */
export function canLure(category: Category): boolean {
  return !isIndirect(category);
}

function isSeenBefore(one: Category, other: Category): boolean {
  if (playsWithWords(other)) return true;
  return one.level === other.level ? plainnessOf(one) > plainnessOf(other) : one.level < other.level;
}

/**
 * A word of both goes to the group that is harder to see, so that the plainer one seems to have five.
 * A property may seem to have five, but lends no word: the other group might well hold a second with it.
 * Nor does it borrow from a scene, where almost any of its own words might turn up.
 */
export function strayWords(home: Category, lure: Category): string[] {
  if (home.kind === "properties" || playsWithWords(lure)) return [];
  if (lure.kind === "properties" ? home.kind === "scenes" : !isSeenBefore(lure, home)) return [];
  return home.members.filter((word) => lure.members.includes(word));
}

function listTiles(words: readonly string[]): string {
  return words.map(tidyTile).sort().join(", ");
}

function findStrays(board: readonly Hand[]): Trap[] {
  const words = board.flatMap((hand) => hand.words);
  return board.flatMap(({ category, words: own }) => {
    const strays = words.filter((word) => !own.includes(word) && category.members.includes(word));
    if (strays.length === 0) return [];
    const verb = strays.length > 1 ? "fit" : "fits";
    return [{ sentence: `${listTiles(strays)} also ${verb} “${category.name}”.`, herrings: strays.length }];
  });
}

function findFalseGroups(board: readonly Hand[]): Trap[] {
  const spansSeveral = ({ words }: Hand): boolean =>
    board.every(
      (hand) =>
        countShared(hand.words, words) <= MAX_BAITS && !words.every((word) => mightFit(word, hand.category)),
    );
  return handsAmong(board.flatMap((hand) => hand.words))
    .filter((hand) => canLure(hand.category) && spansSeveral(hand))
    .filter(({ words }, index, all) =>
      all.slice(0, index).every((earlier) => countShared(earlier.words, words) <= MAX_BAITS),
    )
    .map(({ category, words }) => ({
      sentence: `${listTiles(words)} made a false group: “${category.name}”.`,
      herrings: 1,
    }));
}

/** The false groups that span several real ones, then each group that seems to have five or more. */
export function findTraps(board: readonly Hand[]): Trap[] {
  return [...findFalseGroups(board), ...findStrays(board)];
}

export function countHerrings(traps: readonly Trap[]): number {
  return traps.reduce((sum, { herrings }) => sum + herrings, 0);
}
