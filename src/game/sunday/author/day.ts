import { isOffensive } from "../../../lexicon/offensive.ts";
import { daysSinceUse, type History } from "../../author.ts";
import type { Random } from "../../random.ts";
import { spellingOf } from "../../spelling.ts";
import { tidyAnswer } from "../answer.ts";
import { MAX_ANSWERS, type SundayPuzzle } from "../puzzle.ts";
import { announce } from "./host.ts";
import { answersTo, type Draft, type Rule } from "./mechanism.ts";

const QUESTIONS = 5;
const EXAMPLES = 2;

/** Days that must pass before a question is asked again. */
const QUESTION_REST = 365;
/** Days before a worked example may be asked as a question. */
const EXAMPLE_REST = 90;
/** Days before an answer, of a question or an example, is seen again. */
const ANSWER_REST = 14;

interface Item extends Draft {
  /** The draft's own answer first. */
  answers: string[];
}

export interface Day {
  examples: Item[];
  /** From easy to hard. */
  questions: Item[];
}

const questionKey = ({ question }: Draft): string => `question:${spellingOf(question)}`;
const exampleKey = ({ question }: Draft): string => `example:${spellingOf(question)}`;
const answerKey = (answer: string): string => `answer:${spellingOf(answer)}`;

export function keysOf({ examples, questions }: Day): string[] {
  const answers = [...examples, ...questions].map(({ answer }) => answerKey(answer));
  return [...questions.map(questionKey), ...examples.map(exampleKey), ...answers];
}

/** A day in which nothing comes back early, if the drafts allow one. */
export function composeFresh(
  rule: Rule,
  drafts: readonly Draft[],
  history: History,
  random: Random,
): Day | undefined {
  const rested = (key: string, days: number): boolean => daysSinceUse(history, key) > days;
  const showable = drafts.filter(({ answer }) => rested(answerKey(answer), ANSWER_REST));
  const askable = showable.filter(
    (draft) => rested(questionKey(draft), QUESTION_REST) && rested(exampleKey(draft), EXAMPLE_REST),
  );
  if (answerCount(askable) < QUESTIONS || answerCount(showable) < QUESTIONS + EXAMPLES) return undefined;
  // Drafts that cannot be asked anyway make the cheapest examples.
  const isAskable = new Set(askable);
  const forExamples = easierFirst(showable, random).sort(
    (a, b) => Number(isAskable.has(a)) - Number(isAskable.has(b)),
  );
  return compose(rule, acrossDifficulty(askable, random), forExamples);
}

/** A day of the questions that have rested longest. */
export function composeRested(
  rule: Rule,
  drafts: readonly Draft[],
  history: History,
  random: Random,
): Day | undefined {
  if (answerCount(drafts) < QUESTIONS + EXAMPLES) return undefined;
  const rest = (draft: Draft): number =>
    Math.min(daysSinceUse(history, questionKey(draft)), Number.MAX_VALUE);
  const longestFirst = random.shuffled(drafts).sort((a, b) => rest(b) - rest(a));
  return compose(rule, Array(QUESTIONS).fill(longestFirst), longestFirst);
}

function answerCount(drafts: readonly Draft[]): number {
  return new Set(drafts.map(({ answer }) => answer)).size;
}

/** For each question, the drafts of its band of difficulty and then all the others. */
function acrossDifficulty(drafts: readonly Draft[], random: Random): Draft[][] {
  const sorted = drafts.toSorted((a, b) => a.difficulty - b.difficulty);
  const others = random.shuffled(drafts);
  const edge = (band: number): number => Math.round((band * sorted.length) / QUESTIONS);
  return Array.from({ length: QUESTIONS }, (_, band) => [
    ...random.shuffled(sorted.slice(edge(band), edge(band + 1))),
    ...others,
  ]);
}

function easierFirst(drafts: readonly Draft[], random: Random): Draft[] {
  const sorted = drafts.toSorted((a, b) => a.difficulty - b.difficulty);
  const half = Math.ceil(sorted.length / 2);
  return [...random.shuffled(sorted.slice(0, half)), ...sorted.slice(half)];
}

function compose(rule: Rule, forQuestions: Draft[][], forExamples: Draft[]): Day | undefined {
  const chosen: Item[] = [];
  for (const choices of [...forQuestions, ...Array<Draft[]>(EXAMPLES).fill(forExamples)]) {
    const item = firstSuitable(rule, choices, chosen);
    if (!item) return undefined;
    chosen.push(item);
  }
  return {
    questions: chosen.slice(0, QUESTIONS).sort((a, b) => a.difficulty - b.difficulty),
    examples: chosen.slice(QUESTIONS),
  };
}

function firstSuitable(rule: Rule, choices: readonly Draft[], chosen: readonly Item[]): Item | undefined {
  for (const draft of choices) {
    if (chosen.some((other) => isAlike(draft, other))) continue;
    const verified = answersTo(rule, draft.question).filter((answer) => !isOffensive(answer));
    if (!verified.includes(draft.answer) || verified.length > MAX_ANSWERS) continue;
    const item = { ...draft, answers: [...new Set([draft.answer, ...verified])] };
    const spoiled =
      givesAway([item.question, ...rule.wordings], item) ||
      chosen.some((other) => givesAway(shownBy(other), item) || givesAway(shownBy(item), other));
    if (!spoiled && !rule.isTooOpen?.(draft.question)) return item;
  }
  return undefined;
}

/** They share a word that is played on, which is any in capitals but the joints of a phrase. */
function isAlike(one: Draft, other: Draft): boolean {
  const played = ({ question, answer }: Draft): string[] =>
    `${question} ${answer}`.match(/\b(?!AND\b|THE\b|FOR\b)[A-Z]{3,}/g) ?? [];
  return one.question === other.question || played(one).some((word) => played(other).includes(word));
}

function shownBy({ question, answer }: Item): string[] {
  return [question, answer];
}

/** Whether a right answer, or half of a pair, stands in plain words in the texts. */
function givesAway(texts: readonly string[], { answers }: Item): boolean {
  const words = ` ${tidyAnswer(texts.join(" "))} `;
  return answers
    .flatMap((answer) => answer.split(", "))
    .some((part) => words.includes(` ${tidyAnswer(part)} `));
}

export function makePuzzle(
  mechanism: string,
  rule: Rule,
  { examples, questions }: Day,
  random: Random,
): SundayPuzzle {
  return {
    game: "sunday",
    mechanism,
    rule: announce(rule, random),
    ...(rule.givenLetters && { givenLetters: rule.givenLetters }),
    examples: examples.map(({ question, answer }) => ({ question, answer })),
    questions: questions.map(({ question, answer, answers }) => ({
      question,
      answers,
      explanation: rule.explain(question, answer),
      ...(rule.unordered && { unordered: true }),
    })),
  };
}
