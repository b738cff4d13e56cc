import { lemmasOf } from "../../../lexicon/words.ts";
import type { Knowledge } from "./levels.ts";
import { COMMON_OPERATIONS, type Operation, operationsBetween, type Test } from "./operations.ts";
import { capitalsIn, KEY_READINGS } from "./reading.ts";
import { isPhrase, isSmallWord, mainWordsOf, reversed, type Term, wordsIn, wordsOf } from "./term.ts";

/** A worked example, or one half of one. */
export interface Case {
  question: string;
  answer: Term;
}

/** Something that may be true of every answer in a game. */
export interface Constraint {
  /** The odds that the game means it, from the rule's words alone. */
  odds: number;
  testFor(question: string): Test;
  /** Completes a sentence that begins with the answer. */
  explain(question: string, answer: Term): string;
}

const ODDS = { lettersNamed: 30, cued: 0.5, uncued: 0.01, lettersUnnamed: 0.0002 };
const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

function namesLetters(rule: string, letters: string): boolean {
  const named = capitalsIn(rule.replace(/\b([A-Z])-(?=[A-Z]\b)/g, "$1")).concat(capitalsIn(rule).join(""));
  const quoted = rule.match(/(?<=["“'‘]-?)\w+(?=-?[.,]?["”'’])/g) ?? [];
  return [...named, ...quoted].some((text) => text.toLowerCase() === letters);
}

export function oddsOf({ cue, letters, rarity }: Omit<Operation, "name" | "from">, rule: string): number {
  const isCued = cue.test(rule.toLowerCase());
  if (letters === undefined) return (isCued ? ODDS.cued : ODDS.uncued) / rarity;
  return (isCued && namesLetters(rule, letters) ? ODDS.lettersNamed : ODDS.lettersUnnamed) / rarity;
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

/** What answers may have in common whatever the question, as read off one of them. */
function shapes(model: Term, rule: string): Constraint[] {
  const shape = (name: string, odds: number, test: Test): Constraint => ({
    odds,
    testFor: () => test,
    explain: () => name,
  });
  const cued = (cue: RegExp, rarity = 1): number => oddsOf({ cue, rarity }, rule);
  const named = (letters: string, cue: RegExp): number => oddsOf({ cue, letters, rarity: 1 }, rule);
  const { letters } = model;
  const size = letters.length;
  const words = mainWordsOf(model);
  const frameOf = (term: Term): string =>
    wordsOf(term)
      .map((word) => (isSmallWord(word) ? word : "_"))
      .join(" ");
  const initialsOf = (term: Term): string =>
    mainWordsOf(term)
      .map((word) => word[0])
      .join("");
  const [frame, initials] = [frameOf(model), initialsOf(model)];
  const found = [
    shape("", 3, (term) => isPhrase(term) === isPhrase(model)),
    shape("", cued(/plural/, 0.1), (term) => lemmasOf(term.text).length > 0 && term.text.endsWith("s")),
    shape(
      `has ${size} letters`,
      new RegExp(`\\b(?:${size}|${NUMBERS[size]})[- ]letter`, "i").test(rule) ? 20 : 0.002,
      (term) => term.letters.length === size,
    ),
    shape(
      "is a palindrome",
      cued(/palindrom|forward and backward/),
      (term) => term.letters === reversed(term.letters),
    ),
    shape("has a double letter", cued(/doubled? (?:letter|vowel|consonant)/, 0.2), (term) =>
      /(.)\1/.test(term.letters),
    ),
    shape("has two double letters", cued(/double|pairs/), (term) => /(.)\1.*(.)\2/.test(term.letters)),
    shape("ends as it begins", cued(/same (?:\w+ )?letter/, 0.5), (term) => /^(.).*\1$/.test(term.letters)),
    shape("ends as it begins", cued(/same (?:two|pair)/, 0.5), (term) => /^(..).*\1$/.test(term.letters)),
    shape("has just one vowel", cued(/vowel/), (term) => new Set(term.letters.match(/[aeiou]/g)).size === 1),
  ];
  if (isPhrase(model)) {
    found.push(
      shape("", 1, (term) => isPhrase(term) && frameOf(term) === frame),
      shape("alliterates", cued(/same letter|alliterat/, 0.2), (term) => /^(.)\1+$/.test(initialsOf(term))),
      shape(
        `has the initials ${initials.toUpperCase()}`,
        named(initials, /(?:)/),
        (term) => term.letters.includes(initials.charAt(0)) && initialsOf(term) === initials,
      ),
    );
    for (const [at, word] of words.entries()) {
      for (const start of [1, 2, 3].map((length) => word.slice(0, length))) {
        found.push(
          shape(
            `has a word that begins with ${start.toUpperCase()}`,
            named(start, /start|begin/) / 2,
            (term) => term.letters.includes(start) && mainWordsOf(term)[at]?.startsWith(start) === true,
          ),
        );
      }
    }
  }
  for (let length = 1; length <= Math.min(size, 5); length++) {
    const [start, end] = [letters.slice(0, length), letters.slice(-length)];
    found.push(
      shape(`begins with ${start.toUpperCase()}`, named(start, /start|begin|first|initial/), (term) =>
        term.letters.startsWith(start),
      ),
      shape(`ends with ${end.toUpperCase()}`, named(end, /\bend|last|final|finish/), (term) =>
        term.letters.endsWith(end),
      ),
    );
    for (let at = 0; at + length <= size; at++) {
      const inner = letters.slice(at, at + length);
      if (letters.indexOf(inner) < at) continue;
      found.push(
        shape(`holds ${inner.toUpperCase()}`, named(inner, /(?:)/) / 4, (term) =>
          term.letters.includes(inner),
        ),
      );
    }
  }
  return found;
}

const MAX_GAPS = 12;

function patternTest(question: string, gap: string): Test {
  const token = question
    .match(/[A-Z_?*][A-Z_?* .-]*(?![a-z])/g)
    ?.find((text) => /[_?*]/.test(text) && /[A-Z]/.test(text));
  const letters = token?.toLowerCase().replace(/[ .-]/g, "");
  if (!letters) return () => false;
  const source = gap === "." ? letters.replace(/[_?*]/g, gap) : letters.replace(/[_?*]+/g, gap);
  if (gap !== "." && source.split(gap).length > MAX_GAPS) return () => false;
  const pattern = new RegExp(`^${source}$`);
  return (term) => pattern.test(term.letters);
}

const FROM_QUESTION: readonly Constraint[] = [
  { odds: 5, testFor: (question) => patternTest(question, "."), explain: () => "fits the blanks" },
  { odds: 1, testFor: (question) => patternTest(question, ".+"), explain: () => "fits the blanks" },
  {
    odds: 2,
    testFor(question) {
      const counts = (question.match(/\d+/g) ?? []).map(Number);
      const total = counts.reduce((sum, count) => sum + count, 0);
      return ({ letters }) => letters.length === total || counts.includes(letters.length);
    },
    explain: (_, { letters }) => `has ${letters.length} letters`,
  },
  {
    odds: 20,
    testFor(question) {
      const given = new Set(wordsIn(question).flatMap((word) => [word, ...lemmasOf(word), `${word}s`]));
      return ({ text }) => !given.has(text);
    },
    explain: () => "",
  },
];
