import { type Category, categoryOf } from "./categories.ts";
import { type Case, type Constraint, constraintsOn } from "./constraints.ts";
import { definedBy } from "./definition.ts";
import type { Knowledge } from "./levels.ts";
import { ASSOCIATIONS } from "./partners.ts";
import { CLUE_READINGS, type Reading } from "./reading.ts";
import { entryAt, placeOf, shelf } from "./shelf.ts";
import { type Term, wordsIn } from "./term.ts";

/** What a game shows of itself. */
export interface Lesson {
  rule: string;
  knowledge: Knowledge;
}

export interface Scored {
  term: Term;
  /** The logarithm of its probability. */
  score: number;
}

/** What the examples teach about one answer, or about one half of a two-part answer. */
export interface Slot {
  /** The likeliest entries, best first. */
  rank(question: string, count: number): Scored[];
  /** Each completes a sentence that begins with the answer. */
  reasons(question: string, answer: Term): string[];
}

interface Evidence {
  weight: number;
  /** Adds its log-odds, times `weight`, to each entry's score. */
  addTo(scores: Float32Array, question: string, weight: number): void;
  explain(question: string, answer: Term): string;
}

const FAMILIARITY_WEIGHT = 1.1;
const CATEGORY_ODDS = 10;
const MAX_ODDS = 1000;
/** A constraint worth this much leaves the entries that fail it no chance. */
const DECISIVE = 9;
const SAMPLE_STEP = 37;

export function learnSlot(
  cases: readonly Case[],
  lesson: Lesson,
  category = categoryOf(
    lesson.rule,
    cases.map(({ answer }) => answer),
  ),
): Slot {
  const prior = priorOf(category);
  const evidence = [...learnDefinition(cases, prior), ...learnAssociation(cases, lesson.rule, prior)];
  const constraints = weigh(constraintsOn(cases, lesson.rule, lesson.knowledge), cases, prior);
  const { familiarity } = shelf();
  const known = allPlaces().filter(
    (place) => (familiarity[place] as number) >= lesson.knowledge.leastFamiliarity,
  );
  return {
    rank(question, count) {
      const scores = prior.slice();
      for (const { addTo, weight } of evidence) addTo(scores, question, weight);
      let places = known;
      for (const { constraint, bonus } of constraints) {
        const passing = obeying(places, constraint, question);
        for (const place of passing) (scores[place] as number) += bonus;
        if (bonus >= DECISIVE && passing.length > 0) places = passing;
      }
      return best(scores, places, count);
    },
    reasons(question, answer) {
      const obeyed = constraints.filter(
        ({ constraint, bonus }) => bonus > 2 && constraint.testFor(question)(answer),
      );
      const reasons = [
        category?.members.has(answer.place ?? -1) ? `is ${category.name}` : "",
        ...evidence.map(({ explain }) => explain(question, answer)),
        ...obeyed.slice(0, 2).map(({ constraint }) => constraint.explain(question, answer)),
      ];
      return [...new Set(reasons.filter(Boolean))];
    },
  };
}

function allPlaces(): Uint32Array {
  return new Uint32Array(shelf().entries.length).map((_, place) => place);
}

function obeying(places: Uint32Array, constraint: Constraint, question: string): Uint32Array {
  const test = constraint.testFor(question);
  const { entries } = shelf();
  const passing = new Uint32Array(places.length);
  let count = 0;
  for (const place of places) if (test(entries[place] as Term)) passing[count++] = place;
  return passing.subarray(0, count);
}

export function priorOf(category: Category | undefined): Float32Array {
  const prior = shelf().familiarity.map((level) => level * FAMILIARITY_WEIGHT);
  for (const [place, fit] of category?.members ?? []) (prior[place] as number) += CATEGORY_ODDS * fit;
  return prior;
}

function massOf(scores: Float32Array, places?: Uint32Array): number {
  let mass = 0;
  if (places) for (const place of places) mass += Math.exp(scores[place] as number);
  else for (const score of scores) mass += Math.exp(score);
  return mass;
}

export function best(scores: Float32Array, places: Uint32Array | undefined, count: number): Scored[] {
  const among = places ?? allPlaces();
  const total = Math.log(massOf(scores, among));
  // Sorting every entry is slow, so a sample says which scores are too low to matter.
  const sample = Float32Array.from(
    { length: among.length / SAMPLE_STEP },
    (_, at) => scores[among[at * SAMPLE_STEP] as number] as number,
  ).sort();
  const least = sample.at(-Math.ceil(8 + (1.5 * count) / SAMPLE_STEP)) ?? Number.NEGATIVE_INFINITY;
  const kept: Scored[] = [];
  for (const place of among) {
    const score = scores[place] as number;
    if (score >= least) kept.push({ term: entryAt(place), score: score - total });
  }
  return kept.sort((one, other) => other.score - one.score).slice(0, count);
}

/** How much likelier the evidence makes each case's answer, as a mean logarithm. */
function gainOf({ addTo }: Pick<Evidence, "addTo">, cases: readonly Case[], prior: Float32Array): number {
  const before = massOf(prior);
  const gains = cases.flatMap(({ question, answer }) => {
    const place = placeOf(answer);
    if (place === undefined) return [];
    const scores = prior.slice();
    addTo(scores, question, 0.6);
    return [(scores[place] as number) - (prior[place] as number) - Math.log(massOf(scores) / before)];
  });
  return gains.reduce((sum, gain) => sum + gain, 0) / Math.max(1, gains.length);
}

/** The readings that give a clue in every case, without those that repeat an earlier one. */
export function clueReadingsOf(questions: readonly string[]): Reading[] {
  const cluesOf = (read: Reading): string[] => questions.map((question) => wordsIn(read(question)).join(" "));
  return CLUE_READINGS.filter(
    (read, index) =>
      cluesOf(read).every(Boolean) &&
      CLUE_READINGS.findIndex((other) => `${cluesOf(other)}` === `${cluesOf(read)}`) === index,
  );
}

function learnDefinition(cases: readonly Case[], prior: Float32Array): Evidence[] {
  const options = clueReadingsOf(cases.map(({ question }) => question)).map((read, index) => {
    const addTo: Evidence["addTo"] = (scores, question, weight) => {
      const odds = definedBy(read(question) || question);
      for (let place = 0; place < scores.length; place++)
        (scores[place] as number) += weight * (odds[place] as number);
    };
    return { read, addTo, gain: gainOf({ addTo }, cases, prior) - (index === 0 ? 0 : 0.3) };
  });
  const [chosen] = options.sort((one, other) => other.gain - one.gain);
  if (!chosen) return [];
  const isProse = cases.every(({ question }) => /[a-z] [a-z]/.test(chosen.read(question)));
  const weight = chosen.gain > 1.2 ? 1 : chosen.gain > (isProse ? -1 : 0.2) ? 0.6 : isProse ? 0.15 : 0;
  const explain = (question: string): string =>
    weight > 0.5 ? `fits “${(chosen.read(question) || question).trim()}”` : "";
  return weight > 0 ? [{ weight, addTo: chosen.addTo, explain }] : [];
}

function learnAssociation(cases: readonly Case[], rule: string, prior: Float32Array): Evidence[] {
  const options = ASSOCIATIONS.map(({ name, cue, boostsFor }) => {
    const addTo: Evidence["addTo"] = (scores, question, weight) => {
      for (const [place, odds] of boostsFor(question)) (scores[place] as number) += weight * odds;
    };
    const explain: Evidence["explain"] = (question, { place }) =>
      boostsFor(question).has(place ?? -1) ? name : "";
    const isCued = cue.test(rule.toLowerCase());
    return { weight: 1.4, addTo, explain, gain: gainOf({ addTo }, cases, prior) + (isCued ? 1 : -1) };
  });
  return options
    .sort((one, other) => other.gain - one.gain)
    .slice(0, 1)
    .filter(({ gain }) => gain > (cases.length > 0 ? 1.3 : 0));
}

/**
 * Gives each constraint its log-odds. One that the examples would rarely obey by chance is believed,
 * and each is judged among the entries that obey the stronger ones, so that none counts twice.
 */
function weigh(
  constraints: readonly Constraint[],
  cases: readonly Case[],
  prior: Float32Array,
): { constraint: Constraint; bonus: number }[] {
  if (cases.length === 0) return constraints.map((constraint) => ({ constraint, bonus: DECISIVE - 1 }));
  const everything = allPlaces();
  const sample = everything.filter((place) => place % SAMPLE_STEP === 0);
  const promiseOf = (constraint: Constraint): number =>
    cases.reduce(
      (odds, { question }) => (odds * sample.length) / (obeying(sample, constraint, question).length + 0.5),
      constraint.odds,
    );
  const ordered = constraints
    .map((constraint) => ({ constraint, promise: promiseOf(constraint) }))
    .filter(({ promise }) => promise > 0.1)
    .sort((one, other) => other.promise - one.promise);
  let pools = cases.map(() => everything);
  return ordered.flatMap(({ constraint }) => {
    const narrowed = cases.map(({ question }, at) => obeying(pools[at] as Uint32Array, constraint, question));
    const chances = narrowed.map(
      (places, at) => (massOf(prior, places) + 10) / (massOf(prior, pools[at]) + 10),
    );
    const chance = chances.reduce((product, each) => product * each, 1);
    const odds = Math.min(MAX_ODDS, constraint.odds / chance);
    if (odds > 1) pools = narrowed;
    const bonus = Math.log(1 + odds / chance ** (1 / cases.length));
    return bonus > 0.15 ? [{ constraint, bonus }] : [];
  });
}
