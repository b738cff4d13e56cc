import { allLists } from "../../../lexicon/lists.ts";
import { fileAt, lemmasAt, related, senseUsesOf } from "../../../lexicon/meaning.ts";
import { isOffensive } from "../../../lexicon/offensive.ts";
import { termAt, terms } from "../../../lexicon/terms.ts";
import { addScaled, DIMENSIONS, normalised, type Vector, vectorOf } from "../../../lexicon/vectors.ts";
import { isWord, zipfOf } from "../../../lexicon/words.ts";
import { spellingOf } from "../../spelling.ts";
import { glossOf } from "./glosses.ts";
import { NO_SENSE, readingsOf, SHAPES } from "./readings.ts";
import { directionOf, stemOf, weightOf, wordsIn } from "./stems.ts";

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
const VECTOR_SCALE = 250;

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
  const known = new Map<string, Vector>();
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
    wordVectors: packVectors(words, wordVector),
    senseVectors: packVectors(senses, (sense) => senseVector(sense, known)),
  };
}

/** The cosine of a unit vector with each row of a shelf's table. */
export function cosinesWith(vector: Vector, table: Int8Array): Float32Array {
  const cosines = new Float32Array(table.length / DIMENSIONS);
  for (let row = 0, start = 0; row < cosines.length; row++, start += DIMENSIONS) {
    let sum = 0;
    for (let axis = 0; axis < DIMENSIONS; axis += 4) {
      sum +=
        (table[start + axis] as number) * (vector[axis] as number) +
        (table[start + axis + 1] as number) * (vector[axis + 1] as number) +
        (table[start + axis + 2] as number) * (vector[axis + 2] as number) +
        (table[start + axis + 3] as number) * (vector[axis + 3] as number);
    }
    cosines[row] = sum / VECTOR_SCALE;
  }
  return cosines;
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

function packVectors<T>(items: readonly T[], vectorFor: (item: T) => Vector): Int8Array {
  const table = new Int8Array(items.length * DIMENSIONS);
  items.forEach((item, row) => {
    const vector = vectorFor(item);
    for (let axis = 0; axis < DIMENSIONS; axis++) {
      const value = Math.round((vector[axis] as number) * VECTOR_SCALE);
      table[row * DIMENSIONS + axis] = Math.max(-127, Math.min(127, value));
    }
  });
  return table;
}

function wordVector(word: string): Vector {
  const vector = directionOf(word);
  addScaled(vector, directionOf(stemOf(word)), 1);
  return normalised(vector);
}

/** Where a sense's definition, synonyms and kind point together. `known` spares looking a word up twice. */
function senseVector(sense: number, known: Map<string, Vector>): Vector {
  const sum = new Float32Array(DIMENSIONS);
  if (sense === NO_SENSE) return sum;
  const kinds = related(sense, "hypernym", "instanceOf", "similar").slice(0, 2);
  const names = [...lemmasAt(sense).slice(0, 3), ...kinds.map((kind) => lemmasAt(kind)[0])];
  for (const word of wordsIn(`${names.join(" ")} ${glossOf(sense, "definition")}`)) {
    let vector = known.get(word);
    if (!vector) {
      const weight = weightOf(word);
      vector = directionOf(word).map((value) => value * weight);
      known.set(word, vector);
    }
    addScaled(sum, vector, 1);
  }
  return normalised(sum);
}
