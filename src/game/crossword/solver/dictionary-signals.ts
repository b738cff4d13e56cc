import { lemmasAt, type Relation, related } from "../../../lexicon/meaning.ts";
import type { Clue, Keyword } from "./clue.ts";
import { GLOSS_PARTS, glossOf, sensesUsing } from "./glosses.ts";
import { NO_SENSE } from "./readings.ts";
import type { Shelf } from "./shelf.ts";
import { gather, type Raise, type Signal } from "./signal.ts";
import { isFunctionWord, stemOf, wordsIn } from "./stems.ts";

const MAX_SENSES = 10;
const MAX_CONTEXTS = 30;
/** A word in more definitions than this says too little about their neighbours. */
const MAX_SPREAD = 1500;

const NARROWER: Relation[] = ["hyponym", "instance"];
const BROADER: Relation[] = ["hypernym", "instanceOf"];
const ALIKE: Relation[] = ["similar", "seeAlso"];
const LINKED: Relation[] = [
  "derivation",
  "pertainym",
  "meronym",
  "holonym",
  "domain",
  "domainMember",
  "attribute",
  "entailment",
];

/** How the senses of a clue's words are tied to those of an answer. */
export function relationSignals(clue: Clue, shelf: Shelf): Signal[] {
  const all = [...clue.keywords, ...clue.phrases];
  const leading = all.filter(({ leads }) => leads);
  const along = (name: string, keywords: Keyword[], ...steps: Relation[][]): Signal =>
    gather(shelf, name, "sense", keywords, (keyword, raise) =>
      forEachSense(keyword, (sense, strength) => {
        const reached = steps.reduce((senses, step) => senses.flatMap((id) => related(id, ...step)), [sense]);
        for (const other of reached) raise(other, strength);
      }),
    );
  return [
    along("synonym", all),
    along("leadSynonym", leading),
    along("kind", leading, NARROWER),
    along("kindOfKind", leading, NARROWER, NARROWER),
    along("distantKind", leading, NARROWER, NARROWER, NARROWER),
    along("broader", all, BROADER),
    along("exampleOf", clue.givesExample ? all : [], BROADER),
    along("sibling", all, BROADER, NARROWER),
    along("alike", all, ALIKE),
    along("linked", all, LINKED),
    along("opposite", clue.asksOpposite ? all : [], ["antonym"]),
  ];
}

/** What the dictionary's definitions and examples say, of the answer and of the clue's words. */
export function glossSignals(clue: Clue, shelf: Shelf): Signal[] {
  const { keywords } = clue;
  const direct = GLOSS_PARTS.map((part) =>
    gather(shelf, part, "sense", keywords, ({ stem, weight }, raise) => {
      for (const sense of sensesUsing(stem, part)) raise(sense, weight);
    }),
  );
  const nearby = gather(shelf, "nearbyDefinition", "sense", keywords, ({ stem, weight }, raise) => {
    const senses = sensesUsing(stem, "definition");
    if (senses.length > MAX_SPREAD) return;
    for (const sense of senses) {
      for (const other of related(sense, ...BROADER, ...ALIKE, "derivation", "hyponym")) raise(other, weight);
    }
  });
  const reverse = GLOSS_PARTS.map((part) =>
    gather(shelf, `${part}OfClue`, "lemma", [...keywords, ...clue.phrases], (keyword, raise) =>
      forEachSense(keyword, (sense, strength) => raiseWords(glossOf(sense, part), strength, raise)),
    ),
  );
  const contexts = gather(shelf, "context", "lemma", findContexts(keywords), ([sense, match], raise) => {
    const text = [...lemmasAt(sense), ...GLOSS_PARTS.map((part) => glossOf(sense, part))].join(" ");
    raiseWords(text, match ** 2, raise);
  });
  return [...direct, nearby, ...reverse, { ...contexts, values: contexts.values.map(Math.sqrt) }];
}

function forEachSense({ readings, weight }: Keyword, visit: (sense: number, strength: number) => void): void {
  for (const { sense, share } of readings.slice(0, MAX_SENSES)) {
    if (sense !== NO_SENSE) visit(sense, weight * share ** 0.25);
  }
}

function raiseWords(text: string, strength: number, raise: Raise<string>): void {
  for (const word of wordsIn(text)) if (!isFunctionWord(word)) raise(stemOf(word), strength);
}

/** The dictionary entries that use several of the clue's words, with how much of the clue each covers. */
function findContexts(keywords: readonly Keyword[]): [number, number][] {
  const matches = new Map<number, number>();
  const shared = new Set<number>();
  for (const { stem, weight, readings } of keywords) {
    const senses = new Set(readings.map(({ sense }) => sense));
    for (const part of GLOSS_PARTS) for (const sense of sensesUsing(stem, part)) senses.add(sense);
    senses.delete(NO_SENSE);
    for (const sense of senses) {
      if (matches.has(sense)) shared.add(sense);
      matches.set(sense, (matches.get(sense) ?? 0) + weight);
    }
  }
  return [...shared]
    .map((sense): [number, number] => [sense, matches.get(sense) as number])
    .sort((one, other) => other[1] - one[1])
    .slice(0, MAX_CONTEXTS);
}
