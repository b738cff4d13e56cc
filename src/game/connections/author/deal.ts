import { senseUsesOf } from "../../../lexicon/meaning.ts";
import { lemmasOf } from "../../../lexicon/words.ts";
import type { Random } from "../../random.ts";
import { GROUP_SIZE } from "../puzzle.ts";
import { categoriesWith } from "./bank.ts";
import type { Role } from "./cast.ts";
import { BLANK, type Category, type Hand } from "./category.ts";
import { mightFit } from "./fit.ts";
import { remember } from "./remember.ts";
import type { Stock } from "./rest.ts";
import { canStray } from "./traps.ts";

const MANY_SENSES = 8;

/** Each word of a text, with the words that it is a form of. */
const rootsOf = remember((text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? []).flatMap((word) => [word, ...lemmasOf(word)]),
);

const slipperiness = remember(
  (word: string): number =>
    (1 + Math.min(senseUsesOf(word).length, MANY_SENSES)) * categoriesWith(word).length,
);

/** Deals the baits, then the words that also fit a second group, then words that fit one group alone. */
export function deal(roles: readonly Role[], stock: Stock, random: Random): Hand[] | undefined {
  const board: Hand[] = roles.map(({ category }) => ({ category, words: [] }));
  const takenRoots = new Set(board.flatMap(({ category }) => rootsOf(category.name)));

  const add = (hand: Hand, word: string, lure?: Category): boolean => {
    const roots = [word, hand.category.wordplay?.bases.get(word) ?? ""].flatMap(rootsOf);
    if (hand.words.length === GROUP_SIZE || !stock.hasTile(word)) return false;
    if (roots.some((root) => takenRoots.has(root))) return false;
    if (board.some(({ category }) => givesAway(word, category))) return false;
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
  const strays = board.flatMap((hand) =>
    board.flatMap(({ category: lure }) =>
      strayWords(hand.category, lure).map((word) => ({ hand, word, lure })),
    ),
  );
  for (const { hand, word, lure } of random.shuffled(strays)) add(hand, word, lure);
  for (const hand of board) {
    for (const word of slipperyFirst(hand.category.members, random)) add(hand, word);
  }
  return board.every(({ words }) => words.length === GROUP_SIZE && stock.hasGroup(words)) ? board : undefined;
}

/** NIGHTIE would show the missing word of "NIGHT ___". */
function givesAway(word: string, { kind, phrase = "" }: Category): boolean {
  if (kind !== "blanks") return false;
  const missing = phrase.replace(BLANK, "").trim();
  return word.startsWith(missing) || word.endsWith(missing);
}

/** A random order that favours words with many meanings, which hide their group best. */
function slipperyFirst(words: readonly string[], random: Random): string[] {
  return words
    .map((word) => ({ word, draw: random.fraction() ** (1 / slipperiness(word)) }))
    .sort((one, other) => other.draw - one.draw)
    .map(({ word }) => word);
}

function strayWords(home: Category, lure: Category): string[] {
  return canStray(home, lure) ? home.members.filter((word) => lure.members.includes(word)) : [];
}

/** A quick bound on the red herrings that a deal could plant. */
export function mostTraps(roles: readonly Role[]): number {
  const strays = roles.flatMap((home) => roles.flatMap((lure) => strayWords(home.category, lure.category)));
  return strays.length + Number(roles.some(({ baits }) => baits.length > 0));
}
