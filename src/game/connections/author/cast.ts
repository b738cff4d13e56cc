import { lazy } from "../../../lexicon/columns.ts";
import type { Random } from "../../random.ts";
import { remember } from "../../remember.ts";
import { GROUP_SIZE } from "../puzzle.ts";
import { allCategories, categoriesWith } from "./bank.ts";
import { type Category, shareTheme } from "./category.ts";
import { plainnessOf } from "./disguise.ts";
import { areAkin } from "./fit.ts";
import type { Pool, Stock } from "./rest.ts";
import { canLure, MAX_BAITS, strayWords } from "./traps.ts";

/** Categories, each with the words that tie it to another. */
type Ties = ReadonlyMap<Category, readonly string[]>;

const MAX_STRAYS_A_PAIR = 2;
/** Casting counts in strays: what plainness costs, and how much is left to luck. */
const COST_OF_PLAINNESS = 4;
const LUCK = 1.5;

function tiesOf({ members }: Category, wordsOf: (other: Category) => string[]): Ties {
  const sharers = [...new Set(members.flatMap(categoriesWith))].filter(({ kind }) => kind !== "decoys");
  return new Map(
    sharers.map((other) => [other, wordsOf(other)] as const).filter(([, words]) => words.length > 0),
  );
}

/** The categories with which this one could share strays. */
const neighboursOf = remember(
  (category: Category): Ties =>
    tiesOf(category, (other) =>
      areAkin(category, other)
        ? []
        : [...strayWords(category, other), ...strayWords(other, category)].slice(0, MAX_STRAYS_A_PAIR),
    ),
);

/** The categories that could carry some of a decoy's words in another sense. */
const carriersOf = remember(
  (decoy: Category): Ties =>
    tiesOf(decoy, (other) =>
      shareTheme(decoy, other)
        ? []
        : other.members.filter((word) => decoy.members.includes(word)).slice(0, MAX_BAITS),
    ),
);

/** The broad sets that are only ever false groups, and the categories whose words have many other lives. */
const decoyShelves = lazy((): Category[][] => [
  allCategories().filter(({ kind }) => kind === "decoys"),
  allCategories().filter(
    (category) =>
      canLure(category) &&
      category.members.filter((word) => categoriesWith(word).length > 4).length > GROUP_SIZE,
  ),
]);

export function pickDecoy(random: Random): Category {
  return random.pick(random.pick(decoyShelves()));
}

/**
 * One category from each pool, easiest first, with so many strays between them and four words of any decoy.
 * Each newcomer is the best on offer from all the pools still open.
 */
export function cast(
  stock: Stock,
  strayCount: number,
  decoy: Category | undefined,
  random: Random,
): Category[] | undefined {
  const open = [...stock.pools];
  const seated: Category[] = [];
  const chosen: Category[] = [];
  const [strays, baits] = [new Set<string>(), new Set<string>()];
  const note = (found: Set<string>, words: readonly string[] = []): void => {
    for (const word of words) if (stock.hasTile(word)) found.add(word);
  };
  while (open.length > 0) {
    const neighbours = chosen.map(neighboursOf);
    const carriers = decoy && baits.size < GROUP_SIZE ? [carriersOf(decoy)] : [];
    const newcomer = audition(weighOffers(open, [...neighbours, ...carriers], stock, random), chosen, stock);
    if (!newcomer) return undefined;
    const [pool] = open.splice(
      open.findLastIndex(({ has }) => has(newcomer)),
      1,
    );
    seated[stock.pools.indexOf(pool as Pool)] = newcomer;
    chosen.push(newcomer);
    for (const ties of neighbours) note(strays, ties.get(newcomer));
    for (const ties of carriers) note(baits, ties.get(newcomer));
    // A newcomer seldom brings more than two of either.
    const wanted = Math.max(strayCount - strays.size, decoy ? GROUP_SIZE - baits.size : 0);
    if (wanted > MAX_BAITS * open.length) return undefined;
  }
  return seated.sort((one, other) => one.level - other.level);
}

/** What each candidate would bring in red herrings and disguise. */
function weighOffers(
  open: readonly Pool[],
  ties: readonly Ties[],
  stock: Stock,
  random: Random,
): Map<Category, number> {
  const worths = new Map<Category, number>();
  const credit = (category: Category, worth: number): void => {
    const sofar =
      worths.get(category) ?? LUCK * random.fraction() - COST_OF_PLAINNESS * plainnessOf(category);
    worths.set(category, sofar + worth);
  };
  credit(random.pick(random.pick(open).idlest), 0);
  for (const tied of ties) {
    for (const [category, words] of tied) {
      if (open.some(({ has }) => has(category))) credit(category, words.filter(stock.hasTile).length);
    }
  }
  return worths;
}

function audition(
  worths: ReadonlyMap<Category, number>,
  chosen: readonly Category[],
  { hasTile, hasPair }: Stock,
): Category | undefined {
  let best: Category | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const [category, worth] of worths) {
    if (worth <= highest || chosen.some((other) => areAkin(other, category) || !hasPair(other, category)))
      continue;
    if (category.members.filter(hasTile).length < GROUP_SIZE) continue;
    best = category;
    highest = worth;
  }
  return best;
}
