import { lazy } from "../../../lexicon/columns.ts";
import type { Test } from "./operations.ts";
import type { Prior, Signal } from "./scores.ts";
import { entryAt, searchShelf, shelf } from "./shelf.ts";
import type { Weighed } from "./weighing.ts";

/** All that bears on one question. */
interface Grounds {
  prior: Prior;
  signals: { signal: Signal; weight: number }[];
  /** The strongest first. */
  tests: (Omit<Weighed, "constraint"> & { test: Test })[];
  /** How much of the shelf the player knows. */
  known: number;
}

/** Places on the shelf, best first, and the logarithms of their probabilities. */
export interface Ranking {
  places: Uint32Array;
  scores: Float32Array;
}

/** A weaker bonus cannot lift an entry from outside the shortlist. */
const STRONG_BONUS = 4.7;
const SHORTLIST = 400;
const LEADS = 1200;
/** Where a constraint sifts them, many more leads can be afforded. */
const SIFTED_LEADS = 5000;
const OBEYING = 1000;
/** Entries that a constraint leaves this much less likely than the rest are dropped. */
const HOPELESS = 300;

/** A shape has one test for every question of a game, so one search serves them all. */
const searches = new WeakMap<Test, number[]>();

/** Reused for every question. A stand-in is no candidate, but weighs as much as many that were never scored. */
const scratch = lazy(() => {
  const { count } = shelf();
  return { roles: new Uint8Array(count), scores: new Float32Array(count), pool: new Uint32Array(count) };
});
const ROLES = { none: 0, candidate: 1, standIn: 2 };

/** The likeliest entries, best first. Only those that something points to are scored. */
export function rank(grounds: Grounds, count: number): Ranking {
  const { roles, scores } = scratch();
  let pool = contenders(grounds, count);
  const shortlist = Math.max(count, 2 * SHORTLIST);
  for (const { test, bonus } of grounds.tests) {
    const isStrong = bonus >= STRONG_BONUS;
    if (!isStrong && pool.length > 2 * shortlist) pool = keep(pool, atLeast(pool, shortlist));
    const before = isStrong ? massOf(pool) : 0;
    const passing = keep(pool, (place) => test(entryAt(place)));
    for (const place of passing) (scores[place] as number) += bonus;
    if (isStrong && massOf(passing) > HOPELESS * before) pool = passing;
  }
  const total = Math.log(massOf(pool));
  const candidates = keep(pool, (place) => roles[place] === ROLES.candidate);
  const places = keep(candidates, atLeast(candidates, count))
    .sort((one, other) => (scores[other] as number) - (scores[one] as number) || one - other)
    .slice(0, count);
  const logs = new Float32Array(places.length);
  for (let at = 0; at < places.length; at++) logs[at] = (scores[places[at] as number] as number) - total;
  return { places, scores: logs };
}

function contenders(grounds: Grounds, count: number): Uint32Array {
  const { prior, signals, known } = grounds;
  const { roles, scores, pool } = scratch();
  roles.fill(ROLES.none);
  let size = 0;
  const take = (place: number, standsFor?: number): void => {
    if (place >= known || roles[place] !== ROLES.none) return;
    roles[place] = standsFor === undefined ? ROLES.candidate : ROLES.standIn;
    let score = standsFor === undefined ? prior.at(place) : Math.log(standsFor);
    for (const { signal, weight } of signals) score += weight * signal.at(place);
    scores[place] = score;
    pool[size++] = place;
  };
  const { places: obeying, test } = obeyingNarrowest(grounds);
  for (const place of obeying) take(place);
  for (const place of prior.leads(count)) take(place);
  for (const { signal } of signals) {
    for (const place of signal.leads(Math.max(count, test ? SHORTLIST : LEADS))) take(place);
    if (test) for (const place of signal.leads(SIFTED_LEADS)) if (test(entryAt(place))) take(place);
  }
  for (let place = 0; place < known && size < count; place++) take(place);
  const { places, weights } = prior.coarse;
  for (let at = 0; at < places.length; at++) take(places[at] as number, weights[at]);
  return pool.subarray(0, size);
}

/** The entries that obey the strongest constraint that any obeys, and the next ones while they are many. */
function obeyingNarrowest({ tests, known }: Grounds): { places: number[]; test?: Test } {
  const narrow = tests
    .filter(({ bonus, isNarrow }) => isNarrow && bonus >= STRONG_BONUS)
    .map(({ test }) => test);
  for (const [index, test] of narrow.entries()) {
    let places = searches.get(test) ?? searchShelf(test, 4 * OBEYING, known);
    searches.set(test, places);
    for (const other of narrow.slice(index + 1)) {
      const fewer = places.length > SHORTLIST ? places.filter((place) => other(entryAt(place))) : [];
      if (fewer.length > 0) places = fewer;
    }
    if (places.length > 0) return { places: places.slice(0, OBEYING), test };
  }
  return { places: [] };
}

/** Keeps the places that pass by moving them to the front, so the rest of the pool is still behind them. */
function keep(pool: Uint32Array, passes: (place: number) => boolean): Uint32Array {
  let size = 0;
  for (let at = 0; at < pool.length; at++) {
    const place = pool[at] as number;
    if (!passes(place)) continue;
    pool[at] = pool[size] as number;
    pool[size++] = place;
  }
  return pool.subarray(0, size);
}

/** A test for the best `count` places of the pool, and those that tie with them. */
function atLeast(pool: Uint32Array, count: number): (place: number) => boolean {
  const { scores } = scratch();
  const sorted = new Float32Array(pool.length);
  for (let at = 0; at < pool.length; at++) sorted[at] = scores[pool[at] as number] as number;
  const bar = sorted.sort().at(-count) ?? Number.NEGATIVE_INFINITY;
  return (place) => (scores[place] as number) >= bar;
}

function massOf(pool: Uint32Array): number {
  const { scores } = scratch();
  let mass = 0;
  for (let at = 0; at < pool.length; at++) mass += Math.exp(scores[pool[at] as number] as number);
  return mass;
}
