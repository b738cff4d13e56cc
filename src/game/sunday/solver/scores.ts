import { lazy } from "../../../lexicon/columns.ts";
import type { Category } from "./categories.ts";
import { entryAt, shelf } from "./shelf.ts";
import type { Term } from "./term.ts";

/** For each entry of the shelf, the logarithm of its weight as an answer. */
export type Scores = Float32Array;

export interface Scored {
  term: Term;
  /** The logarithm of its probability. */
  score: number;
}

const FAMILIARITY_WEIGHT = 0.85;
const CATEGORY_ODDS = 10;
const SAMPLE_STEP = 37;

export const allPlaces = lazy(() => new Uint32Array(shelf().entries.length).map((_, place) => place));

export function priorOf(category: Category | undefined): Scores {
  const prior = shelf().familiarity.map((level) => level * FAMILIARITY_WEIGHT);
  for (const [place, fit] of category?.members ?? []) (prior[place] as number) += CATEGORY_ODDS * fit;
  return prior;
}

export function addScores(scores: Scores, more: Scores, weight: number): void {
  for (let place = 0; place < scores.length; place++)
    (scores[place] as number) += weight * (more[place] as number);
}

export function massOf(scores: Scores, places: Uint32Array = allPlaces()): number {
  let mass = 0;
  for (let at = 0; at < places.length; at++) mass += Math.exp(scores[places[at] as number] as number);
  return mass;
}

/** Several times quicker than a typed array's own `filter`. */
export function placesWhere(places: Uint32Array, test: (place: number) => boolean): Uint32Array {
  const passing = new Uint32Array(places.length);
  let count = 0;
  for (let at = 0; at < places.length; at++)
    if (test(places[at] as number)) passing[count++] = places[at] as number;
  return passing.subarray(0, count);
}

/** At least about `count` of the best places. Sorting them all is slow, so a sample sets the bar. */
export function leading(scores: Scores, places: Uint32Array, count: number): Uint32Array {
  const sample = Float32Array.from(
    { length: places.length / SAMPLE_STEP },
    (_, at) => scores[places[at * SAMPLE_STEP] as number] as number,
  ).sort();
  const bar = sample.at(-Math.ceil(8 + (1.2 * count) / SAMPLE_STEP));
  return bar === undefined ? places : placesWhere(places, (place) => (scores[place] as number) >= bar);
}

export function best(scores: Scores, places: Uint32Array, count: number): Scored[] {
  const total = Math.log(massOf(scores, places));
  return Array.from(leading(scores, places, count), (place) => ({
    term: entryAt(place),
    score: (scores[place] as number) - total,
  }))
    .sort((one, other) => other.score - one.score)
    .slice(0, count);
}
