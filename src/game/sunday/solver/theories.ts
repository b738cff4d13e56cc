import { pairCount } from "../../../lexicon/phrases.ts";
import type { Example } from "../puzzle.ts";
import { categoryOfList, listsNamedIn } from "./categories.ts";
import { oddsOf } from "./constraints.ts";
import { definedBy } from "./definition.ts";
import { COMMON_OPERATIONS, type Operation, operationsBetween } from "./operations.ts";
import { KEY_READINGS } from "./reading.ts";
import { entryAt, placeOf, shelf } from "./shelf.ts";
import { best, clueReadingsOf, type Lesson, learnSlot, priorOf, type Scored, type Slot } from "./slot.ts";
import { isPhrase, mainWordsOf, makeTerm, type Term, without } from "./term.ts";

export interface Candidate {
  answer: string;
  probability: number;
  explain(): string;
}

/** One account of how a game works: it gives a question's likeliest answers, best first. */
export type Theory = (question: string) => Candidate[];

type Halves = [Term, Term];
/** The log-odds that a second half goes with a first. */
type Bond = { name: string; oddsFor(question: string, first: Term): (second: Term) => number };

const CANDIDATES = 30;
const HALF_CANDIDATES = 4000;
/** The nth first half is tried with this many second halves over n, since two long shots never win. */
const PAIR_BUDGET = 30_000;
const BOND_ODDS = 14;

function sentence(term: Term, reasons: readonly string[]): string {
  const listed = new Intl.ListFormat("en").format(reasons);
  return `${term.text.toUpperCase()} ${listed || "is my best guess"}.`;
}

export function theoriesOf(examples: readonly Example[], lesson: Lesson): Theory[] {
  const cases = examples.map(({ question, answer }) => ({ question, answer: makeTerm(answer) }));
  const slot = learnSlot(cases, lesson);
  const whole: Theory = (question) =>
    slot.rank(question, CANDIDATES).map(({ term, score }) => ({
      answer: term.text,
      probability: Math.exp(score),
      explain: () => sentence(term, slot.reasons(question, term)),
    }));
  if (examples.length === 0) return [whole];
  const hidden = lesson.knowledge.findsHiddenSteps ? throughHiddenWord(examples, slot, lesson) : [];
  return [whole, ...inTwoHalves(examples, lesson), ...hidden];
}

/** "cat, dog", "salt and pepper" and "honeymoon" each have two halves, and something between them. */
function halvesOf(answer: string): { halves: Halves; joint: string } | undefined {
  const parts = answer.split(/[,/;&→]|\s[-–—]+>?\s/).map(makeTerm);
  if (parts.length === 2) return { halves: parts as Halves, joint: ", " };
  const term = makeTerm(answer);
  if (isPhrase(term)) {
    const words = term.text.split(" ").length === 2 ? term.text.split(" ") : mainWordsOf(term);
    const [first = "", second = ""] = words;
    const joint = term.text.slice(term.text.indexOf(first) + first.length, term.text.lastIndexOf(second));
    return words.length === 2 ? { halves: [makeTerm(first), makeTerm(second)], joint } : undefined;
  }
  const familiarityOf = (text: string): number => shelf().familiarity[shelf().places.get(text) ?? -1] ?? 0;
  const [cut] = [...term.text]
    .map((_, at) => [term.text.slice(0, at), term.text.slice(at)])
    .map((texts) => ({ texts, level: Math.min(...texts.map(familiarityOf)) }))
    .filter(({ level }) => level > 2.5)
    .sort((one, other) => other.level - one.level);
  return cut && { halves: cut.texts.map(makeTerm) as Halves, joint: "" };
}

function inTwoHalves(examples: readonly Example[], lesson: Lesson): Theory[] {
  const splits = examples.flatMap(({ answer }) => halvesOf(answer) ?? []);
  if (splits.length < examples.length) return [];
  const joint = splits.find((split) => split.joint !== "")?.joint ?? "";
  const pairs = splits.map(({ halves }) => halves);
  const questions = examples.map(({ question }) => question);
  const slots = [0, 1].map((half) =>
    learnSlot(
      questions.map((question, at) => ({ question, answer: pairs[at]?.[half] as Term })),
      lesson,
    ),
  ) as [Slot, Slot];
  const bonds = [...operationBonds(pairs, lesson), ...sharedKeyBonds(questions, pairs)];
  if (joint !== ", ") bonds.push(phraseBond(joint, bonds.length > 0 ? 0.3 : 1));
  return [pairing(slots, bonds, (first, second) => first.text + joint + second.text)];
}

/** The operations that turn each first half into its second, with the narrowest first. */
function operationBonds(pairs: readonly Halves[], { rule, knowledge }: Lesson): Bond[] {
  const [first, second] = pairs[0] as Halves;
  const sample = shelf().entries.filter((_, place) => place % 11 === 0);
  const chanceOf = (operation: Operation): number =>
    pairs.reduce(
      (chance, [source]) => (chance * (sample.filter(operation.from(source)).length + 0.5)) / sample.length,
      1,
    );
  return operationsBetween(first, second)
    .filter(
      (operation) =>
        knowledge.knowsOperation(operation) && pairs.every(([source, made]) => operation.from(source)(made)),
    )
    .map((operation) => ({ operation, odds: oddsOf(operation, rule) / chanceOf(operation) }))
    .filter(({ odds }) => odds > 20)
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

/** The two halves share out the letters of the question between them. */
function sharedKeyBonds(questions: readonly string[], pairs: readonly Halves[]): Bond[] {
  return KEY_READINGS.map(
    (keysOf): Bond => ({
      name: "uses the letters left over from",
      oddsFor(question, first) {
        const key = keysOf(question)[0]?.letters ?? "";
        const rest = without(key, first.letters);
        const fits = rest.length === key.length - first.letters.length;
        return ({ letters }) =>
          fits && letters.length === rest.length && without(rest, letters) === "" ? BOND_ODDS : 0;
      },
    }),
  )
    .filter(({ oddsFor }) =>
      pairs.every(([first, second], at) => oddsFor(questions[at] as string, first)(second) > 0),
    )
    .slice(0, 1);
}

function phraseBond(joint: string, weight: number): Bond {
  return {
    name: joint === "" ? "makes one word after" : "makes a phrase after",
    oddsFor: (_, first) => (second) => {
      const { places, familiarity } = shelf();
      const place = places.get(first.text + joint + second.text) ?? places.get(first.text + second.text);
      if (place !== undefined) return weight * (6 + (familiarity[place] as number));
      return joint === " " && pairCount(first.text, second.text) > 0 ? weight * 5 : 0;
    },
  };
}

function pairing(
  [one, other]: [Pick<Slot, "rank" | "reasons">, Pick<Slot, "rank" | "reasons">],
  bonds: readonly Bond[],
  answerOf: (first: Term, second: Term) => string,
): Theory {
  const [main, ...lesser] = bonds;
  const budget = main?.name.startsWith("makes") ? PAIR_BUDGET / 10 : PAIR_BUDGET;
  return (question) => {
    const seconds = other.rank(question, HALF_CANDIDATES);
    const found: { first: Term; second: Term; weight: number; isBound: boolean }[] = [];
    for (const [rank, first] of one.rank(question, HALF_CANDIDATES).entries()) {
      const bond = main?.oddsFor(question, first.term);
      const reach = Math.min(seconds.length, budget / (rank + 1));
      for (let at = 0; at < reach; at++) {
        const second = seconds[at] as Scored;
        let odds = bond?.(second.term) ?? 0;
        if ((odds === 0 && rank + at > 5) || first.term === second.term) continue;
        const isBound = odds > 0;
        for (const { oddsFor } of lesser) odds += oddsFor(question, first.term)(second.term);
        found.push({
          first: first.term,
          second: second.term,
          weight: Math.exp(first.score + second.score + odds),
          isBound,
        });
      }
    }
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

/** The answer is made from a word that is only clued, or only said to be of some kind. */
function throughHiddenWord(examples: readonly Example[], answerSlot: Slot, lesson: Lesson): Theory[] {
  const questions = examples.map(({ question }) => question);
  const answers = examples.map(({ answer }) => makeTerm(answer));
  if (answers.some((answer) => placeOf(answer) === undefined)) return [];
  const plain = priorOf(undefined);
  const clued = clueReadingsOf(questions).map((read) => ({
    category: undefined,
    pools: questions.map((question) => {
      const odds = definedBy(read(question));
      return best(
        plain.map((score, place) => score + (odds[place] as number)),
        undefined,
        100,
      );
    }),
  }));
  const listed = listsNamedIn(lesson.rule)
    .slice(0, 4)
    .map(({ list }) => {
      const category = categoryOfList(list);
      const pool = [...category.members.keys()].map((place) => ({
        term: entryAt(place),
        score: -Math.log(category.members.size),
      }));
      return { category, pools: questions.map(() => pool) };
    });
  const operations = COMMON_OPERATIONS.filter(({ cue }) => cue.test(lesson.rule.toLowerCase()));
  const accounts = [...clued, ...listed].flatMap(({ category, pools }) =>
    operations.flatMap((operation) =>
      [true, false].flatMap((isSource) => {
        const hidden = answers.flatMap((answer, at) => {
          const test = isSource ? (term: Term) => operation.from(term)(answer) : operation.from(answer);
          return (
            pools[at]?.find(
              ({ term }) =>
                test(term) &&
                !makeTerm(questions[at] as string)
                  .text.split(" ")
                  .includes(term.text),
            ) ?? []
          );
        });
        const score = hidden.reduce((sum, each) => sum + each.score, 0);
        return hidden.length === answers.length ? [{ category, hidden, isSource, score }] : [];
      }),
    ),
  );
  const [account] = accounts.sort((one, other) => other.score - one.score);
  if (!account) return [];
  const { category, hidden, isSource } = account;
  const hiddenSlot = learnSlot(
    hidden.map(({ term }, at) => ({ question: questions[at] as string, answer: term })),
    lesson,
    category,
  );
  const pairs = hidden.map(
    ({ term }, at) => (isSource ? [term, answers[at]] : [answers[at], term]) as Halves,
  );
  const slots: [Slot, Slot] = isSource ? [hiddenSlot, answerSlot] : [answerSlot, hiddenSlot];
  return [pairing(slots, operationBonds(pairs, lesson), (first, second) => (isSource ? second : first).text)];
}
