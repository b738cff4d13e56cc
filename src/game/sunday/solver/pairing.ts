import { oddsOf } from "./cues.ts";
import type { Operation, Test } from "./operations.ts";
import { operationsBetween } from "./operations-between.ts";
import { entryAt, shelf } from "./shelf.ts";
import type { Lesson, Slot } from "./slot.ts";
import type { Term } from "./term.ts";

export interface Candidate {
  answer: string;
  probability: number;
  explain(): string;
}

/** One account of how a game works: it gives a question's likeliest answers, best first. */
export type Theory = (question: string) => Candidate[];

export type Halves = [Term, Term];
/** The log-odds that a second half goes with a first. */
export type Bond = { name: string; oddsFor(question: string, first: Term): (second: Term) => number };

interface Pair {
  first: Term;
  second: Term;
  weight: number;
  isBound: boolean;
}

export const CANDIDATES = 30;
/** How far down each half's ranking a pair is sought. The long shots are tried only if they could win. */
const DEPTHS = { first: 500, most: 8000 };
const SAMPLE_STEP = 23;
/** A pair whose log-odds trail the best by this much is never played. */
const OUT_OF_REACH = 6;
/** The nth first half is tried with this many second halves over n, since two long shots never win. */
const PAIR_BUDGET = 16_000;
/** Whether two words make a phrase is dear to look up, so fewer first halves are tried. */
const PHRASAL_FIRSTS = 100;
export const BOND_ODDS = 17;

export function sentence(term: Term, reasons: readonly string[]): string {
  const listed = new Intl.ListFormat("en").format(reasons);
  return `${term.text.toUpperCase()} ${listed || "is my best guess"}.`;
}

/** The operations that turn each first half into its second, with the narrowest first. */
export function operationBonds(pairs: readonly Halves[], { rule, knowledge }: Lesson): Bond[] {
  const [first, second] = pairs[0] as Halves;
  const shareOf = (test: Test): number => {
    let passing = 0.25;
    for (let place = 0; place < shelf().count; place += SAMPLE_STEP) if (test(entryAt(place))) passing++;
    return (passing * SAMPLE_STEP) / shelf().count;
  };
  const chanceOf = (operation: Operation): number =>
    pairs.reduce((chance, [source]) => chance * shareOf(operation.from(source)), 1);
  return operationsBetween(first, second)
    .filter(
      (operation) =>
        knowledge.knowsOperation(operation) && pairs.every(([source, made]) => operation.from(source)(made)),
    )
    .map((operation) => ({ operation, odds: oddsOf(operation, rule) / chanceOf(operation) }))
    .filter(({ odds }) => odds > 5)
    .sort((one, other) => other.odds - one.odds)
    .filter(({ operation }, rank) => rank === 0 || oddsOf(operation, rule) > 0.1)
    .slice(0, 3)
    .map(({ operation }, rank) => ({
      name: operation.name,
      oddsFor(_, source) {
        const test = operation.from(source);
        return (made) => (test(made) ? (rank === 0 ? BOND_ODDS : 2) : 0);
      },
    }));
}

export function pairing(
  [one, other]: [Pick<Slot, "rank" | "reasons">, Pick<Slot, "rank" | "reasons">],
  bonds: readonly Bond[],
  answerOf: (first: Term, second: Term) => string,
): Theory {
  const [main, ...lesser] = bonds;
  const isPhrasal = main?.name.startsWith("makes") ?? true;
  const budget = isPhrasal ? PAIR_BUDGET / 10 : PAIR_BUDGET;
  const search = (question: string, depth: number): { found: Pair[]; isSettled: boolean } => {
    const [firsts, seconds] = [one.rank(question, depth), other.rank(question, depth)];
    const scoreOf = (rank: number, at: number): number =>
      (firsts.scores[rank] ?? Number.NEGATIVE_INFINITY) + (seconds.scores[at] ?? Number.NEGATIVE_INFINITY);
    const found: Pair[] = [];
    let best = Number.NEGATIVE_INFINITY;
    const isInReach = (rank: number, at: number): boolean =>
      scoreOf(rank, at) + BOND_ODDS > best - OUT_OF_REACH;
    for (let rank = 0; rank < (isPhrasal ? PHRASAL_FIRSTS : depth) && isInReach(rank, 0); rank++) {
      const first = entryAt(firsts.places[rank] as number);
      const bond = main?.oddsFor(question, first);
      for (let at = 0; at < budget / (rank + 1) && isInReach(rank, at); at++) {
        const second = entryAt(seconds.places[at] as number);
        let odds = bond?.(second) ?? 0;
        if ((odds === 0 && rank + at > 5) || first.place === second.place) continue;
        const isBound = odds > 0;
        for (const { oddsFor } of lesser) odds += oddsFor(question, first)(second);
        const score = scoreOf(rank, at) + odds;
        best = Math.max(best, score);
        found.push({ first, second, weight: Math.exp(score), isBound });
      }
    }
    const unseen =
      Math.max(scoreOf(0, seconds.places.length - 1), scoreOf(firsts.places.length - 1, 0)) + BOND_ODDS;
    return { found, isSettled: isPhrasal || best > unseen };
  };
  return (question) => {
    const shallow = search(question, DEPTHS.first);
    const { found } = shallow.isSettled ? shallow : search(question, DEPTHS.most);
    const total = found.reduce((sum, { weight }) => sum + weight, 1);
    return found
      .sort((a, b) => b.weight - a.weight)
      .slice(0, CANDIDATES)
      .map(({ first, second, weight, isBound }) => ({
        answer: answerOf(first, second),
        probability: weight / total,
        explain() {
          const link = isBound ? [`${main?.name} ${first.text.toUpperCase()}`] : [];
          const reasons = one.reasons(question, first);
          const opening = reasons.length > 0 ? `${sentence(first, reasons)} ` : "";
          return opening + sentence(second, [...other.reasons(question, second), ...link]);
        },
      }));
  };
}
