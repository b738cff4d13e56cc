import { lazy } from "../../../lexicon/columns.ts";
import { isWord, zipfOf } from "../../../lexicon/words.ts";
import type { Author } from "../../author.ts";
import type { CrosswordPuzzle } from "../puzzle.ts";
import { makeAuthor } from "./author.ts";
import { parseBank, readClues, readContent } from "./bank.ts";
import { parseTags } from "./topic-tags.ts";

export const author: Author<CrosswordPuzzle> = { make: (commission) => loaded().make(commission) };

const loaded = lazy(() => {
  const clues = readClues();
  const bank = parseBank(`${clues}\n${readContent("theme-clues.txt")}`);
  const dailyWords = new Set(clues.match(/^[A-Z]+/gm));
  const fillWords = [...bank.keys()].filter((word) => dailyWords.has(word) || isEveryday(word.toLowerCase()));
  return makeAuthor(bank, fillWords, parseTags(readContent("topics.txt")));
});

/** Of the theme words, PIZZA may turn up in any grid, but EWOK needs its topic. */
function isEveryday(word: string): boolean {
  return isWord(word, 35) && zipfOf(word) >= 3;
}
