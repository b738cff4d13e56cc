import { lazy } from "../../../lexicon/columns.ts";
import { GLOSS_PARTS } from "../../../lexicon/glosses.ts";
import { familiarPhrases } from "../../../lexicon/lists.ts";
import { multiWordLemmas } from "../../../lexicon/meaning.ts";
import {
  compoundBeginnings,
  compoundEndings,
  type Partner,
  phraseBeginnings,
  phraseEndings,
  wordsAfter,
  wordsBefore,
} from "../../../lexicon/phrases.ts";
import { zipfOf } from "../../../lexicon/words.ts";
import type { Blank, Clue } from "./clue.ts";
import { glossOf, sensesUsing } from "./glosses.ts";
import type { Shelf } from "./shelf.ts";
import { gather, type Raise, type Signal } from "./signal.ts";
import { stemOf, wordsIn } from "./stems.ts";

const MAX_QUOTED_SENSES = 300;

/** Fixed phrases, each between two line breaks. */
const sayings = lazy(() => ["", ...familiarPhrases(), ...multiWordLemmas(), ""].join("\n").toLowerCase());

/** Answers that often stand next to the clue's words. */
export function partnerSignals({ keywords }: Clue, shelf: Shelf): Signal[] {
  return [
    gather(shelf, "partner", "word", keywords, ({ text, weight }, raise) => {
      for (const partners of [wordsAfter(text), wordsBefore(text)])
        raisePartners(partners, weight, shelf, raise);
    }),
    gather(shelf, "compound", "lemma", keywords, ({ stem, weight }, raise) => {
      for (const joined of [compoundEndings, phraseEndings, compoundBeginnings, phraseBeginnings]) {
        for (const word of joined(stem)) raise(word, weight);
      }
    }),
  ];
}

/** Answers that fill the clue's blank. */
export function blankSignals({ blank }: Clue, shelf: Shelf): Signal[] {
  const blanks = blank ? [blank] : [];
  const sides = blanks.flatMap(({ before, after }) => [
    ...before.slice(-1).map((text) => ({ text, partners: wordsAfter(text) })),
    ...after.slice(0, 1).map((text) => ({ text, partners: wordsBefore(text) })),
  ]);
  return [
    gather(shelf, "blankPair", "word", sides, ({ partners }, raise) => {
      for (const { word } of partners) raise(word, 1);
    }),
    gather(shelf, "blankPartner", "word", sides, ({ partners }, raise) =>
      raisePartners(partners, 1, shelf, raise),
    ),
    gather(shelf, "blankQuotation", "word", blanks, (blank, raise) => {
      const around = [...blank.before.slice(-2), ...blank.after.slice(0, 2)];
      for (const text of around.flatMap(glossesUsing)) raiseFillers(blank, text, raise);
    }),
    gather(shelf, "blankSaying", "word", blanks, (blank, raise) => {
      for (const { text } of sides) {
        for (const saying of sayingsWith(text)) raiseFillers(blank, saying, raise);
      }
    }),
  ];
}

/** By how much likelier a word is here than anywhere: its pointwise mutual information, in decades. */
function raisePartners(
  partners: readonly Partner[],
  weight: number,
  shelf: Shelf,
  raise: Raise<string>,
): void {
  const total = partners.reduce((sum, { count }) => sum + count, 0);
  for (const { word, count } of partners) {
    if (shelf.wordNumbers.has(word))
      raise(word, weight * (Math.log10(count / total) + 9 - Math.max(3, zipfOf(word))));
  }
}

function* sayingsWith(word: string): Generator<string> {
  const all = sayings();
  for (const { index } of all.matchAll(new RegExp(`\\b${word}\\b`, "g")))
    yield all.slice(all.lastIndexOf("\n", index), all.indexOf("\n", index));
}

function glossesUsing(word: string): string[] {
  return GLOSS_PARTS.flatMap((part) =>
    sensesUsing(stemOf(word), part)
      .slice(0, MAX_QUOTED_SENSES)
      .map((sense) => glossOf(sense, part)),
  );
}

/** The words of a text that stand among the same words as the blank does: two of them, if it has two. */
function raiseFillers({ before, after }: Blank, text: string, raise: Raise<string>): void {
  const words = wordsIn(text);
  const backwards = before.toReversed();
  words.forEach((word, place) => {
    const matched = countMatches(backwards, words, place, -1) + countMatches(after, words, place, 1);
    if (matched >= Math.min(2, before.length + after.length)) raise(word, Math.min(matched, 3) / 2);
  });
}

function countMatches(
  wanted: readonly string[],
  words: readonly string[],
  from: number,
  step: number,
): number {
  const mismatch = wanted.findIndex((word, distance) => word !== words[from + step * (distance + 1)]);
  return mismatch < 0 ? wanted.length : mismatch;
}
