// Fits the networks that choose the words of an untagged topic:
//   npx tsx scripts/fit-topics.ts [--check]
// It learns from each tag, hidden in its turn, and from the model-labelled topics beside this file, whose lines
// hold a topic, words that are on it, and words that are not. With --check it writes nothing, but leaves out a
// third of the labelled topics, and shows how often their words are on topic at each level of chance.
import { readFileSync, writeFileSync } from "node:fs";
import { linesOf, parseBank, readClues, readContent } from "../src/game/crossword/author/bank.ts";
import { gatherEvidence } from "../src/game/crossword/author/topic-evidence.ts";
import { callLenders } from "../src/game/crossword/author/topic-lenders.ts";
import {
  activationOf,
  type Chances,
  judge,
  type Network,
  type Round,
  type Signs,
  sumOf,
  valuesOf,
  WEIGHTS_FILE,
} from "../src/game/crossword/author/topic-network.ts";
import { makeSubject } from "../src/game/crossword/author/topic-subject.ts";
import { findTag, parseTags } from "../src/game/crossword/author/topic-tags.ts";
import { makeRandom } from "../src/game/random.ts";

const ROUNDS = 2;
const UNITS = 12;
const STEPS = 1_500_000;
const LEARNING_RATE = 0.12;
const SHRINKAGE = 5e-4;
/** Labelled topics get most of the steps, since a tag leaves out many words that are on topic. */
const LABELLED_SHARE = 0.7;

interface Row {
  values: number[];
  target: number;
}

const random = makeRandom("topic weights");
const isCheck = process.argv.includes("--check");
const bank = parseBank(`${readClues()}\n${readContent("theme-clues.txt")}`);
const tags = parseTags(readContent("topics.txt"));
const labelled = linesOf(readFileSync(new URL("fit-topics-labels.tsv", import.meta.url), "utf8")).map(
  (line, at) => {
    const [topic = "", on = "", off = ""] = line.split("\t");
    return { topic, on: on.split(" "), off: off.split(" "), isLeftOut: isCheck && at % 3 === 0 };
  },
);
const leftOut = labelled.filter(({ isLeftOut }) => isLeftOut).map(({ topic }) => findTag(topic, tags));
const hidden = tags
  .filter((tag) => !leftOut.includes(tag))
  .map(({ title, words }) => ({ topic: title, on: words, off: undefined, isLeftOut: false }));
const lessons = [...labelled, ...hidden].flatMap((lesson) => {
  const subject = makeSubject(lesson.topic);
  if (!subject) return [];
  const own = findTag(lesson.topic, tags);
  const others = tags.filter((tag) => tag !== own);
  const [describeTags, describeWords] = [callLenders(subject, others), gatherEvidence(subject, bank, others)];
  return { ...lesson, describeTags, describeWords, chances: new Map() as Chances<string> };
});
type Lesson = (typeof lessons)[number];

/** A word that a hidden tag lacks counts as off topic. One that has no label is unknown. */
function labelOf({ on, off }: Lesson, word: string): number | undefined {
  if (on.includes(word)) return 1;
  return !off || off.includes(word) ? 0 : undefined;
}

function learn<T>(
  describe: (lesson: Lesson) => Map<T, Signs>,
  targetOf: (lesson: Lesson, item: T) => number | undefined,
): Network {
  const rowsOf = (lesson: Lesson): Row[] =>
    [...describe(lesson)].flatMap(([item, signs]) => {
      const target = targetOf(lesson, item);
      return target === undefined ? [] : { values: valuesOf(signs), target };
    });
  return train(
    lessons.filter(({ off, isLeftOut }) => off && !isLeftOut).flatMap(rowsOf),
    lessons.filter(({ off }) => !off).flatMap(rowsOf),
  );
}

/** AdaGrad on the log loss. The hidden tags have a bias of their own, which is then dropped. */
function train(ofLabels: Row[], ofTags: Row[]): Network {
  const length = (ofLabels[0]?.values.length ?? 0) + 2;
  const units = Array.from({ length: UNITS }, () =>
    Array.from({ length }, () => (random.fraction() - 0.5) / 2),
  );
  const squares = units.map((unit) => unit.map(() => 1));
  const [biases, biasSquares] = [
    [0, 0],
    [1, 1],
  ];
  let rate = LEARNING_RATE;
  const descend = (weights: number[], sums: number[], at: number, slope: number): void => {
    (sums[at] as number) += slope * slope;
    (weights[at] as number) -=
      (rate * (slope + SHRINKAGE * (weights[at] as number))) / Math.sqrt(sums[at] as number);
  };
  for (let step = 0; step < STEPS; step++) {
    rate = 2 * LEARNING_RATE * (1 - step / STEPS);
    const source = random.fraction() < LABELLED_SHARE ? 0 : 1;
    const { values, target } = random.pick(source === 0 ? ofLabels : ofTags);
    const activations = units.map((unit) => activationOf(unit, values));
    const logit = sumOf(units.map((unit, at) => (unit[0] as number) * (activations[at] as number)));
    const error = 1 / (1 + Math.exp(-logit - (biases[source] as number))) - target;
    descend(biases, biasSquares, source, error);
    units.forEach((unit, place) => {
      if (activations[place] === 0) return;
      const [sums, pull] = [squares[place] as number[], error * (unit[0] as number)];
      descend(unit, sums, 0, error * (activations[place] as number));
      descend(unit, sums, 1, pull);
      for (let at = 0; at < values.length; at++) descend(unit, sums, at + 2, pull * (values[at] as number));
    });
  }
  const rounded = (weight = 0): number => Number(weight.toFixed(3));
  return { bias: rounded(biases[0]), units: units.map((unit) => unit.map(rounded)) };
}

function report(unseen: readonly Lesson[]): void {
  for (const least of [0.9, 0.8, 0.7, 0.6, 0.5]) {
    const labels = unseen.flatMap((lesson) =>
      [...lesson.chances].flatMap(([word, chance]) => (chance >= least ? (labelOf(lesson, word) ?? []) : [])),
    );
    const [count, share] = [labels.length / unseen.length, (100 * sumOf(labels)) / labels.length];
    console.log(`From ${least}: ${count.toFixed(1)} labelled words a topic, ${share.toFixed(1)}% on topic`);
  }
}

const rounds: Round[] = [];
while (rounds.length < ROUNDS) {
  const forTags = learn(
    ({ describeTags, chances }) => describeTags(chances),
    ({ on }, { words }) => words.filter((word) => on.includes(word)).length / words.length,
  );
  const describe = ({ describeTags, describeWords, chances }: Lesson): Map<string, Signs> =>
    describeWords(judge(forTags, describeTags(chances)), chances);
  const forWords = learn(describe, labelOf);
  for (const lesson of lessons) lesson.chances = judge(forWords, describe(lesson));
  rounds.push({ tags: forTags, words: forWords });
}
if (isCheck) report(lessons.filter(({ isLeftOut }) => isLeftOut));
else writeFileSync(WEIGHTS_FILE, `${JSON.stringify(rounds)}\n`);
