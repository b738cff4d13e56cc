import type { Case } from "./constraints.ts";
import { definedBy } from "./definition.ts";
import { ASSOCIATIONS } from "./partners.ts";
import { clueReadingsOf, type Reading, segmentsOf } from "./reading.ts";
import { massWith, type Prior, type Signal, signalOf } from "./scores.ts";
import { placeOf } from "./shelf.ts";
import type { Term } from "./term.ts";

/** Something about a question that makes some answers likelier, and rules out none. */
export interface Evidence {
  weight: number;
  signalFor(question: string): Signal;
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
  prior: Prior,
  expected?: Reading,
): Evidence[] {
  const gains = new Map<Source["signalFor"], number>();
  const gainOf = ({ signalFor }: Source): number => {
    const gain = gains.get(signalFor) ?? meanGain(cases, prior, signalFor);
    gains.set(signalFor, gain);
    return gain;
  };
  const questions = cases.map(({ question }) => question);
  const isProse = questions.some((question) => /[a-z] [a-z]/.test(question)) || /defin|clue/.test(rule);
  const defined = definitions(questions, rule, expected, isProse, gainOf);
  const associated = association(cases, rule, isProse, gainOf);
  if (!defined[0] || !associated[0] || gainOf(defined[0]) > gainOf(associated[0]))
    return [...defined, ...associated];
  // Words that go together are also close in meaning, which must not be mistaken for a definition.
  return [...defined.map((each) => ({ ...each, weight: each.weight / 3, explain: () => "" })), ...associated];
}

/** How much likelier a signal makes the known answers, as a mean logarithm. */
function meanGain(cases: readonly Case[], prior: Prior, signalFor: Source["signalFor"]): number {
  const gains = cases.flatMap(({ question, answer }) => {
    const place = placeOf(answer);
    if (place === undefined) return [];
    const signal = signalFor(question);
    const rise = TRIAL_WEIGHT * signal.at(place);
    return [
      rise === 0 ? GAINS.misleading : rise - Math.log(massWith(prior, signal, TRIAL_WEIGHT) / prior.mass),
    ];
  });
  return gains.reduce((sum, gain) => sum + gain, 0) / Math.max(1, gains.length);
}

const ONE_FOR_BOTH =
  /(?:fits?|answers?|means?|match(?:es)?|satisf\w+) (?:them )?(?:both|each)|two meanings|(?:same|single) word/i;

/** An answer that has two definitions must fit the worse one too. */
const DOUBLE_DEFINITION: Source = {
  signalFor(question) {
    const [first = question, second = question] = segmentsOf(question);
    const [one, other] = [definedBy(first), definedBy(second)];
    return {
      at(place) {
        const odds = [one.at(place), other.at(place)] as const;
        return (odds[0] + odds[1] + Math.min(...odds)) / 2;
      },
      leads: (count) => [...one.leads(count), ...other.leads(count)],
    };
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
      signalFor: (question) => definedBy(read(question) || question),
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

function association(
  cases: readonly Case[],
  rule: string,
  isProse: boolean,
  gainOf: (source: Source) => number,
): Evidence[] {
  const possible = ASSOCIATIONS.filter(
    ({ mayFavour }) => !mayFavour || cases.some(({ question, answer }) => mayFavour(question, answer)),
  );
  const [chosen] = possible
    .map(({ name, cue, cueGain = 1, boostsFor }) => {
      const source: Source = {
        signalFor: (question) => signalOf(boostsFor(question)),
        explain: (question, { place }) => (boostsFor(question).has(place ?? -1) ? name : ""),
      };
      return { source, gain: gainOf(source) + (cue.test(rule.toLowerCase()) ? cueGain : -1) };
    })
    .sort((one, other) => other.gain - one.gain);
  const needed = isProse ? GAINS.associationInProse : GAINS.association;
  return chosen && chosen.gain > needed ? [{ ...chosen.source, weight: 1.4 }] : [];
}
