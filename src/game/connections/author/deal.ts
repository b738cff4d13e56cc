import type { Random } from "../../random.ts";
import { GROUP_SIZE } from "../puzzle.ts";
import type { Hand } from "./category.ts";
import { disguisedFirst } from "./disguise.ts";
import type { Stock } from "./rest.ts";
import { type Role, rootsOf } from "./role.ts";

/** Deals the red herrings, then the best disguised of the rest. No two tiles are forms of one word. */
export function deal(
  roles: readonly Role[],
  herrings: readonly string[],
  stock: Stock,
  random: Random,
): Hand[] | undefined {
  const takenRoots = new Set<string>();
  const named = roles.flatMap(({ category }) => rootsOf(category.name));
  const board = roles.map(({ category, words: allowed }) => {
    const words: string[] = [];
    for (const word of [...herrings, ...disguisedFirst(category, random)]) {
      if (words.length === GROUP_SIZE || !allowed.includes(word)) continue;
      const roots = [...rootsOf(word), ...rootsOf(category.wordplay?.bases.get(word) ?? "")];
      if (roots.some((root) => takenRoots.has(root) || named.includes(root))) continue;
      if (words.length === GROUP_SIZE - 1 && !stock.hasGroup([...words, word])) continue;
      words.push(word);
      for (const root of roots) takenRoots.add(root);
    }
    return { category, words };
  });
  return board.every(({ words }) => words.length === GROUP_SIZE) ? board : undefined;
}
