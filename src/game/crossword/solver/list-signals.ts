import { lazy } from "../../../lexicon/columns.ts";
import { allLists, listsWith } from "../../../lexicon/lists.ts";
import { spellingOf } from "../../spelling.ts";
import type { Clue } from "./clue.ts";
import type { Shelf } from "./shelf.ts";
import { gather, type Signal } from "./signal.ts";
import { stemsIn } from "./stems.ts";

/** Each way of naming each list, with its stems: "greek", "letter". */
const titles = lazy(() =>
  allLists().flatMap(({ one, aliases, known }) =>
    [one.replace(/^an? /, ""), ...aliases].map((text) => ({ text, stems: stemsIn(text), known })),
  ),
);

/** Answers that belong to a list that the clue names, or that name the list of one of its words. */
export function listSignals({ keywords, phrases }: Clue, shelf: Shelf): Signal[] {
  const named = titles().filter(({ stems }) =>
    stems.every((stem) => keywords.some((word) => word.stem === stem)),
  );
  const member = gather(shelf, "member", "lemma", named, ({ stems, known }, raise) => {
    const leads = keywords.some((word) => word.leads && stems.includes(word.stem));
    for (const name of known) raise(spellingOf(name).toLowerCase(), stems.length * (leads ? 1 : 0.3));
  });
  const listName = gather(
    shelf,
    "listName",
    "lemma",
    [...keywords, ...phrases],
    ({ stem, weight }, raise) => {
      for (const { one } of listsWith(stem)) for (const word of stemsIn(one)) raise(word, weight);
    },
  );
  return [{ ...member, values: member.values.map(Math.sqrt) }, listName];
}
