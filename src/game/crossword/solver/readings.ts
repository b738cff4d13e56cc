import { type PartOfSpeech, partOfSpeechAt, senseUsesOf } from "../../../lexicon/meaning.ts";
import { analysesOf, FORMS, type Form } from "../../../lexicon/words.ts";

/** What a word is grammatically: a plain part of speech, an inflection, or "other" for the likes of "whom". */
export const SHAPES = ["noun", "verb", "adjective", "adverb", ...FORMS, "other"] as const;
export type Shape = (typeof SHAPES)[number];

export const NO_SENSE = -1;

/** One thing that a word can mean: LEAVES is the plural of a "leaf", or what a person who "leaves" does. */
export interface Reading {
  lemma: string;
  sense: number;
  shape: Shape;
  /** How much of the word's use this is. The readings of a word sum to 1. */
  share: number;
}

const INFLECTED: Record<Form, PartOfSpeech> = {
  plural: "noun",
  thirdPerson: "verb",
  past: "verb",
  gerund: "verb",
  comparative: "adjective",
  superlative: "adjective",
};

export function partOfSpeechOf(shape: Shape): string {
  return INFLECTED[shape as Form] ?? shape;
}

/** Commonest first, and never empty. */
export function readingsOf(word: string): Reading[] {
  const readings: Reading[] = [];
  for (const { lemma, form } of [{ lemma: word, form: undefined }, ...analysesOf(word)]) {
    const ranks: Partial<Record<PartOfSpeech, number>> = {};
    for (const { id, tagCount } of senseUsesOf(lemma)) {
      const partOfSpeech = partOfSpeechAt(id);
      if (form && INFLECTED[form] !== partOfSpeech) continue;
      const rank = (ranks[partOfSpeech] ?? 0) + 1;
      ranks[partOfSpeech] = rank;
      readings.push({ lemma, sense: id, shape: form ?? partOfSpeech, share: tagCount ** 0.7 + 1 / rank });
    }
  }
  if (readings.length === 0) return [{ lemma: word, sense: NO_SENSE, shape: "other", share: 1 }];
  const total = readings.reduce((sum, { share }) => sum + share, 0);
  for (const reading of readings) reading.share /= total;
  return readings.sort((one, other) => other.share - one.share);
}
