import { lazy } from "../../../lexicon/columns.ts";
import type { Random } from "../../random.ts";
import { foldCase } from "../../spelling.ts";
import { linesOf, readContent } from "./bank.ts";

/** Without the lexicon, since this runs on the bot's event loop. */
const knownTopics = lazy(() =>
  linesOf(readContent("topics.txt")).flatMap((line) => {
    const [title = "", aliases = ""] = line.split("\t");
    return [title, ...aliases.split(", ").filter(Boolean)].map((name) => ({
      name: name.replace(/^./, (initial) => initial.toUpperCase()),
      searchText: ` ${foldCase(name)}`,
      isTitle: name === title,
    }));
  }),
);

/** The tagged topics that have a word beginning with what was typed, closest first; any, if nothing was. */
export function searchTopics(typed: string, random: Random): string[] {
  const wanted = ` ${foldCase(typed).trim()}`;
  const matches =
    wanted === " "
      ? random.shuffled(knownTopics().filter(({ isTitle }) => isTitle))
      : knownTopics()
          .filter(({ searchText }) => searchText.includes(wanted))
          .sort(
            (one, other) =>
              one.searchText.indexOf(wanted) - other.searchText.indexOf(wanted) ||
              one.name.length - other.name.length,
          );
  return matches.map(({ name }) => name);
}
