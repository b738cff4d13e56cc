import { lazy } from "../../../lexicon/columns.ts";
import type { Random } from "../../random.ts";
import { GROUP_COUNT, GROUP_SIZE } from "../puzzle.ts";
import { countShared } from "../tile.ts";
import { allCategories, categoriesWith } from "./bank.ts";
import type { Category } from "./category.ts";
import { areAkin } from "./fit.ts";
import { remember } from "./remember.ts";
import type { Pool } from "./rest.ts";
import { canLure, canStray } from "./traps.ts";

/** A category chosen for a board, with the words that it gives to a false group. */
export interface Role {
  category: Category;
  baits: string[];
}

/** Chooses one category from each pool, easiest first, or fails. */
export type Casting = (pools: readonly Pool[], random: Random) => Role[] | undefined;

const UNLINKED_TRIES = 3;
const MAX_BAITS = GROUP_SIZE / 2;

/** The categories with which this one could share a red herring. */
const neighboursOf = remember((category: Category): Category[] =>
  sharersOf(category).filter((other) => canStray(category, other) || canStray(other, category)),
);

/** Categories that players spot at once, and whose words have enough other lives to be spread about. */
const decoys = lazy(() =>
  allCategories().filter(
    (category) =>
      canLure(category) &&
      category.level < GROUP_COUNT - 1 &&
      category.members.filter((word) => categoriesWith(word).length > 2).length >= GROUP_SIZE,
  ),
);

/** The categories that could carry some of a decoy's words in another sense. */
const carriersOf = remember((decoy: Category): Role[] =>
  sharersOf(decoy)
    .filter((category) => !category.themes.some((theme) => decoy.themes.includes(theme)))
    .map((category) => ({ category, baits: category.members.filter((word) => decoy.members.includes(word)) }))
    .filter(({ baits }) => baits.length <= MAX_BAITS),
);

/** Each category shares a word with an earlier one wherever that can be done. */
export const castLinked: Casting = (pools, random) =>
  cast(pools, random, (pool, roles) => linkedFirst(pool, roles, random));

/** The categories hold, between them, four words of a category that is not on the board. */
export const castAroundDecoy: Casting = (pools, random) => {
  const carriers = carriersOf(random.pick(decoys()));
  return cast(pools, random, (pool, chosen) => {
    const taken = chosen.flatMap(({ baits }) => baits);
    const wanted = GROUP_SIZE - taken.length;
    if (wanted === 0) return linkedFirst(pool, chosen, random);
    const linked = new Set(chosen.flatMap(({ category }) => neighboursOf(category)));
    const worth = ({ category, baits }: Role): number => baits.length + Number(linked.has(category));
    const open = carriers.filter(
      ({ category, baits }) =>
        pool.has(category) && baits.length <= wanted && countShared(baits, taken) === 0,
    );
    return random.shuffled(open).sort((one, other) => worth(other) - worth(one));
  });
};

function sharersOf({ members }: Category): Category[] {
  return [...new Set(members.flatMap(categoriesWith))];
}

function linkedFirst(pool: Pool, chosen: readonly Role[], random: Random): Role[] {
  const linked = chosen.flatMap(({ category }) => neighboursOf(category)).filter(pool.has);
  const unlinked = Array.from({ length: UNLINKED_TRIES }, () => random.pick(pool.idlest));
  return [...random.shuffled(linked), ...unlinked].map((category) => ({ category, baits: [] }));
}

function cast(
  pools: readonly Pool[],
  random: Random,
  audition: (pool: Pool, chosen: readonly Role[]) => Role[],
): Role[] | undefined {
  const roles: Role[] = [];
  for (const pool of random.shuffled(pools)) {
    const role = audition(pool, roles).find((candidate) =>
      roles.every(({ category }) => !areAkin(category, candidate.category)),
    );
    if (!role) return undefined;
    roles.push(role);
  }
  return roles.sort((one, other) => one.category.level - other.category.level);
}
