import { lazy } from "../../../lexicon/columns.ts";
import type { Author } from "../../author.ts";
import type { CrosswordPuzzle } from "../puzzle.ts";
import { makeAuthor } from "./author.ts";
import { parseBank, readClues, readContent } from "./bank.ts";
import { parseTags } from "./topic-tags.ts";

export const author: Author<CrosswordPuzzle> = { make: (commission) => loaded().make(commission) };

const loaded = lazy(() => {
  const everyday = parseBank(readClues());
  const bank = parseBank(readContent("theme-clues.txt"), everyday);
  return makeAuthor(everyday, bank, parseTags(readContent("topics.txt")));
});
