import { GROUP_SIZE } from "../puzzle.ts";
import { categoriesWith } from "./bank.ts";
import type { Category, Hand } from "./category.ts";
import { mightCoin, mightFit } from "./fit.ts";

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
  if (size === 0) return [0];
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

/** The sets of the board's words that a player could argue for as one hand's category. */
function arguableSets({ category }: Hand, words: readonly string[]): string[][] {
  const undealt = category.members.filter((member) => !words.includes(member));
  const fitting = words.filter((word) => mightFit(word, category));
  // No list holds all that is red or has a handle, so any one tile is allowed to have a property.
  const stretches = words.filter(
    (word) =>
      !fitting.includes(word) && (category.kind === "properties" || mightCoin(word, category, undealt)),
  );
  return [fitting, ...stretches.map((word) => [...fitting, word])];
}

/** Proves that a board has one solution, over every category of the bank and every doubtful fit. */
export function hasOneSolution(board: readonly Hand[]): boolean {
  const words = board.flatMap((hand) => hand.words);
  const listed = handsAmong(words).map((hand) => hand.words);
  return countPartitions(words, [...listed, ...board.flatMap((hand) => arguableSets(hand, words))]) === 1;
}
