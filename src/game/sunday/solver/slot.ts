import { similarity } from "../../../lexicon/vectors.ts";
import { categoryOf } from "./categories.ts";
import { type Case, type Constraint, constraintsOn } from "./constraints.ts";
import { closenessTo } from "./definition.ts";
import { evidenceFor } from "./evidence.ts";
import type { Knowledge } from "./levels.ts";
import type { Reading } from "./reading.ts";
import {
  addScores,
  allPlaces,
  best,
  leading,
  massOf,
  placesWhere,
  priorOf,
  type Scored,
  type Scores,
} from "./scores.ts";
import { shelf } from "./shelf.ts";
import type { Term } from "./term.ts";

/** What the solver brings to a game's examples. */
export interface Lesson {
  rule: string;
  knowledge: Knowledge;
  /** Where the clue is expected, for one half of a two-part answer. */
  expected?: Reading | undefined;
}

/** What the examples teach about one answer, or about one half of a two-part answer. */
export interface Slot {
  /** The likeliest entries, best first. */
  rank(question: string, count: number): Scored[];
  /** Each completes a sentence that begins with the answer. */
  reasons(question: string, answer: Term): string[];
}

interface Weighed {
  constraint: Constraint;
  /** The log-odds that an entry gains by obeying it. */
  bonus: number;
}

const THEME = { likeness: 0.4, weight: 0.4 };
const MAX_ODDS = 1000;
/** A bonus below `strong` cannot lift an entry from outside the shortlist; one below `faint` is ignored. */
const BONUS = { strong: 4.7, worthSaying: 2, faint: 0.15, unproven: 8, mostForRival: 4 };
const SHORTLIST = 6000;
/** Entries that a constraint leaves this much less likely than the rest are dropped. */
const HOPELESS = 300;
/** Lighter entries are sampled when chances are estimated, and each one kept stands for this weight. */
const SAMPLED_WEIGHT = 70;

export function learnSlot(
  cases: readonly Case[],
  { rule, knowledge, expected }: Lesson,
  category = categoryOf(
    rule,
    cases.map(({ answer }) => answer),
  ),
): Slot {
  const prior = priorOf(category);
  if (!category) addTheme(prior, cases);
  const evidence = evidenceFor(cases, rule, prior, expected);
  const constraints = weigh(constraintsOn(cases, rule, knowledge), cases, prior).sort(
    (one, other) => other.bonus - one.bonus,
  );
  const { familiarity } = shelf();
  const known = placesWhere(
    allPlaces(),
    (place) => (familiarity[place] as number) >= knowledge.leastFamiliarity,
  );
  return {
    rank(question, count) {
      const scores = prior.slice();
      for (const { addTo, weight } of evidence) addTo(scores, question, weight);
      let places = known;
      for (const { constraint, bonus } of constraints) {
        if (bonus < BONUS.strong && places.length > 2 * SHORTLIST)
          places = leading(scores, places, SHORTLIST);
        const passing = obeying(places, constraint, question);
        const before = massOf(scores, places);
        for (const place of passing) (scores[place] as number) += bonus;
        if (massOf(scores, passing) > HOPELESS * before) places = passing;
      }
      return best(scores, places, count);
    },
    reasons(question, answer) {
      const obeyed = constraints.filter(
        ({ constraint, bonus }) => bonus > BONUS.worthSaying && constraint.testFor(question)(answer),
      );
      return [
        category?.members.has(answer.place ?? -1) ? `is ${category.name}` : "",
        ...evidence.map(({ explain }) => explain(question, answer)),
        obeyed.map(({ constraint }) => constraint.explain(question, answer)).find(Boolean) ?? "",
      ].filter(Boolean);
    },
  };
}

function obeying(places: Uint32Array, constraint: Constraint, question: string): Uint32Array {
  const test = constraint.testFor(question);
  const { entries } = shelf();
  return placesWhere(places, (place) => test(entries[place] as Term));
}

/** Answers that are close in meaning hint at a theme that no list names. */
function addTheme(prior: Scores, cases: readonly Case[]): void {
  const [one, other] = cases.map(({ answer }) => answer.text);
  if (one && other && similarity(one, other) > THEME.likeness)
    addScores(prior, closenessTo(`${one} ${other}`), THEME.weight);
}

/** A few thousand places that, with their raised scores, weigh as the whole shelf does. */
function sampleOf(prior: Scores): { sample: Uint32Array; scores: Scores } {
  let carried = 0;
  const sample = placesWhere(allPlaces(), (place) => {
    carried += Math.min(SAMPLED_WEIGHT, Math.exp(prior[place] as number));
    if (carried < SAMPLED_WEIGHT) return false;
    carried -= SAMPLED_WEIGHT;
    return true;
  });
  const scores = prior.slice();
  for (const place of sample) scores[place] = Math.max(scores[place] as number, Math.log(SAMPLED_WEIGHT));
  return { sample, scores };
}

/**
 * A constraint that the examples would rarely obey by chance is believed. Each is judged among the
 * entries that obey the stronger ones, so that none counts twice; but one that would have explained
 * the examples by itself keeps some weight, in case the strongest is the coincidence.
 */
function weigh(constraints: readonly Constraint[], cases: readonly Case[], prior: Scores): Weighed[] {
  if (cases.length === 0) return constraints.map((constraint) => ({ constraint, bonus: BONUS.unproven }));
  const { sample, scores } = sampleOf(prior);
  const narrow = (pools: readonly Uint32Array[], constraint: Constraint): Uint32Array[] =>
    cases.map(({ question }, at) => obeying(pools[at] as Uint32Array, constraint, question));
  const weightOf = (pools: readonly Uint32Array[]): number =>
    pools.reduce((product, places) => product * (massOf(scores, places) + SAMPLED_WEIGHT / 3), 1);
  let pools = cases.map(() => sample);
  const whole = weightOf(pools);
  return constraints
    .map((constraint) => ({
      constraint,
      alone: (constraint.odds * whole) / weightOf(narrow(pools, constraint)),
    }))
    .sort((one, other) => other.alone - one.alone)
    .flatMap(({ constraint, alone }) => {
      const narrowed = narrow(pools, constraint);
      const chance = weightOf(narrowed) / weightOf(pools);
      const odds = Math.min(MAX_ODDS, constraint.odds / chance);
      if (odds > 1) pools = narrowed;
      const asRival = constraint.isKeyed ? Math.min(BONUS.mostForRival, Math.log(alone / 10) / 2) : 0;
      const bonus = Math.max(asRival, Math.log(1 + odds / chance ** (1 / cases.length)));
      return bonus > BONUS.faint ? [{ constraint, bonus }] : [];
    });
}
