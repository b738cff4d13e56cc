import { GROUP_SIZE } from "../puzzle.ts";
import { categoriesWith } from "./bank.ts";
import type { Category, Hand } from "./category.ts";
import { mightFit, mightStretchTo } from "./fit.ts";

/** Every category of the bank that lists at least four of the words, with those that it lists. */
export function handsAmong(words: readonly string[]): Hand[] {
  const listed = new Map<Category, string[]>();
  for (const word of words) {
    for (const category of categoriesWith(word))
      listed.set(category, [...(listed.get(category) ?? []), word]);
  }
  return [...listed]
    .filter(([, found]) => found.length >= GROUP_SIZE)
    .map(([category, found]) => ({ category, words: found }));
}

/** Each way to choose `size` of the bits, as a mask. */
function choices(bits: readonly number[], size: number): number[] {
  if (size === 1) return [...bits];
  if (size === bits.length) return [bits.reduce((mask, bit) => mask | bit)];
  return bits.flatMap((bit, index) => choices(bits.slice(index + 1), size - 1).map((rest) => bit | rest));
}

/** Exact cover: in how many ways the words split into fours that each lie within one of the sets. */
export function countPartitions(words: readonly string[], sets: readonly (readonly string[])[]): number {
  const bitsOf = (set: readonly string[]): number[] => set.map((word) => 1 << words.indexOf(word));
  const fours = [...new Set(sets.flatMap((set) => choices(bitsOf(set), GROUP_SIZE)))];
  const count = (open: number): number => {
    if (open === 0) return 1;
    const lowest = open & -open;
    return fours
      .filter((four) => four & lowest && (four & open) === four)
      .reduce((total, four) => total + count(open ^ four), 0);
  };
  return count(2 ** words.length - 1);
}

/** The words that might fit a category of the board, alone and with any one that it could be stretched to. */
function arguableSets(category: Category, board: readonly Hand[]): string[][] {
  const words = board.flatMap((hand) => hand.words);
  const shared = board.flatMap((hand) => (hand.category === category ? [] : hand.category.members));
  const models = category.members.filter((member) => !shared.includes(member));
  const fitting = words.filter((word) => mightFit(word, category));
  const stretches = words.filter((word) => !fitting.includes(word) && mightStretchTo(word, category, models));
  return [fitting, ...stretches.map((word) => [...fitting, word])];
}

/** Proves that a board has one solution, over every category of the bank and every doubtful fit. */
export function hasOneSolution(board: readonly Hand[]): boolean {
  const words = board.flatMap((hand) => hand.words);
  const listed = handsAmong(words).map((hand) => hand.words);
  return (
    countPartitions(words, [...listed, ...board.flatMap(({ category }) => arguableSets(category, board))]) ===
    1
  );
}
