import { lazy } from "../../../lexicon/columns.ts";
import type { Category } from "./categories.ts";
import { shelf } from "./shelf.ts";

/** Log-odds for the entries of the shelf, worked out only for those that are asked about. */
export interface Signal {
  at(place: number): number;
  /** The places that it favours: all of them, or about the best `count`. */
  leads(count: number): Iterable<number>;
}

/** A few places that, with these weights, weigh as the whole shelf does. */
interface Sample {
  places: ArrayLike<number>;
  weights: ArrayLike<number>;
}

/** The logarithm of each entry's weight as an answer, whatever the question. */
export interface Prior extends Signal {
  mass: number;
  /** Enough to tell how rarely a constraint is obeyed. */
  fine: Sample;
  /** Enough to stand for the entries that no signal favours. */
  coarse: Sample;
}

export const NO_SIGNAL: Signal = { at: () => 0, leads: () => [] };
/** The weight that each entry of the fine sample stands for. */
export const SAMPLED_WEIGHT = 200;

const FAMILIARITY_WEIGHT = 0.85;
const CATEGORY_ODDS = 10;
const COARSE_SAMPLE = 300;
const BAR_SAMPLE = 800;
/** The leads that are enough to tell how much a signal adds in all. */
const WEIGHED_LEADS = 200;

/** Keeps every place that weighs `step` or more, and one for each `step` of weight among the rest. */
function thinned(
  count: number,
  step: number,
  weightAt: (index: number) => number,
  placeAt = (index: number): number => index,
): Record<keyof Sample, number[]> {
  const sample: Record<keyof Sample, number[]> = { places: [], weights: [] };
  for (let index = 0, carried = 0; index < count; index++) {
    const weight = weightAt(index);
    carried += Math.min(step, weight);
    if (carried < step) continue;
    carried -= step;
    sample.places.push(placeAt(index));
    sample.weights.push(Math.max(step, weight));
  }
  return sample;
}

const shelfSample = lazy(() => {
  const { count, familiarity } = shelf();
  return thinned(count, SAMPLED_WEIGHT, (place) =>
    Math.exp(FAMILIARITY_WEIGHT * (familiarity[place] as number)),
  );
});

export function priorOf(category: Category | undefined, theme = NO_SIGNAL.at): Prior {
  const { familiarity } = shelf();
  const members = category?.members ?? new Map<number, number>();
  const at = (place: number): number =>
    FAMILIARITY_WEIGHT * (familiarity[place] as number) +
    CATEGORY_ODDS * (members.get(place) ?? 0) +
    theme(place);
  const places = Uint32Array.from([
    ...members.keys(),
    ...shelfSample().places.filter((place) => !members.has(place)),
  ]);
  const weights = new Float32Array(places.length);
  let mass = 0;
  for (let index = 0; index < places.length; index++) {
    const place = places[index] as number;
    weights[index] = index < members.size ? Math.exp(at(place)) : SAMPLED_WEIGHT * Math.exp(theme(place));
    mass += weights[index] as number;
  }
  const coarse = thinned(
    places.length,
    mass / COARSE_SAMPLE,
    (index) => weights[index] as number,
    (index) => places[index] as number,
  );
  return { at, leads: () => members.keys(), mass, fine: { places, weights }, coarse };
}

export function signalOf(boosts: ReadonlyMap<number, number>): Signal {
  return { at: (place) => boosts.get(place) ?? 0, leads: () => boosts.keys() };
}

/** The weight of the whole shelf once a signal is added: its leads are summed, and the rest sampled. */
export function massWith(prior: Prior, signal: Signal, weight: number): number {
  const leads = new Set(signal.leads(WEIGHED_LEADS));
  if (leads.size === 0) return prior.mass;
  let mass = 0;
  for (const place of leads) mass += Math.exp(prior.at(place) + weight * signal.at(place));
  const { places, weights } = prior.coarse;
  for (let index = 0; index < places.length; index++) {
    const place = places[index] as number;
    if (!leads.has(place)) mass += (weights[index] as number) * Math.exp(weight * signal.at(place));
  }
  return mass;
}

export const allPlaces = lazy(() => new Uint32Array(shelf().count).map((_, place) => place));

/** About `count` of the places, the best by score and familiarity. A sample sets the bar. */
export function leading(scores: Float32Array, count: number, places: Uint32Array): Uint32Array {
  const { familiarity } = shelf();
  const worth = (place: number): number =>
    (scores[place] as number) + FAMILIARITY_WEIGHT * (familiarity[place] as number);
  const step = Math.ceil(places.length / BAR_SAMPLE);
  const sample = new Float32Array(Math.floor(places.length / step));
  for (let index = 0; index < sample.length; index++) sample[index] = worth(places[index * step] as number);
  const bar = sample.sort().at(-Math.ceil(2 + count / step)) ?? Number.NEGATIVE_INFINITY;
  const kept = leadScratch();
  let size = 0;
  for (let at = 0; at < places.length; at++)
    if (worth(places[at] as number) >= bar) kept[size++] = places[at] as number;
  return kept.slice(0, size);
}

const leadScratch = lazy(() => new Uint32Array(shelf().count));
