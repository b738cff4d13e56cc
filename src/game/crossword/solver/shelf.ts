import { lazy } from "../../../lexicon/columns.ts";
import { allLists } from "../../../lexicon/lists.ts";
import { fileAt, senseCount, senseUsesOf } from "../../../lexicon/meaning.ts";
import { isOffensive } from "../../../lexicon/offensive.ts";
import { terms } from "../../../lexicon/terms.ts";
import { borrowVector } from "../../../lexicon/vectors.ts";
import { isWord, zipfOf } from "../../../lexicon/words.ts";
import { spellingOf } from "../../spelling.ts";
import { NO_SENSE, readingsOf, SHAPES } from "./readings.ts";
import { makeSenseVectors, makeWordVectors } from "./vector-table.ts";

/** What a piece of evidence can be about. */
export const SUBJECTS = ["word", "lemma", "sense", "field", "shape", "reading"] as const;
export type Subject = (typeof SUBJECTS)[number];

export interface Numbers<Key> {
  get(key: Key): number | undefined;
}

/** The answers of one length that the solver knows, with each reading of each. */
export interface Shelf {
  words: string[];
  /** At `word * length + place`: a letter from 0 to 25. */
  letters: Uint8Array;
  zipfs: Float32Array;
  wordNumbers: Map<string, number>;
  lemmaNumbers: Map<string, number>;
  senseNumbers: Numbers<number>;
  /** For each reading, the number of its word, lemma, sense and so on. */
  subjects: Record<Subject, Int32Array>;
  counts: Record<Subject, number>;
  senses: number[];
  logShares: Float32Array;
  /** For each word, how many readings it has, those left off the shelf included. */
  readingCounts: number[];
  /** Fields of meaning, such as "noun.animal". */
  fields: string[];
  wordVectors: Int8Array;
  senseVectors: Int8Array;
}

export const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

const MAX_READINGS = 14;

/** The well-known members of the lists, run together with a space on each side of every one. */
const names = lazy(() =>
  ` ${allLists()
    .flatMap(({ known }) => known.map(spellingOf))
    .join(" ")} `.toLowerCase(),
);

export function makeShelf(length: number): Shelf {
  const words = listWords(length);
  const lemmaNumbers = new Map<string, number>();
  const fieldNumbers = new Map<string, number>();
  const senses: number[] = [];
  // At `sense - NO_SENSE`. A Map would be slower and larger.
  const sensePlaces = new Int32Array(senseCount() - NO_SENSE).fill(-1);
  const columns: Record<Subject, number[]> = {
    word: [],
    lemma: [],
    sense: [],
    field: [],
    shape: [],
    reading: [],
  };
  const logShares: number[] = [];
  const readingCounts = words.map((word, number) => {
    const readings = readingsOf(word);
    for (const { lemma, sense, shape, share } of readings.slice(0, MAX_READINGS)) {
      if (sensePlaces[sense - NO_SENSE] === -1) sensePlaces[sense - NO_SENSE] = senses.push(sense) - 1;
      columns.word.push(number);
      columns.lemma.push(numberIn(lemmaNumbers, lemma));
      columns.sense.push(sensePlaces[sense - NO_SENSE] as number);
      columns.field.push(numberIn(fieldNumbers, sense === NO_SENSE ? "" : fileAt(sense)));
      columns.shape.push(SHAPES.indexOf(shape));
      columns.reading.push(logShares.length);
      logShares.push(Math.log(share));
    }
    return readings.length;
  });
  return {
    words,
    letters: Uint8Array.from(words.join(""), (letter) => ALPHABET.indexOf(letter)),
    zipfs: Float32Array.from(words, zipfOf),
    wordNumbers: new Map(words.map((word, number) => [word, number])),
    lemmaNumbers,
    senseNumbers: lookUpIn(sensePlaces),
    subjects: Object.fromEntries(
      SUBJECTS.map((subject) => [subject, new Int32Array(columns[subject])]),
    ) as Shelf["subjects"],
    counts: {
      word: words.length,
      lemma: lemmaNumbers.size,
      sense: senses.length,
      field: fieldNumbers.size,
      shape: SHAPES.length,
      reading: logShares.length,
    },
    senses,
    logShares: new Float32Array(logShares),
    readingCounts,
    fields: [...fieldNumbers.keys()],
    wordVectors: makeWordVectors(words),
    senseVectors: makeSenseVectors(senses),
  };
}

function lookUpIn(sensePlaces: Int32Array): Numbers<number> {
  return {
    get(sense) {
      const place = sensePlaces[sense - NO_SENSE] as number;
      return place < 0 ? undefined : place;
    },
  };
}

function listWords(length: number): string[] {
  const words = new Set(names().match(new RegExp(`(?<= )[a-z]{${length}}(?= )`, "g")));
  const all = terms();
  for (let id = 0; id < all.count; id++) {
    if (all.lengthOf(id) !== length) continue;
    const term = all.at(id);
    if (/^[a-z]+$/.test(term) && isWorthKnowing(term)) words.add(term);
  }
  return [...words].filter((word) => !isOffensive(word));
}

/** Dictionary words and well-known names. Long words are many, so they must be commoner. */
function isWorthKnowing(term: string): boolean {
  const zipf = zipfOf(term);
  if (!isWord(term)) return zipf >= (senseUsesOf(term).length > 0 ? 2.5 : 3.5);
  if (term.length > 5) return zipf >= 2.2;
  return isWord(term, 50) || zipf >= 1.5 || borrowVector(term) !== undefined;
}

function numberIn<T>(numbers: Map<T, number>, key: T): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key) as number;
}
