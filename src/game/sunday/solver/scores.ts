import { lazy } from "../../../lexicon/columns.ts";
import type { Category } from "./categories.ts";
import { shelf } from "./shelf.ts";
import type { Term } from "./term.ts";

/** Log-odds for the entries of the shelf, worked out only for those that are asked about. */
export interface Signal {
  at(place: number): number;
  /** The places that it favours: all of them, or about the best `count` of the first `known`. */
  leads(count: number, known: number): Iterable<number>;
}

export interface Scored {
  term: Term;
  /** The logarithm of its probability. */
  score: number;
}

/** A few places that, with these weights, weigh as the whole shelf does. */
export interface Sample {
  places: number[];
  weights: number[];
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
const SAMPLE_STEP = 61;
/** The leads that are enough to tell how much a signal adds in all. */
const WEIGHED_LEADS = 200;

/** Keeps every place that weighs `step` or more, and one for each `step` of weight among the rest. */
function thinned(
  count: number,
  step: number,
  weightAt: (index: number) => number,
  placeAt = (index: number): number => index,
): Sample {
  const sample: Sample = { places: [], weights: [] };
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
  const others = shelfSample().places.filter((place) => !members.has(place));
  const places = [...members.keys(), ...others];
  const weights = places.map((place, index) =>
    index < members.size ? Math.exp(at(place)) : SAMPLED_WEIGHT * Math.exp(theme(place)),
  );
  const mass = weights.reduce((sum, weight) => sum + weight, 0);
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
  const leads = new Set(signal.leads(WEIGHED_LEADS, shelf().count));
  if (leads.size === 0) return prior.mass;
  let mass = 0;
  for (const place of leads) mass += Math.exp(prior.at(place) + weight * signal.at(place));
  const { places, weights } = prior.coarse;
  for (const [index, place] of places.entries())
    if (!leads.has(place)) mass += (weights[index] as number) * Math.exp(weight * signal.at(place));
  return mass;
}

/** About `count` of the first `known` places, the best by score and familiarity. A sample sets the bar. */
export function leading(scores: Float32Array, count: number, known: number): number[] {
  const { familiarity } = shelf();
  const sample = new Float32Array(Math.floor(known / SAMPLE_STEP));
  for (let index = 0, place = 0; index < sample.length; index++, place += SAMPLE_STEP)
    sample[index] = (scores[place] as number) + FAMILIARITY_WEIGHT * (familiarity[place] as number);
  const bar = sample.sort().at(-Math.ceil(2 + count / SAMPLE_STEP)) ?? Number.NEGATIVE_INFINITY;
  const places: number[] = [];
  for (let place = 0; place < known; place++)
    if ((scores[place] as number) + FAMILIARITY_WEIGHT * (familiarity[place] as number) >= bar)
      places.push(place);
  return places;
}
