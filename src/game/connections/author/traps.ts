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
 * A property or a scene may seem to have five, but lends no word: almost anything might come back in exchange.
 */
export function strayWords(home: Category, lure: Category): string[] {
  if (home.kind === "properties" || home.kind === "scenes" || playsWithWords(lure)) return [];
  if (lure.kind !== "properties" && !isSeenBefore(lure, home)) return [];
  return home.members.filter((word) => lure.members.includes(word));
}

/**
 * Whether a group is lent a stray and lends one on, so that one unlisted fit would close a ring of three.
 * A chain may start at wordplay, whose rule settles what could come back.
 */
export function relaysStray(board: readonly Hand[]): boolean {
  const lures = ({ category, words }: Hand): Hand[] =>
    board.filter((other) => other.category !== category && countShared(words, other.category.members) > 0);
  return board.some((hand) => !hand.category.wordplay && lures(hand).flatMap(lures).length > 0);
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
