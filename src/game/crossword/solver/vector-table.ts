import { lazy } from "../../../lexicon/columns.ts";
import { lemmasAt, related } from "../../../lexicon/meaning.ts";
import { addScaled, borrowVector, DIMENSIONS, normalised, type Vector } from "../../../lexicon/vectors.ts";
import { commonWords } from "../../../lexicon/words.ts";
import { glossOf } from "./glosses.ts";
import { NO_SENSE } from "./readings.ts";
import { stemOf, weightOf, wordsIn } from "./stems.ts";

const WORDS_IN_THE_MEAN = 10_000;
/** A unit vector's parts seldom pass a half, so this fills a byte. */
const VECTOR_SCALE = 250;
/** The words that definitions use most turn up early, so remembering the first few spares most look-ups. */
const WORDS_REMEMBERED = 3000;

const meanVector = lazy(() => {
  const mean = new Float32Array(DIMENSIONS);
  for (const word of commonWords(WORDS_IN_THE_MEAN)) {
    const vector = borrowVector(word);
    if (vector) addScaled(mean, vector, 1 / WORDS_IN_THE_MEAN);
  }
  return mean;
});

/** `borrowVector` without what all common words share, which would make them all seem alike. */
export function borrowDirection(word: string): Vector | undefined {
  const mean = meanVector();
  const vector = borrowVector(word);
  if (!vector) return undefined;
  addScaled(vector, mean, -1);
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
  const parts = Float64Array.from(vector);
  // Reading four bytes at once and shifting each out takes a quarter less time.
  const quads = new Int32Array(table.buffer);
  for (let row = 0, at = 0; row < cosines.length; row++) {
    let sum = 0;
    for (let axis = 0; axis < parts.length; axis += 4) {
      const quad = quads[at++] as number;
      sum +=
        ((quad << 24) >> 24) * (parts[axis] as number) +
        ((quad << 16) >> 24) * (parts[axis + 1] as number) +
        ((quad << 8) >> 24) * (parts[axis + 2] as number) +
        (quad >> 24) * (parts[axis + 3] as number);
    }
    cosines[row] = sum / VECTOR_SCALE;
  }
  return cosines;
}

/** One row for each item: the weighted direction of its words. */
function makeTable<T>(
  items: readonly T[],
  wordsOf: (item: T) => string[],
  weigh: (word: string) => number,
): Int8Array {
  const table = new Int8Array(items.length * DIMENSIONS);
  const sum = new Float32Array(DIMENSIONS);
  const remembered = new Map<string, { direction: Vector; weight: number }>();
  const add = (word: string): void => {
    const known = remembered.get(word);
    const weight = known?.weight ?? weigh(word);
    const direction = known?.direction ?? (weight > 0 ? borrowDirection(word) : undefined);
    if (!direction) return;
    if (!known && remembered.size < WORDS_REMEMBERED)
      remembered.set(word, { direction: direction.slice(), weight });
    addScaled(sum, direction, weight);
  };
  items.forEach((item, row) => {
    sum.fill(0);
    wordsOf(item).forEach(add);
    normalised(sum);
    for (let axis = 0; axis < DIMENSIONS; axis++) {
      const value = Math.floor((sum[axis] as number) * VECTOR_SCALE + 0.5);
      table[row * DIMENSIONS + axis] = Math.max(-127, Math.min(127, value));
    }
  });
  return table;
}
