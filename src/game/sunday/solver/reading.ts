import { makeTerm, type Term, wordsIn } from "./term.ts";

export const BLANK = /_+(?: _+)*|\.{3}|…/g;
const CAPITALS = /\b[A-Z]+\b(?![a-z'’])/g;
const BREAK = /[,;:/|()[\]+=→&?]|\s[-–—]+>?\s|[–—]|\.{3}|…|(?<=[a-z]{2})\.\s/;
const INSTRUCTION = /\([^()]*(?:\b[A-Z]+\b|\d)[^()]*\)/g;
const PADDING = /^(?:and|to get|to make|becomes?)\s/i;

/** A way to pick from a question the text that matters. It gives "" where it does not apply. */
export type Reading = (question: string) => string;

export function capitalsIn(text: string): string[] {
  const hasProse = /[a-z]/.test(text);
  // "A bird" and "I spy" begin with words, not with letters to play with.
  const rest = hasProse ? text.replace(/(?<=^|[.:;,/] )[AI] (?=[a-z])|U\.S\./g, "") : text;
  return rest.match(CAPITALS) ?? [];
}

function proseOf(question: string): string {
  return /[a-z]/.test(question)
    ? question.replace(INSTRUCTION, "").replace(/\b[A-Z]+\b(?![a-z'’])/g, "")
    : "";
}

export function segmentsOf(question: string): string[] {
  const split = (at: RegExp): string[] =>
    question
      .replace(INSTRUCTION, "")
      .split(at)
      .map((segment) => segment.trim().replace(PADDING, ""))
      .filter((segment) => /[a-z]/i.test(segment));
  const ways = [
    split(/[;/|→]|\s[-–—]+>?\s/),
    split(BREAK),
    split(/\s(?:and|to get|to make|becomes|to|or)\s/),
  ];
  return ways.find((segments) => segments.length > 1) ?? [];
}

function halfOf(question: string, half: 0 | 1): string {
  const words = wordsIn(question).filter((word) => !/^(?:a|an|the)$/.test(word));
  if (words.length < 2 || words.length > 8) return "";
  const middle = Math.floor(words.length / 2);
  return (half === 0 ? words.slice(0, middle) : words.slice(middle)).join(" ");
}

const whole: Reading = (question) => question;
const firstPart: Reading = (question) => segmentsOf(question)[0] ?? halfOf(question, 0);
const secondPart: Reading = (question) => segmentsOf(question)[1] ?? halfOf(question, 1);
const lastPart: Reading = (question) => segmentsOf(question).at(-1) ?? halfOf(question, 1);
const capitals: Reading = (question) => capitalsIn(question).join(" ");

/** Where a definition may stand. */
const CLUE_READINGS: readonly Reading[] = [proseOf, whole, firstPart, lastPart, secondPart, capitals];

const KEY_TEXTS: readonly Reading[] = [
  capitals,
  whole,
  firstPart,
  lastPart,
  (question) => capitalsIn(question)[0] ?? wordsIn(question)[0] ?? "",
  (question) => capitalsIn(question).at(-1) ?? wordsIn(question).at(-1) ?? "",
  (question) => /["“]([^"”]+)["”]/.exec(question)?.[1] ?? "",
  (question) => {
    const [first = "", ...others] = capitalsIn(question);
    return others.length > 0
      ? [...others.join("")].reduce((left, letter) => left.replace(letter, ""), first)
      : "";
  },
];

/** Where the letters to play with may stand. Where a reading gives several keys, any one will do. */
export const KEY_READINGS: readonly ((question: string) => Term[])[] = [
  ...KEY_TEXTS.map((read) => (question: string) => [makeTerm(read(question))].filter(({ text }) => text)),
  (question) =>
    wordsIn(question)
      .filter((word) => word.length > 2)
      .map(makeTerm),
];

/** The readings that give a clue in every question, without those that repeat an earlier one. */
export function clueReadingsOf(questions: readonly string[]): Reading[] {
  const clues = CLUE_READINGS.map((read) => questions.map((question) => wordsIn(read(question)).join(" ")));
  const keys = clues.map(String);
  return CLUE_READINGS.filter(
    (_, at) => clues[at]?.every(Boolean) && keys.indexOf(keys[at] as string) === at,
  );
}

/** The clue for each half of an answer usually stands in the same half of the question. */
export const HALF_READINGS = [firstPart, lastPart] as const;
