import { readFileSync } from "node:fs";
import { lazy } from "../../../lexicon/columns.ts";
import { unwrap } from "../../result.ts";
import { type Category, KINDS, parseCategory } from "./category.ts";

export const BANK_FOLDER = new URL("../../../../content/connections/", import.meta.url);

export const allCategories = lazy((): Category[] =>
  KINDS.flatMap((kind) =>
    readFileSync(new URL(`${kind}.txt`, BANK_FOLDER), "utf8")
      .trim()
      .split(/\r?\n/)
      .map((line) => unwrap(parseCategory(line, kind))),
  ),
);

const byMember = lazy(() => indexBy(({ members }) => members));
const byTheme = lazy(() => indexBy(({ themes }) => themes));

function indexBy(keysOf: (category: Category) => string[]): Map<string, Category[]> {
  const index = new Map<string, Category[]>();
  for (const category of allCategories()) {
    for (const key of keysOf(category)) index.set(key, (index.get(key) ?? []).concat(category));
  }
  return index;
}

export function categoriesWith(word: string): readonly Category[] {
  return byMember().get(word) ?? [];
}

/** The categories that share a theme with this one, itself among them. */
export function categoriesOnThemeOf({ themes }: Category): Category[] {
  return [...new Set(themes.flatMap((theme) => byTheme().get(theme) ?? []))];
}
