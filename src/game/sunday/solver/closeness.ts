import { lazy } from "../../../lexicon/columns.ts";
import { borrowVector, DIMENSIONS, textVector } from "../../../lexicon/vectors.ts";
import { entryAt, shelf } from "./shelf.ts";
import { isPhrase } from "./term.ts";

/** Log-odds for a word that means just what the text does. */
const WEIGHT = 7.5;
const SCALE = 127;
const KEPT_VECTORS = 30_000;
const UNREAD = 0;
const NO_VECTOR = 1;
const FIRST_ROW = 2;

/** The vectors read so far, a row each. When it is full it starts afresh. */
const store = lazy(() => ({
  rows: new Uint16Array(shelf().count),
  values: new Int8Array(KEPT_VECTORS * DIMENSIONS),
  next: FIRST_ROW,
}));

function read(place: number): number {
  const kept = store();
  if (kept.next === KEPT_VECTORS) {
    kept.rows.fill(UNREAD);
    kept.next = FIRST_ROW;
  }
  const entry = entryAt(place);
  const vector = isPhrase(entry) ? undefined : borrowVector(entry.text);
  const row = vector ? kept.next++ : NO_VECTOR;
  for (let axis = 0; vector && axis < DIMENSIONS; axis++)
    kept.values[row * DIMENSIONS + axis] = (vector[axis] as number) * SCALE;
  kept.rows[place] = row;
  return row;
}

/** For a word on the shelf, the log-odds that it is about the same thing as the text. */
export function closenessTo(text: string): (place: number) => number {
  const vector = textVector(text);
  if (!vector) return () => 0;
  const { rows, values } = store();
  return (place) => {
    const row = rows[place] || read(place);
    if (row === NO_VECTOR) return 0;
    // Two sums at once let the processor overlap the additions.
    let even = 0;
    let odd = 0;
    for (let axis = 0, at = row * DIMENSIONS; axis < DIMENSIONS; axis += 2, at += 2) {
      even += (values[at] as number) * (vector[axis] as number);
      odd += (values[at + 1] as number) * (vector[axis + 1] as number);
    }
    return WEIGHT * Math.max(0, (even + odd) / SCALE);
  };
}
