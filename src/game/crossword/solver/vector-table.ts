import { lazy } from "../../../lexicon/columns.ts";
import { lemmasAt, related } from "../../../lexicon/meaning.ts";
import { addScaled, DIMENSIONS, normalised, type Vector, vectorOf } from "../../../lexicon/vectors.ts";
import { commonWords } from "../../../lexicon/words.ts";
import { glossOf } from "./glosses.ts";
import { NO_SENSE } from "./readings.ts";
import { stemOf, weightOf, wordsIn } from "./stems.ts";

const WORDS_IN_THE_MEAN = 10_000;
/** A unit vector's parts seldom pass a half, so this fills a byte. */
const VECTOR_SCALE = 250;

const meanVector = lazy(() => {
  const mean = new Float32Array(DIMENSIONS);
  for (const word of commonWords(WORDS_IN_THE_MEAN)) {
    const vector = vectorOf(word);
    if (vector) addScaled(mean, vector, 1 / WORDS_IN_THE_MEAN);
  }
  return mean;
});

/** A word's vector without what all common words share, which would make them all seem alike. */
export function directionOf(word: string): Vector {
  const vector = vectorOf(word);
  if (!vector) return new Float32Array(DIMENSIONS);
  addScaled(vector, meanVector(), -1);
  return normalised(vector);
}

export function makeWordVectors(words: readonly string[]): Int8Array {
  return makeTable(
    words,
    (word) => [word, stemOf(word)],
    () => 1,
  );
}

/** Where each sense's definition, synonyms and kind point together. */
export function makeSenseVectors(senses: readonly number[]): Int8Array {
  const describe = (sense: number): string[] => {
    if (sense === NO_SENSE) return [];
    const kinds = related(sense, "hypernym", "instanceOf", "similar").slice(0, 2);
    const names = [...lemmasAt(sense).slice(0, 3), ...kinds.map((kind) => lemmasAt(kind)[0])];
    return wordsIn(`${names.join(" ")} ${glossOf(sense, "definition")}`);
  };
  return makeTable(senses, describe, weightOf);
}

/** The cosine of a unit vector with each row of a table. */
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

/** One row for each item: the weighted direction of its words, each of which is looked up only once. */
function makeTable<T>(
  items: readonly T[],
  wordsOf: (item: T) => string[],
  weigh: (word: string) => number,
): Int8Array {
  const rowsByWord = new Map<string, number[]>();
  items.forEach((item, row) => {
    for (const word of wordsOf(item)) {
      if (!rowsByWord.has(word)) rowsByWord.set(word, []);
      rowsByWord.get(word)?.push(row);
    }
  });
  const sums = new Float32Array(items.length * DIMENSIONS);
  const rowAt = (row: number): Float32Array => sums.subarray(row * DIMENSIONS, (row + 1) * DIMENSIONS);
  for (const [word, rows] of rowsByWord) {
    const [direction, weight] = [directionOf(word), weigh(word)];
    if (weight > 0) for (const row of rows) addScaled(rowAt(row), direction, weight);
  }
  for (let row = 0; row < items.length; row++) normalised(rowAt(row));
  const table = new Int8Array(sums.length);
  for (let at = 0; at < sums.length; at++) {
    table[at] = Math.max(-127, Math.min(127, Math.round((sums[at] as number) * VECTOR_SCALE)));
  }
  return table;
}
