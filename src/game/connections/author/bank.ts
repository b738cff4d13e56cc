import { readFileSync } from "node:fs";
import { lazy } from "../../../lexicon/columns.ts";
import { unwrap } from "../../result.ts";
import { type Category, KINDS, parseCategory, playsWithWords } from "./category.ts";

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
const byTheme = lazy(() =>
  indexBy((category) => (playsWithWords(category) || category.kind === "decoys" ? [] : category.themes)),
);

function indexBy(keysOf: (category: Category) => string[]): Map<string, Category[]> {
  const index = new Map<string, Category[]>();
  for (const category of allCategories()) {
    for (const key of keysOf(category)) {
      const listed = index.get(key) ?? [];
      listed.push(category);
      index.set(key, listed);
    }
  }
  return index;
}

export function categoriesWith(word: string): readonly Category[] {
  return byMember().get(word) ?? [];
}

/** The words that the bank files by meaning under any of a category's themes. */
export function wordsOnThemeOf({ themes }: Category): string[] {
  return themes
    .flatMap((theme) => byTheme().get(theme) ?? [])
    .flatMap(({ kind, members }) => (kind === "properties" ? [] : members));
}
