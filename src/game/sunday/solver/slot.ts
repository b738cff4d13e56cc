import { similarity } from "../../../lexicon/vectors.ts";
import { categoryOf } from "./categories.ts";
import { closenessTo } from "./closeness.ts";
import { type Case, constraintsOn } from "./constraints.ts";
import { evidenceFor } from "./evidence.ts";
import type { Knowledge } from "./levels.ts";
import { type Ranking, rank } from "./ranking.ts";
import type { Reading } from "./reading.ts";
import { priorOf, type Signal } from "./scores.ts";
import { countAsFamiliarAs } from "./shelf.ts";
import type { Term } from "./term.ts";
import { weigh } from "./weighing.ts";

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
  rank(question: string, count: number): Ranking;
  /** Each completes a sentence that begins with the answer. */
  reasons(question: string, answer: Term): string[];
}

const THEME = { likeness: 0.4, weight: 0.4 };
const BONUS_WORTH_SAYING = 2;

export function learnSlot(
  cases: readonly Case[],
  { rule, knowledge, expected }: Lesson,
  category = categoryOf(
    rule,
    cases.map(({ answer }) => answer),
  ),
): Slot {
  const prior = priorOf(category, category ? undefined : themeOf(cases));
  const evidence = evidenceFor(cases, rule, prior, expected);
  const constraints = weigh(constraintsOn(cases, rule, knowledge), cases, prior);
  const known = countAsFamiliarAs(knowledge.leastFamiliarity);
  return {
    rank(question, count) {
      const signals = evidence.map(({ signalFor, weight }) => ({ signal: signalFor(question), weight }));
      const tests = constraints.map(({ constraint, ...weighed }) => ({
        ...weighed,
        test: constraint.testFor(question),
      }));
      return rank({ prior, signals, tests, known }, count);
    },
    reasons(question, answer) {
      const obeyed = constraints.filter(
        ({ constraint, bonus }) => bonus > BONUS_WORTH_SAYING && constraint.testFor(question)(answer),
      );
      return [
        category?.members.has(answer.place ?? -1) ? `is ${category.name}` : "",
        ...evidence.map(({ explain }) => explain(question, answer)),
        obeyed.map(({ constraint }) => constraint.explain(question, answer)).find(Boolean) ?? "",
      ].filter(Boolean);
    },
  };
}

/** Answers that are close in meaning hint at a theme that no list names. */
function themeOf(cases: readonly Case[]): Signal["at"] | undefined {
  const [one, other] = cases.map(({ answer }) => answer.text);
  if (!one || !other || similarity(one, other) <= THEME.likeness) return undefined;
  const closeness = closenessTo(`${one} ${other}`);
  return (place) => THEME.weight * closeness(place);
}
