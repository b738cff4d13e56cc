import { senseUsesOf } from "../../../lexicon/meaning.ts";
import { cosine, textVector } from "../../../lexicon/vectors.ts";
import type { Random } from "../../random.ts";
import { remember } from "../../remember.ts";
import { GROUP_SIZE } from "../puzzle.ts";
import { categoriesWith } from "./bank.ts";
import { type Category, isIndirect } from "./category.ts";

const MANY_SENSES = 8;
/** As hard to see as a well-disguised set. */
const INDIRECT_PLAINNESS = 0.25;
/** How sharply a deal prefers members that are known for something else. */
const LOVE_OF_DISGUISE = 12;

/** How near each member's everyday meaning lies to the rest: SNEAKER is plainly footwear, and MULE is not. */
const nearnessesOf = remember(({ members }: Category): number[] =>
  members.map((word) => {
    const own = textVector(word);
    const rest = textVector(members.filter((other) => other !== word).join(" "));
    return own && rest ? cosine(own, rest) : 1;
  }),
);

/** How plainly a category shows on a board, even when dealt at its most disguised. */
export const plainnessOf = remember((category: Category): number => {
  if (isIndirect(category)) return INDIRECT_PLAINNESS;
  const farthest = nearnessesOf(category)
    .toSorted((one, other) => one - other)
    .slice(0, GROUP_SIZE);
  return farthest.reduce((sum, nearness) => sum + nearness) / GROUP_SIZE;
});

const appealsOf = remember((category: Category): number[] =>
  category.members.map((word, index) => {
    const lives = (1 + Math.min(senseUsesOf(word).length, MANY_SENSES)) * categoriesWith(word).length;
    return lives * Math.exp(-LOVE_OF_DISGUISE * (nearnessesOf(category)[index] ?? 0));
  }),
);

/** A random order that favours members with many meanings, of which this is not the commonest. */
export function disguisedFirst(category: Category, random: Random): string[] {
  const appeals = appealsOf(category);
  return category.members
    .map((word, index) => ({ word, draw: Math.log(random.fraction()) / (appeals[index] ?? 1) }))
    .sort((one, other) => other.draw - one.draw)
    .map(({ word }) => word);
}
