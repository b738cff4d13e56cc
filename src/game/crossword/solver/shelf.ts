import { allLists } from "../../../lexicon/lists.ts";
import { fileAt, senseUsesOf } from "../../../lexicon/meaning.ts";
import { isOffensive } from "../../../lexicon/offensive.ts";
import { termAt, terms } from "../../../lexicon/terms.ts";
import { vectorOf } from "../../../lexicon/vectors.ts";
import { isWord, zipfOf } from "../../../lexicon/words.ts";
import { spellingOf } from "../../spelling.ts";
import { NO_SENSE, readingsOf, SHAPES } from "./readings.ts";
import { makeSenseVectors, makeWordVectors } from "./vector-table.ts";

/** What a piece of evidence can be about. */
export const SUBJECTS = ["word", "lemma", "sense", "shape", "reading"] as const;
export type Subject = (typeof SUBJECTS)[number];

/** The answers of one length that the solver knows, with each reading of each. */
export interface Shelf {
  words: string[];
  /** At `word * length + place`: a letter from 0 to 25. */
  letters: Uint8Array;
  zipfs: Float32Array;
  wordNumbers: Map<string, number>;
  lemmaNumbers: Map<string, number>;
  senseNumbers: Map<number, number>;
  /** For each reading, the number of its word, lemma, sense and so on. */
  subjects: Record<Subject, Int32Array>;
  counts: Record<Subject, number>;
  senses: number[];
  logShares: Float32Array;
  /** For each sense, its field of meaning, such as "noun.animal". */
  fields: string[];
  wordVectors: Int8Array;
  senseVectors: Int8Array;
}

export const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

const MAX_READINGS = 14;

export function makeShelf(length: number): Shelf {
  const words = listWords(length);
  const lemmaNumbers = new Map<string, number>();
  const senseNumbers = new Map<number, number>();
  const readings = words.flatMap((word, number) =>
    readingsOf(word)
      .slice(0, MAX_READINGS)
      .map((reading) => ({ ...reading, word: number })),
  );
  const subjects = {
    word: Int32Array.from(readings, ({ word }) => word),
    lemma: Int32Array.from(readings, ({ lemma }) => numberIn(lemmaNumbers, lemma)),
    sense: Int32Array.from(readings, ({ sense }) => numberIn(senseNumbers, sense)),
    shape: Int32Array.from(readings, ({ shape }) => SHAPES.indexOf(shape)),
    reading: Int32Array.from(readings.keys()),
  };
  const senses = [...senseNumbers.keys()];
  return {
    words,
    letters: Uint8Array.from(words.join(""), (letter) => ALPHABET.indexOf(letter)),
    zipfs: Float32Array.from(words, zipfOf),
    wordNumbers: new Map(words.map((word, number) => [word, number])),
    lemmaNumbers,
    senseNumbers,
    subjects,
    counts: {
      word: words.length,
      lemma: lemmaNumbers.size,
      sense: senseNumbers.size,
      shape: SHAPES.length,
      reading: readings.length,
    },
    senses,
    logShares: Float32Array.from(readings, ({ share }) => Math.log(share)),
    fields: senses.map((sense) => (sense === NO_SENSE ? "" : fileAt(sense))),
    wordVectors: makeWordVectors(words),
    senseVectors: makeSenseVectors(senses),
  };
}

function listWords(length: number): string[] {
  const words = new Set(
    allLists().flatMap(({ known }) => known.map((member) => spellingOf(member).toLowerCase())),
  );
  for (let id = 0; id < terms().count; id++) {
    const term = termAt(id);
    if (term.length === length && isWorthKnowing(term)) words.add(term);
  }
  return [...words].filter((word) => word.length === length && /^[a-z]+$/.test(word) && !isOffensive(word));
}

/** Dictionary words and well-known names. Long words are many, so they must be commoner. */
function isWorthKnowing(term: string): boolean {
  const zipf = zipfOf(term);
  if (!isWord(term)) return zipf >= (senseUsesOf(term).length > 0 ? 2.5 : 3.5);
  if (term.length > 5) return zipf >= 2.2;
  return isWord(term, 50) || zipf >= 1.5 || vectorOf(term) !== undefined;
}

function numberIn<T>(numbers: Map<T, number>, key: T): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key) as number;
}
