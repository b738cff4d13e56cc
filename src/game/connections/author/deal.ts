import { lemmasOf } from "../../../lexicon/words.ts";
import type { Random } from "../../random.ts";
import { GROUP_SIZE } from "../puzzle.ts";
import type { Role } from "./cast.ts";
import type { Category, Hand } from "./category.ts";
import { mightFit } from "./fit.ts";
import { remember } from "./remember.ts";
import type { Stock } from "./rest.ts";
import { canStray } from "./traps.ts";

const MAX_STRAYS = 3;

/** Each word of a text, with the words that it is a form of. */
const rootsOf = remember((text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? []).flatMap((word) => [word, ...lemmasOf(word)]),
);

/** Deals the baits, then the words that stray into a second group, then words that fit one group alone. */
export function deal(roles: readonly Role[], stock: Stock, random: Random): Hand[] | undefined {
  const board: Hand[] = roles.map(({ category }) => ({ category, words: [] }));
  const takenRoots = new Set(board.flatMap(({ category }) => rootsOf(category.name)));

  const add = (hand: Hand, word: string, lure?: Category): boolean => {
    const roots = [word, hand.category.wordplay?.bases.get(word) ?? ""].flatMap(rootsOf);
    if (hand.words.length === GROUP_SIZE || !stock.hasTile(word)) return false;
    if (roots.some((root) => takenRoots.has(root))) return false;
    const others = board.filter((other) => other !== hand && other.category !== lure);
    if (others.some(({ category }) => mightFit(word, category))) return false;
    hand.words.push(word);
    for (const root of roots) takenRoots.add(root);
    return true;
  };

  for (const [index, hand] of board.entries()) {
    for (const bait of roles[index]?.baits ?? []) {
      const lure = board.find((other) => other !== hand && other.category.members.includes(bait));
      if (!add(hand, bait, lure?.category)) return undefined;
    }
  }
  let strays = 0;
  for (const { hand, word, lure } of random.shuffled(possibleStrays(board))) {
    if (strays < MAX_STRAYS && add(hand, word, lure)) strays++;
  }
  for (const hand of board) {
    for (const word of random.shuffled(hand.category.members)) add(hand, word);
  }
  return board.every(({ words }) => words.length === GROUP_SIZE && stock.hasGroup(words)) ? board : undefined;
}

function possibleStrays(board: readonly Hand[]): { hand: Hand; word: string; lure: Category }[] {
  return board.flatMap((hand) =>
    board
      .map(({ category }) => category)
      .filter((lure) => canStray(hand.category, lure))
      .flatMap((lure) =>
        hand.category.members
          .filter((word) => lure.members.includes(word))
          .map((word) => ({ hand, word, lure })),
      ),
  );
}
