import type { Case, Constraint } from "./constraints.ts";
import type { Test } from "./operations.ts";
import { type Prior, SAMPLED_WEIGHT } from "./scores.ts";
import { entryAt } from "./shelf.ts";

export interface Weighed {
  constraint: Constraint;
  /** The log-odds that an entry gains by obeying it. */
  bonus: number;
  /** Few enough entries obey it that they are worth seeking out. */
  isNarrow: boolean;
}

const MAX_ODDS = 1000;
/** A bonus below `faint` is ignored. */
const BONUS = { faint: 0.15, unproven: 8, mostForRival: 4 };
const NARROW_SHARE = 0.4;
/** What is added to the weight that obeys a constraint, since the sample may have missed some. */
const UNSEEN_WEIGHT = SAMPLED_WEIGHT / 6;

/**
 * A constraint that the examples would rarely obey by chance is believed. Each is judged among the
 * entries that obey the stronger ones, so that none counts twice; but one that would have explained
 * the examples by itself keeps some weight, in case the strongest is the coincidence.
 */
export function weigh(constraints: readonly Constraint[], cases: readonly Case[], prior: Prior): Weighed[] {
  if (cases.length === 0)
    return constraints.map((constraint) => ({ constraint, bonus: BONUS.unproven, isNarrow: true }));
  const { places, weights } = prior.fine;
  const everything = new Uint32Array(places.length).map((_, index) => index);
  const scratch = new Uint32Array(places.length);
  const where = (indexes: Uint32Array, passes: (index: number) => boolean): Uint32Array => {
    let size = 0;
    for (let at = 0; at < indexes.length; at++)
      if (passes(indexes[at] as number)) scratch[size++] = indexes[at] as number;
    return scratch.slice(0, size);
  };
  const common = (one: Uint32Array, other: Uint32Array): Uint32Array => {
    let at = 0;
    return where(one, (index) => {
      while (at < other.length && (other[at] as number) < index) at++;
      return at < other.length && other[at] === index;
    });
  };
  // A shape has the same test for every question.
  const passing = new Map<Test, Uint32Array>();
  const obeying = (test: Test): Uint32Array => {
    const indexes = passing.get(test) ?? where(everything, (index) => test(entryAt(places[index] as number)));
    passing.set(test, indexes);
    return indexes;
  };
  const weightOf = (pools: readonly Uint32Array[]): number =>
    pools.reduce((product, pool) => {
      let sum = UNSEEN_WEIGHT;
      for (let at = 0; at < pool.length; at++) sum += weights[pool[at] as number] as number;
      return product * sum;
    }, 1);
  let pools: Uint32Array[] = cases.map(() => everything);
  const whole = weightOf(pools);
  return constraints
    .map((constraint) => {
      const obeyed = cases.map(({ question }) => obeying(constraint.testFor(question)));
      return { constraint, obeyed, alone: (constraint.odds * whole) / weightOf(obeyed) };
    })
    .sort((one, other) => other.alone - one.alone)
    .flatMap(({ constraint, obeyed, alone }) => {
      const narrowed = pools.map((pool, at) => common(pool, obeyed[at] as Uint32Array));
      const chance = weightOf(narrowed) / weightOf(pools);
      const odds = Math.min(MAX_ODDS, constraint.odds / chance);
      if (odds > 1) pools = narrowed;
      const asRival = constraint.isKeyed ? Math.min(BONUS.mostForRival, Math.log(alone / 10) / 2) : 0;
      const bonus = Math.max(asRival, Math.log(1 + odds / chance ** (1 / cases.length)));
      const isNarrow = obeyed.every(({ length }) => length < NARROW_SHARE * places.length);
      return bonus > BONUS.faint ? [{ constraint, bonus, isNarrow }] : [];
    })
    .sort((one, other) => other.bonus - one.bonus);
}
