import type { Case } from "./constraints.ts";
import { definedBy } from "./definition.ts";
import { ASSOCIATIONS } from "./partners.ts";
import { clueReadingsOf, type Reading, segmentsOf } from "./reading.ts";
import { addScores, massOf, type Scores } from "./scores.ts";
import { placeOf } from "./shelf.ts";
import type { Term } from "./term.ts";

/** Something about a question that makes some answers likelier, and rules out none. */
export interface Evidence {
  weight: number;
  addTo(scores: Scores, question: string, weight: number): void;
  /** Completes a sentence that begins with the answer. */
  explain(question: string, answer: Term): string;
}

type Source = Omit<Evidence, "weight">;

/** Evidence is tried at less than full strength, so that one poor example does not condemn it. */
const TRIAL_WEIGHT = 0.6;
/** Mean gains, as logarithms, at which a definition or an association is believed. */
const GAINS = { clear: 1.2, faint: 0.2, misleading: -1, rival: 1, association: 1.3, associationInProse: 3 };

export function evidenceFor(
  cases: readonly Case[],
  rule: string,
  prior: Scores,
  expected?: Reading,
): Evidence[] {
  const before = massOf(prior);
  const gainOf = ({ addTo }: Source): number => {
    const gains = cases.flatMap(({ question, answer }) => {
      const place = placeOf(answer);
      if (place === undefined) return [];
      const scores = prior.slice();
      addTo(scores, question, TRIAL_WEIGHT);
      const rise = (scores[place] as number) - (prior[place] as number);
      return [rise === 0 ? GAINS.misleading : rise - Math.log(massOf(scores) / before)];
    });
    return gains.reduce((sum, gain) => sum + gain, 0) / Math.max(1, gains.length);
  };
  const questions = cases.map(({ question }) => question);
  const isProse = questions.some((question) => /[a-z] [a-z]/.test(question)) || /defin|clue/.test(rule);
  const defined = definitions(questions, rule, expected, isProse, gainOf);
  const associated = association(rule, isProse, gainOf);
  if (!defined[0] || !associated[0] || gainOf(defined[0]) > gainOf(associated[0]))
    return [...defined, ...associated];
  // Words that go together are also close in meaning, which must not be mistaken for a definition.
  return [...defined.map((each) => ({ ...each, weight: each.weight / 3, explain: () => "" })), ...associated];
}

const ONE_FOR_BOTH =
  /(?:fits?|answers?|means?|match(?:es)?|satisf\w+) (?:them )?(?:both|each)|two meanings|(?:same|single) word/i;

/** An answer that has two definitions must fit the worse one too. */
const DOUBLE_DEFINITION: Source = {
  addTo(scores, question, weight) {
    const [first = question, second = question] = segmentsOf(question);
    const [one, other] = [definedBy(first), definedBy(second)];
    const worse = one.map((odds, place) => Math.min(odds, other[place] as number));
    for (const odds of [one, other, worse]) addScores(scores, odds, weight / 2);
  },
  explain: () => "fits both clues",
};

function definitions(
  questions: readonly string[],
  rule: string,
  expected: Reading | undefined,
  isProse: boolean,
  gainOf: (source: Source) => number,
): Evidence[] {
  const readings = clueReadingsOf(questions);
  const sources = readings.map(
    (read): Source => ({
      addTo: (scores, question, weight) => addScores(scores, definedBy(read(question) || question), weight),
      explain: (question) => `fits “${(read(question) || question).trim()}”`,
    }),
  );
  const hasTwoClues =
    !expected &&
    questions.length > 0 &&
    questions.every(
      (question) => segmentsOf(question).length === 2 && /[;/,|&.–—-]| (?:and|or) /.test(question),
    );
  const favourOf = (source: Source, index: number): number => {
    if (source === DOUBLE_DEFINITION) return ONE_FOR_BOTH.test(rule) ? 3 : 0;
    if (expected) return readings[index] === expected ? 0.8 : 0;
    return index === 0 || hasTwoClues ? 0 : -0.6;
  };
  const [chosen, rival] = [...sources, ...(hasTwoClues ? [DOUBLE_DEFINITION] : [])]
    .map((source, index) => ({ source, gain: gainOf(source) + favourOf(source, index) }))
    .sort((one, other) => other.gain - one.gain);
  if (!chosen || (!isProse && chosen.gain < GAINS.faint)) return [];
  const weight = chosen.gain > GAINS.clear ? 1 : chosen.gain > GAINS.misleading ? 0.7 : 0.15;
  const explain = weight > 0.5 ? chosen.source.explain : (): string => "";
  if (!rival || chosen.gain - rival.gain > GAINS.rival) return [{ ...chosen.source, explain, weight }];
  return [
    { ...chosen.source, explain, weight: 0.65 * weight },
    { ...rival.source, explain: () => "", weight: 0.45 * weight },
  ];
}

function association(rule: string, isProse: boolean, gainOf: (source: Source) => number): Evidence[] {
  const [chosen] = ASSOCIATIONS.map(({ name, cue, cueGain = 1, boostsFor }) => {
    const source: Source = {
      addTo(scores, question, weight) {
        for (const [place, odds] of boostsFor(question)) (scores[place] as number) += weight * odds;
      },
      explain: (question, { place }) => (boostsFor(question).has(place ?? -1) ? name : ""),
    };
    return { source, gain: gainOf(source) + (cue.test(rule.toLowerCase()) ? cueGain : -1) };
  }).sort((one, other) => other.gain - one.gain);
  const needed = isProse ? GAINS.associationInProse : GAINS.association;
  return chosen && chosen.gain > needed ? [{ ...chosen.source, weight: 1.4 }] : [];
}
