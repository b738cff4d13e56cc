import { lemmasOf } from "../../../lexicon/words.ts";
import { remember } from "../../remember.ts";
import { GROUP_SIZE } from "../puzzle.ts";
import { BLANK, type Category } from "./category.ts";
import { isLooselyLike, mightFit } from "./fit.ts";
import { MAX_BAITS, strayWords } from "./traps.ts";

/** A category chosen for a board, with the members that may be dealt beside the others. */
export interface Role {
  category: Category;
  words: string[];
}

/** Each word of a text, with the words that it is a form of. GRATER counts as a form of GRATE. */
export const rootsOf = remember((text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\p{N}']+/gu) ?? []).flatMap((word) => [
    word,
    ...lemmasOf(word),
    ...(/.{4}er$/.test(word) ? [word.slice(0, -1), word.slice(0, -2)] : []),
  ]),
);

/** The word is in the category's name, or shows its blank, as NIGHTIE would show "NIGHT ___". */
function givesAway(word: string, { name, kind, phrase = "" }: Category): boolean {
  if (rootsOf(word).some((root) => rootsOf(name).includes(root))) return true;
  if (kind !== "blanks") return false;
  const missing = phrase.replace(BLANK, "").trim();
  return word.startsWith(missing) || word.endsWith(missing);
}

/** Keeps the strays, and the words that do not fit the other category. */
function narrow({ category, words }: Role, other: Category): Role {
  const strays = strayWords(category, other);
  // A group that is lent a tile must hold none that could go back in exchange, however loosely.
  // A property might be lent any tile, since no list of it is complete.
  const borrows = category.kind === "properties" || strayWords(other, category).length > 0;
  const isSafe = (word: string): boolean =>
    strays.includes(word) || !(mightFit(word, other) || (borrows && isLooselyLike(word, category, other)));
  return { category, words: words.filter((word) => !givesAway(word, other) && isSafe(word)) };
}

/** The members of each category that may be dealt beside the others, unless any is left short. */
export function makeRoles(
  categories: readonly Category[],
  hasTile: (word: string) => boolean,
): Role[] | undefined {
  const roles: Role[] = [];
  for (const category of categories) {
    let role = {
      category,
      words: category.members.filter((word) => hasTile(word) && !givesAway(word, category)),
    };
    for (const other of categories) {
      if (other !== category) role = narrow(role, other);
      if (role.words.length < GROUP_SIZE) return undefined;
    }
    roles.push(role);
  }
  return roles;
}

/** The words that the roles could deal which are members of a second role too. */
export function straysAmong(roles: readonly Role[]): string[] {
  return roles.flatMap((role) =>
    role.words.filter((word) =>
      roles.some((other) => other !== role && other.category.members.includes(word)),
    ),
  );
}

/** The decoy's words that the roles could deal: one from each before a second from any, to span the most groups. */
export function baitsAmong(roles: readonly Role[], decoy: Category): string[] {
  const offers = roles.map(({ words }) => words.filter((word) => decoy.members.includes(word)));
  const turns = Array.from({ length: MAX_BAITS }, (_, turn) => offers.flatMap((words) => words[turn] ?? []));
  return [...new Set(turns.flat())].slice(0, GROUP_SIZE);
}
