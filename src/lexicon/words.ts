import { compiledBytes, compiledRows } from "./columns.ts";
import { idIn, idOf, tagIn, termAt } from "./terms.ts";

/** SCOWL's list sizes: 10 holds the commonest words, 35 a small dictionary, 50 a medium one, 70 a large one. */
export const TIERS = [10, 20, 35, 40, 50, 55, 60, 70] as const;

export const FORMS = ["plural", "thirdPerson", "past", "gerund", "comparative", "superlative"] as const;
/** "past" covers past participles too. */
export type Form = (typeof FORMS)[number];

export interface Inflection {
  word: string;
  lemma: string;
  form: Form;
}

export const ZIPF_STEPS = 30;

const tiers = compiledBytes("tiers");
const frequencies = compiledBytes("frequencies");
const names = compiledBytes("names");
const commonness = compiledBytes("commonness");
const lemmas = compiledRows("lemmas");
const inflections = compiledRows("inflections");

/** The smallest list that has the word, or Infinity. Names and phrases are in none. */
export function tierOf(word: string): number {
  return tiers()[idOf(word)] || Number.POSITIVE_INFINITY;
}

export function isWord(word: string, largestTier = 70): boolean {
  return tierOf(word) <= largestTier;
}

/** Log10 of uses in a billion words of subtitles: "the" 7.5, "dog" 5.3, "walrus" 3, unseen 0. */
export function zipfOf(word: string): number {
  return (frequencies()[idOf(word)] ?? 0) / ZIPF_STEPS;
}

/** Whether subtitles mostly capitalise it: true of "paris", but also of "bill" and "hello". */
export function isMostlyName(word: string): boolean {
  return names()[idOf(word)] === 1;
}

/** Dictionary words from the commonest down; those that subtitles never use come last, by tier. */
export function commonWords(limit = Number.POSITIVE_INFINITY): string[] {
  const bytes = commonness();
  const ids = new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  return Array.from(ids.subarray(0, limit), termAt);
}

/** What the word is an inflection of: "leaves" is the plural of "leaf" and the third person of "leave". */
export function analysesOf(word: string): Inflection[] {
  return lemmas()
    .at(idOf(word))
    .map((entry) => ({
      word,
      lemma: termAt(idIn(entry)),
      form: FORMS[tagIn(entry)] as Form,
    }));
}

/** The other words that this one is an inflection of; empty for a plain lemma. */
export function lemmasOf(word: string): string[] {
  const ids = lemmas().at(idOf(word)).map(idIn);
  return ids.filter((id, place) => ids.indexOf(id) === place).map(termAt);
}

export function inflectionsOf(lemma: string): Inflection[] {
  return inflections()
    .at(idOf(lemma))
    .map((entry) => ({
      word: termAt(idIn(entry)),
      lemma,
      form: FORMS[tagIn(entry)] as Form,
    }));
}
