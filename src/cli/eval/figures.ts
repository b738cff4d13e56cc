import type { Puzzle } from "../../game/game.ts";
import type { Trial } from "./experiment.ts";

const Z_95 = 1.959964;

export interface Count {
  count: number;
  of: number;
}

/** A share with its 95% interval, each from 0 to 1. */
export interface Figure extends Count {
  label: string;
  rate: number;
  low: number;
  high: number;
}

export interface Table {
  title: string;
  /** A trend's labels are dates, in order. */
  kind: "bars" | "trend";
  rows: Figure[];
}

export function countOf(outcomes: readonly boolean[]): Count {
  return { count: outcomes.filter(Boolean).length, of: outcomes.length };
}

export function totalOf(trials: readonly Trial[], measure: string): Count {
  const sum = (field: keyof Count): number =>
    trials.reduce((total, { counts }) => total + (counts[measure]?.[field] ?? 0), 0);
  return { count: sum("count"), of: sum("of") };
}

/** Wilson's score interval, which stays sound for small samples and for rates near 0 or 1. */
export function makeFigure(label: string, { count, of }: Count): Figure {
  const centre = (count + Z_95 ** 2 / 2) / (of + Z_95 ** 2);
  const reach = (Z_95 * Math.sqrt((count * (of - count)) / of + Z_95 ** 2 / 4)) / (of + Z_95 ** 2);
  const [low, high] = [count === 0 ? 0 : centre - reach, count === of ? 1 : centre + reach];
  return { label, count, of, rate: count / of, low, high };
}

/** Rows that counted nothing are left out. */
export function makeTable(title: string, rows: readonly (readonly [string, Count])[]): Table {
  const counted = rows.filter(([, { of }]) => of > 0);
  return { title, kind: "bars", rows: counted.map(([label, count]) => makeFigure(label, count)) };
}

/** One row for each measure, under its label. */
export function totalsTable(title: string, trials: readonly Trial[], labels: Record<string, string>): Table {
  return makeTable(
    title,
    Object.entries(labels).map(([measure, label]) => [label, totalOf(trials, measure)]),
  );
}

/** One measure's total in each group, by name. A puzzle in no group is left out. */
export function totalsBy<P extends Puzzle>(
  trials: readonly Trial<P>[],
  measure: string,
  groupOf: (puzzle: P) => string | undefined,
): [string, Count][] {
  const groups = new Map<string, Trial[]>();
  for (const trial of trials) {
    const name = groupOf(trial.puzzle);
    if (name === undefined) continue;
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push(trial);
  }
  return [...groups.keys()].sort().map((name) => [name, totalOf(groups.get(name) ?? [], measure)]);
}

export function yearOf({ date }: Puzzle): string | undefined {
  return date?.slice(0, 4);
}

/** For each date, the total up to and including it. */
export function cumulativeTable(title: string, trials: readonly Trial[], measure: string): Table {
  const sofar = { count: 0, of: 0 };
  const rows = totalsBy(trials, measure, ({ date }) => date).map(([date, { count, of }]) => {
    sofar.count += count;
    sofar.of += of;
    return makeFigure(date, sofar);
  });
  return { title, kind: "trend", rows };
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function intervalText({ low, high }: Figure): string {
  return `${percent(low)} to ${percent(high)}`;
}
