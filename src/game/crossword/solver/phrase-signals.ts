import {
  compoundBeginnings,
  compoundEndings,
  type Partner,
  phraseBeginnings,
  phraseEndings,
  wordsAfter,
  wordsBefore,
} from "../../../lexicon/phrases.ts";
import { idOf } from "../../../lexicon/terms.ts";
import { zipfOf } from "../../../lexicon/words.ts";
import type { Clue } from "./clue.ts";
import { GLOSS_PARTS, glossOf, sensesUsing } from "./glosses.ts";
import type { Shelf } from "./shelf.ts";
import { gather, type Raise, type Signal } from "./signal.ts";
import { stemOf, wordsIn } from "./stems.ts";

const MAX_QUOTED_SENSES = 300;

/** Answers that often stand next to the clue's words. */
export function partnerSignals({ keywords }: Clue, shelf: Shelf): Signal[] {
  return [
    gather(shelf, "partner", "word", keywords, ({ text, weight }, raise) => {
      for (const partners of [wordsAfter(text), wordsBefore(text)])
        raisePartners(partners, weight, shelf, raise);
    }),
    gather(shelf, "compound", "lemma", keywords, ({ stem, weight }, raise) => {
      for (const word of [...wordsJoinedAfter(stem), ...wordsJoinedBefore(stem)]) raise(word, weight);
    }),
  ];
}

/** Answers that fill the clue's blank. */
export function blankSignals({ blank }: Clue, shelf: Shelf): Signal[] {
  const [left, right] = [blank?.before.slice(-1) ?? [], blank?.after.slice(0, 1) ?? []];
  const pairs = [...left.map(wordsAfter), ...right.map(wordsBefore)];
  const joins = [...left.map(wordsJoinedAfter), ...right.map(wordsJoinedBefore)];
  const blanks = blank ? [blank] : [];
  return [
    gather(shelf, "blankPair", "word", pairs, (partners, raise) => {
      for (const { word } of partners) raise(word, 1);
    }),
    gather(shelf, "blankPartner", "word", pairs, (partners, raise) =>
      raisePartners(partners, 1, shelf, raise),
    ),
    gather(shelf, "blankCompound", "word", joins, (words, raise) => {
      for (const word of words) raise(word, 1);
    }),
    gather(shelf, "blankQuotation", "word", blanks, ({ before, after }, raise) => {
      const around = [...before.slice(-2), ...after.slice(0, 2)];
      for (const text of around.flatMap(textsUsing)) {
        const words = wordsIn(text);
        words.forEach((word, place) => {
          const matched =
            countMatches(before.toReversed(), words.slice(0, place).reverse()) +
            countMatches(after, words.slice(place + 1));
          if (matched >= Math.min(2, around.length)) raise(word, Math.min(matched, 3) / 2);
        });
      }
    }),
    gather(shelf, "blankIdiom", "word", blanks, ({ before, after }, raise) => {
      if (before.length + after.length < 2) return;
      for (const word of shelf.words) if (idOf([...before, word, ...after].join(" ")) >= 0) raise(word, 1);
    }),
  ];
}

function wordsJoinedAfter(first: string): string[] {
  return [...compoundEndings(first), ...phraseEndings(first)];
}

function wordsJoinedBefore(second: string): string[] {
  return [...compoundBeginnings(second), ...phraseBeginnings(second)];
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

function textsUsing(word: string): string[] {
  return GLOSS_PARTS.flatMap((part) =>
    Array.from(sensesUsing(stemOf(word), part).subarray(0, MAX_QUOTED_SENSES), (sense) =>
      glossOf(sense, part),
    ),
  );
}

function countMatches(wanted: readonly string[], found: readonly string[]): number {
  const mismatch = wanted.findIndex((word, place) => word !== found[place]);
  return mismatch < 0 ? wanted.length : mismatch;
}
