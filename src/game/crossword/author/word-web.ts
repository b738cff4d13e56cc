import { senseAt, senseUsesOf } from "../../../lexicon/meaning.ts";
import { commonWords, isWord, lemmasOf, zipfOf } from "../../../lexicon/words.ts";
import type { Bank } from "./bank.ts";
import { mainSensesOf } from "./topic-senses.ts";
import { singularOf } from "./topic-tags.ts";

/** For each word, the words that explain it or that it explains, and how firmly: from 0 to 1. */
export type WordWeb = ReadonlyMap<string, ReadonlyMap<string, number>>;

const FAMILIAR_WORDS = 30_000;
const FAMILIAR_TIER = 50;
const SENSES_READ = 4;
const MINOR_SENSE = 0.5;
/** Clues play on words, so they tie less firmly than definitions. */
const CLUE = 0.75;
/** A word commoner than this, such as "with", ties nothing together. */
const COMMONEST_TIE = 5.7;

/** Ties each familiar word to the words of its definitions and of its clues. */
export function makeWordWeb(bank: Bank): WordWeb {
  const web = new Map<string, Map<string, number>>();
  const stems = new Map<string, string>();
  const stemOf = (word: string): string => {
    if (!stems.has(word)) stems.set(word, zipfOf(word) > COMMONEST_TIE ? "" : singularOf(word));
    return stems.get(word) as string;
  };
  const tie = (from: string, to: string, strength: number): void => {
    const ties = web.get(from) ?? new Map<string, number>();
    web.set(from, ties.set(to, Math.max(strength, ties.get(to) ?? 0)));
  };
  const explain = (word: string, text: string, strength: number): void => {
    for (const other of (text.toLowerCase().match(/[a-z]{3,}/g) ?? []).map(stemOf)) {
      if (other === "" || other === word) continue;
      tie(word, other, strength);
      tie(other, word, strength);
    }
  };
  for (const word of commonWords(FAMILIAR_WORDS)) {
    if (!isWord(word, FAMILIAR_TIER) || stemOf(word) !== word) continue;
    const main = mainSensesOf(word);
    for (const { definition } of main) explain(word, definition, 1);
    if (lemmasOf(word).length > 0) continue;
    for (const { id } of senseUsesOf(word).slice(0, SENSES_READ))
      explain(word, senseAt(id).definition, MINOR_SENSE);
  }
  for (const [word, { clues }] of bank) {
    const stem = stemOf(word.toLowerCase());
    if (stem !== "") for (const { text } of clues) explain(stem, text, CLUE);
  }
  return web;
}
