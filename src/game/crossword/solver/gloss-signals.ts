import { GLOSS_PARTS } from "../../../lexicon/glosses.ts";
import { lemmasAt, related } from "../../../lexicon/meaning.ts";
import { type Clue, forEachSense, type Keyword } from "./clue.ts";
import { glossOf, sensesUsing } from "./glosses.ts";
import { NO_SENSE } from "./readings.ts";
import type { Shelf } from "./shelf.ts";
import { gather, type Signal } from "./signal.ts";
import { isFunctionWord, stemsIn } from "./stems.ts";

const MAX_CONTEXTS = 30;
/** A word in more definitions than this says too little about their neighbours. */
const MAX_SPREAD = 1500;

/** What the dictionary's definitions and examples say, of the answer and of the clue's words. */
export function glossSignals(clue: Clue, shelf: Shelf): Signal[] {
  const { keywords } = clue;
  const definition = gather(shelf, "definition", "sense", keywords, ({ stem, weight }, raise) => {
    for (const sense of sensesUsing(stem, "definition")) raise(sense, weight);
  });
  const reworded = gather(shelf, "rewordedDefinition", "sense", keywords, (keyword, raise) => {
    for (const [word, usual] of rewordingsOf(keyword)) {
      for (const sense of sensesUsing(word, "definition")) raise(sense, keyword.weight * usual);
    }
  });
  const nearby = gather(shelf, "nearbyDefinition", "sense", keywords, ({ stem, weight }, raise) => {
    const senses = sensesUsing(stem, "definition");
    if (senses.length > MAX_SPREAD) return;
    for (const sense of senses) {
      const others = related(sense, "hypernym", "instanceOf", "hyponym", "similar", "seeAlso", "derivation");
      for (const other of others) raise(other, weight);
    }
  });
  const mention = gather(shelf, "mention", "lemma", keywords, (keyword, raise) => {
    for (const sense of sensesMentioning(keyword).filter((sense) => isShelved(sense, shelf))) {
      for (const lemma of lemmasAt(sense)) raise(lemma.toLowerCase(), keyword.weight);
    }
    forEachSense(keyword, (sense) => {
      for (const stem of stemsIn(glossOf(sense, "definition"))) raise(stem, keyword.weight);
    });
  });
  const context = gather(shelf, "context", "lemma", findContexts(keywords), ({ text, match }, raise) => {
    for (const stem of stemsIn(text)) raise(stem, match ** 2);
  });
  return [
    definition,
    reworded,
    nearby,
    mention,
    { ...context, values: context.values.map(Math.sqrt) },
    wordingSignal(clue, shelf),
  ];
}

/** The share of the clue's pairs of neighbouring words that a definition has too. */
function wordingSignal({ words, keywords }: Clue, shelf: Shelf): Signal {
  const pairs = words.slice(1).flatMap((second, place) => {
    const pair = [words[place] as string, second];
    const [rarest] = keywords
      .filter(({ text }) => pair.includes(text) && !isFunctionWord(text))
      .sort((one, other) => other.weight - one.weight);
    return rarest ? [{ text: pair.join(" "), stem: rarest.stem }] : [];
  });
  return gather(shelf, "wording", "sense", pairs, ({ text, stem }, raise) => {
    const pair = new RegExp(`\\b${text}\\b`, "i");
    for (const sense of sensesUsing(stem, "definition")) {
      if (isShelved(sense, shelf) && pair.test(glossOf(sense, "definition"))) raise(sense, 1 / pairs.length);
    }
  });
}

/** Other words for a keyword's commonest senses, each with how usual its sense is. */
function rewordingsOf(keyword: Keyword): Map<string, number> {
  const rewordings = new Map<string, number>();
  forEachSense({ ...keyword, readings: keyword.readings.slice(0, 3) }, (sense, usual) => {
    const near = related(sense, "derivation", "hypernym", "similar", "pertainym").slice(0, 4);
    for (const word of [sense, ...near].flatMap((other) => lemmasAt(other).slice(0, 3))) {
      if (!rewordings.has(word)) rewordings.set(word, usual);
    }
  });
  return rewordings;
}

function isShelved(sense: number, { senseNumbers }: Shelf): boolean {
  return senseNumbers.get(sense) !== undefined;
}

function sensesMentioning({ stem, readings }: Keyword): number[] {
  const own = readings.map(({ sense }) => sense).filter((sense) => sense !== NO_SENSE);
  return own.concat(...GLOSS_PARTS.map((part) => sensesUsing(stem, part)));
}

/** The dictionary entries that use several of the clue's words, with how much of the clue each covers. */
function findContexts(keywords: readonly Keyword[]): { text: string; match: number }[] {
  const matches = new Map<number, number>();
  const shared = new Map<number, number>();
  for (const keyword of keywords) {
    for (const sense of new Set(sensesMentioning(keyword))) {
      const earlier = matches.get(sense);
      matches.set(sense, (earlier ?? 0) + keyword.weight);
      if (earlier !== undefined) shared.set(sense, earlier + keyword.weight);
    }
  }
  return [...shared]
    .sort((one, other) => other[1] - one[1])
    .slice(0, MAX_CONTEXTS)
    .map(([sense, match]) => ({
      text: [...lemmasAt(sense), ...GLOSS_PARTS.map((part) => glossOf(sense, part))].join(" "),
      match,
    }));
}
