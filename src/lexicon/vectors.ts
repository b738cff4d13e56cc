import { openSync, readSync } from "node:fs";
import { committedPath, lazy, openTexts } from "./columns.ts";
import { makeFinder } from "./search.ts";
import { zipfOf } from "./words.ts";

export const DIMENSIONS = 100;

/** A direction of meaning, of length 1. */
export type Vector = Float32Array;

export interface Neighbour {
  word: string;
  similarity: number;
}

const ROWS_A_READ = 500;
/** The table stays on disk. A row that was read is kept until another needs its place. */
const ROWS_KEPT = 2 ** 14;

const words = lazy(() => openTexts(committedPath("vector-words")));
const finder = lazy(() => makeFinder(words()));
const table = lazy(() => openSync(committedPath("vectors"), "r"));
const kept = new Int8Array(ROWS_KEPT * DIMENSIONS);
const keptRows = new Int32Array(ROWS_KEPT).fill(-1);
const borrowed = new Float32Array(DIMENSIONS);

export function vectorOf(word: string): Vector | undefined {
  return borrowVector(word)?.slice();
}

/** `vectorOf` without allocating, for loops over many words. The next call of either overwrites the result. */
export function borrowVector(word: string): Vector | undefined {
  const row = finder()(word);
  if (row < 0) return undefined;
  const place = row % ROWS_KEPT;
  const start = place * DIMENSIONS;
  if (keptRows[place] !== row) readSync(table(), kept, start, DIMENSIONS, row * DIMENSIONS);
  keptRows[place] = row;
  borrowed.set(kept.subarray(start, start + DIMENSIONS));
  return normalised(borrowed);
}

/** The mean direction of a text's known words, in any case. Very common words count for little. */
export function textVector(text: string): Vector | undefined {
  const sum = new Float32Array(DIMENSIONS);
  let known = false;
  for (const word of text.toLowerCase().match(/[a-z0-9]+/g) ?? []) {
    const vector = borrowVector(word);
    if (!vector) continue;
    addScaled(sum, vector, 1 / (1 + 10 ** (zipfOf(word) - 5.7)));
    known = true;
  }
  return known ? normalised(sum) : undefined;
}

export function cosine(one: Vector, other: Vector): number {
  let sum = 0;
  for (let axis = 0; axis < DIMENSIONS; axis++) sum += (one[axis] as number) * (other[axis] as number);
  return sum;
}

/** The cosine of two words, or 0 when either is unknown. */
export function similarity(one: string, other: string): number {
  const [first, second] = [vectorOf(one), borrowVector(other)];
  return first && second ? cosine(first, second) : 0;
}

/** The closest words, closest first, a word's own self included. It reads the whole table. */
export function nearest(vector: Vector, count: number, accept?: (word: string) => boolean): Neighbour[] {
  const values = new Int8Array(ROWS_A_READ * DIMENSIONS);
  const best: Neighbour[] = [];
  for (let row = 0; row < words().count; row++) {
    const start = (row % ROWS_A_READ) * DIMENSIONS;
    if (start === 0) readSync(table(), values, 0, values.length, row * DIMENSIONS);
    let product = 0;
    let squares = 0;
    for (let axis = 0; axis < DIMENSIONS; axis++) {
      const value = values[start + axis] as number;
      product += value * (vector[axis] as number);
      squares += value * value;
    }
    const closeness = product / Math.sqrt(squares);
    if (closeness <= (best[count - 1]?.similarity ?? -2)) continue;
    const word = words().at(row);
    if (accept && !accept(word)) continue;
    const place = best.findLastIndex((other) => other.similarity >= closeness) + 1;
    best.splice(place, 0, { word, similarity: closeness });
    if (best.length > count) best.pop();
  }
  return best;
}

/** Adds to `sum` in place. */
export function addScaled(sum: Float32Array, vector: Vector, weight: number): void {
  for (let axis = 0; axis < DIMENSIONS; axis++) {
    sum[axis] = (sum[axis] as number) + weight * (vector[axis] as number);
  }
}

/** Scales `values` to length 1 in place. All zeros stay so. */
export function normalised(values: Float32Array): Vector {
  const length = Math.sqrt(cosine(values, values)) || 1;
  for (let axis = 0; axis < DIMENSIONS; axis++) values[axis] = (values[axis] as number) / length;
  return values;
}
