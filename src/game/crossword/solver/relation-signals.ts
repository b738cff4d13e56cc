import { type Relation, related } from "../../../lexicon/meaning.ts";
import { type Clue, forEachSense, type Keyword } from "./clue.ts";
import type { Shelf } from "./shelf.ts";
import { gather, type Signal } from "./signal.ts";

const NARROWER: Relation[] = ["hyponym", "instance"];
const BROADER: Relation[] = ["hypernym", "instanceOf"];
const LINKED: Relation[] = [
  "similar",
  "seeAlso",
  "derivation",
  "pertainym",
  "meronym",
  "holonym",
  "domain",
  "domainMember",
  "attribute",
  "entailment",
];
/** From "animal" down to "otter" is about this many steps. */
const MAX_KIND_DEPTH = 6;

/** How the senses of a clue's words are tied to those of an answer. */
export function relationSignals(clue: Clue, shelf: Shelf): Signal[] {
  const all = [...clue.keywords, ...clue.phrases];
  const leading = all.filter(({ leads }) => leads);
  const along = (name: string, keywords: Keyword[], ...steps: Relation[][]): Signal =>
    gather(shelf, name, "sense", keywords, (keyword, raise) =>
      forEachSense(keyword, (sense, usual) => {
        for (const other of steps.reduce(follow, [sense])) raise(other, keyword.weight * usual);
      }),
    );
  return [
    along("synonym", leading),
    along(
      "sideSynonym",
      all.filter(({ leads }) => !leads),
    ),
    along("broader", all, BROADER),
    along("exampleOf", clue.givesExample ? all : [], BROADER),
    along("sibling", all, BROADER, NARROWER),
    along("linked", all, LINKED),
    along("opposite", clue.asksOpposite ? all : [], ["antonym"]),
    kindSignal(leading, shelf),
  ];
}

function kindSignal(leading: readonly Keyword[], shelf: Shelf): Signal {
  const signal = gather(shelf, "kind", "sense", leading, (keyword, raise) =>
    forEachSense(keyword, (sense, usual) => {
      let kinds = [sense];
      for (let depth = 0; depth < MAX_KIND_DEPTH; depth++) {
        kinds = follow(kinds, NARROWER);
        for (const kind of kinds) raise(kind, usual);
      }
    }),
  );
  return { ...signal, values: signal.values.map((value) => Math.min(value, 1)) };
}

function follow(senses: number[], relations: Relation[]): number[] {
  return senses.flatMap((sense) => related(sense, ...relations));
}
