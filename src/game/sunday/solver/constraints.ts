import { lemmasOf } from "../../../lexicon/words.ts";
import { ODDS, oddsOf } from "./cues.ts";
import type { Knowledge } from "./levels.ts";
import { COMMON_OPERATIONS, type Test } from "./operations.ts";
import { operationsBetween } from "./operations-between.ts";
import { KEY_READINGS } from "./reading.ts";
import { shapes } from "./shapes.ts";
import { maskOf, type Term, wordsIn } from "./term.ts";

/** A worked example, or one half of one. */
export interface Case {
  question: string;
  answer: Term;
}

/** Something that may be true of every answer in a game. */
export interface Constraint {
  /** The odds that the game means it, from the rule's words alone. */
  odds: number;
  /** It ties the answer to letters in the question. */
  isKeyed?: boolean;
  testFor(question: string): Test;
  /** Completes a sentence that begins with the answer. */
  explain(question: string, answer: Term): string;
}

/** The constraints that every case obeys. */
export function constraintsOn(cases: readonly Case[], rule: string, knowledge: Knowledge): Constraint[] {
  const [first] = cases;
  return [
    ...keyConstraints(cases, rule, knowledge),
    ...(first ? shapes(first.answer, rule) : []),
    ...FROM_QUESTION,
  ].filter((constraint) =>
    first
      ? cases.every(({ question, answer }) => constraint.testFor(question)(answer))
      : constraint.odds >= ODDS.cued,
  );
}

function keyConstraints(cases: readonly Case[], rule: string, knowledge: Knowledge): Constraint[] {
  const [first] = cases;
  const seen = new Set<string>();
  return KEY_READINGS.flatMap((keysOf) => {
    const keys = JSON.stringify(cases.map(({ question }) => keysOf(question).map(({ text }) => text)));
    if (seen.has(keys)) return [];
    seen.add(keys);
    const found = first
      ? keysOf(first.question).flatMap((key) => operationsBetween(key, first.answer))
      : COMMON_OPERATIONS;
    const operations = new Map(found.map((operation) => [operation.name, operation]));
    const keyCount = first ? keysOf(first.question).length : 1;
    return [...operations.values()].filter(knowledge.knowsOperation).map((operation) => ({
      odds: oddsOf(operation, rule) / keyCount ** 2,
      isKeyed: keyCount < 4,
      testFor(question: string): Test {
        const tests = keysOf(question).map(operation.from);
        return tests.length === 1 ? (tests[0] as Test) : (term) => tests.some((test) => test(term));
      },
      explain(question: string, answer: Term): string {
        const key = keysOf(question).find((candidate) => operation.from(candidate)(answer));
        return `${operation.name} ${key?.text.toUpperCase()}`;
      },
    }));
  });
}

const MAX_GAPS = 4;

function patternTest(question: string, gap: string): Test {
  const token = question
    .match(/[A-Z_?*][A-Z_?* .-]*(?![a-z])/g)
    ?.find((text) => /[_?*]/.test(text) && /[A-Z]/.test(text));
  const letters = token?.toLowerCase().replace(/[ .-]/g, "");
  if (!letters) return () => false;
  const source = gap === "." ? letters.replace(/[_?*]/g, gap) : letters.replace(/[_?*]+/g, gap);
  if (gap !== "." && source.split(gap).length > MAX_GAPS) return () => false;
  const pattern = new RegExp(`^${source}$`);
  const mask = maskOf(letters);
  return (term) => (mask & ~term.mask) === 0 && pattern.test(term.letters);
}

const FROM_QUESTION: readonly Constraint[] = [
  { odds: 5, testFor: (question) => patternTest(question, "."), explain: () => "fits the blanks" },
  { odds: 1, testFor: (question) => patternTest(question, ".+"), explain: () => "fits the blanks" },
  {
    odds: 1000,
    testFor(question) {
      const counts = (question.match(/\d+/g) ?? []).map(Number);
      const total = counts.reduce((sum, count) => sum + count, 0);
      return ({ size }) => size === total || counts.includes(size);
    },
    explain: (_, { letters }) => `has ${letters.length} letters`,
  },
  {
    odds: 100,
    testFor(question) {
      const given = new Set(wordsIn(question).flatMap((word) => [word, ...lemmasOf(word), `${word}s`]));
      const masks = [...given].map(maskOf);
      return (term) => !masks.includes(term.mask) || !given.has(term.text);
    },
    explain: () => "",
  },
];
