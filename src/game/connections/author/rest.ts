import { daysSinceUse, type History } from "../../author.ts";
import { remember } from "../../remember.ts";
import type { Category, Hand } from "./category.ts";

const CATEGORY_REST = 120;
const GROUP_REST = 730;
const TILE_REST = 7;
/** Categories that share words would otherwise meet again as soon as both had rested. */
const PAIR_REST = 365;
/** Starting from the longest-rested part of a shelf makes the whole bank take its turn. */
const IDLEST_SHARE = 0.25;

/** How strictly material must have rested. */
export interface Strictness {
  /** How many of a shelf's longest-rested categories may be used, given how many are fully rested. */
  poolSize(rested: number, all: number): number;
  tileRest: number;
  pairRest: number;
  groupRest: number;
}

const FULLY_RESTED: Strictness = {
  poolSize: (rested) => rested,
  tileRest: TILE_REST,
  pairRest: PAIR_REST,
  groupRest: GROUP_REST,
};

export const ANYTHING: Strictness = { poolSize: (_, all) => all, tileRest: 0, pairRest: 0, groupRest: 0 };

/** Tried in turn, before `ANYTHING`. The first three keep the no-repeat rules. */
export const STRICTNESSES: readonly Strictness[] = [
  FULLY_RESTED,
  { ...FULLY_RESTED, tileRest: 0 },
  { ...FULLY_RESTED, tileRest: 0, pairRest: 0 },
  { poolSize: (rested, all) => rested + all / 10, tileRest: 0, pairRest: 0, groupRest: GROUP_REST },
  { poolSize: (rested, all) => rested + all / 3, tileRest: 0, pairRest: 0, groupRest: GROUP_REST },
];

const categoryKey = remember(({ name }: Category): string => `category:${name}`);

function groupKey(words: readonly string[]): string {
  return `group:${words.toSorted().join("|")}`;
}

function pairKey(one: Category, other: Category): string {
  return one.name < other.name ? `pair:${one.name}|${other.name}` : `pair:${other.name}|${one.name}`;
}

const tileRestKey = remember((word: string): string => `tile:${word}`);

export function keysOf(board: readonly Hand[]): string[] {
  return board.flatMap(({ category, words }, level) => [
    categoryKey(category),
    ...board.slice(0, level).map((easier) => pairKey(easier.category, category)),
    groupKey(words),
    ...words.map(tileRestKey),
  ]);
}

export interface Pool {
  /** Those that have waited longest: the first choice when any category would do. */
  idlest: Category[];
  has(category: Category): boolean;
}

/** What may be used today. */
export interface Stock {
  pools: Pool[];
  hasTile(word: string): boolean;
  hasPair(one: Category, other: Category): boolean;
  hasGroup(words: readonly string[]): boolean;
}

export function takeStock(
  shelves: readonly (readonly Category[])[],
  history: History,
  strictness: Strictness,
): Stock {
  const hasRested = (key: string, days: number): boolean => Math.max(0, daysSinceUse(history, key)) >= days;
  return {
    pools: shelves.map((shelf) => makePool(shelf, history, strictness)),
    hasTile: remember((word: string) => hasRested(tileRestKey(word), strictness.tileRest)),
    hasPair: (one, other) => hasRested(pairKey(one, other), strictness.pairRest),
    hasGroup: (words) => hasRested(groupKey(words), strictness.groupRest),
  };
}

function makePool(shelf: readonly Category[], history: History, { poolSize }: Strictness): Pool {
  const rests = shelf.map((category) => daysSinceUse(history, categoryKey(category)));
  const ranked = Float64Array.from(rests).sort().reverse();
  // Categories that have rested equally long are all in or all out, and at least one is in.
  const longestRested = (count: number): Category[] => {
    const shortest = ranked[Math.max(0, Math.ceil(count) - 1)] ?? Number.NEGATIVE_INFINITY;
    return shelf.filter((_, index) => (rests[index] ?? 0) >= shortest);
  };
  const size = poolSize(rests.filter((rest) => rest >= CATEGORY_REST).length, shelf.length);
  const members = new Set(longestRested(size));
  return { idlest: longestRested(size * IDLEST_SHARE), has: (category) => members.has(category) };
}
