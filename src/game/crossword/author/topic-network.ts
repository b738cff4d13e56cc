import { readFileSync } from "node:fs";
import { COMMITTED, lazy } from "../../../lexicon/columns.ts";

export const WEIGHTS_FILE = new URL("topic-weights.json", COMMITTED);

/** What is known of a word or a tag, as numbers of about 0 to 1. A change to them calls for a new fit. */
export type Signs = Record<string, number | boolean | number[]>;

/** The likeliest first. */
export type Chances<T> = ReadonlyMap<T, number>;

/** One hidden layer. A unit is its weight in the output, its bias, then its weight for each value. */
export interface Network {
  bias: number;
  units: number[][];
}

/** Tags are judged, then words. The second round sees what the first made of the words. */
export interface Round {
  tags: Network;
  words: Network;
}

export const fittedRounds = lazy((): Round[] => JSON.parse(readFileSync(WEIGHTS_FILE, "utf8")));

export function judge<T>({ bias, units }: Network, cases: ReadonlyMap<T, Signs>): Chances<T> {
  const chances = Array.from(cases, ([item, signs]): [T, number] => {
    const values = valuesOf(signs);
    const logit = bias + sumOf(units.map((unit) => (unit[0] as number) * activationOf(unit, values)));
    return [item, 1 / (1 + Math.exp(-logit))];
  });
  return new Map(chances.sort(([, one], [, other]) => other - one));
}

export function valuesOf(signs: Signs): number[] {
  const values: number[] = [];
  for (const sign of Object.values(signs)) {
    if (Array.isArray(sign)) values.push(...sign);
    else values.push(Number(sign));
  }
  return values;
}

export function activationOf(unit: readonly number[], values: readonly number[]): number {
  let sum = unit[1] as number;
  for (let at = 0; at < values.length; at++) sum += (unit[at + 2] as number) * (values[at] as number);
  return Math.max(0, sum);
}

export function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
