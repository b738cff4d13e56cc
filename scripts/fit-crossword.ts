// Fits the crossword solver's weights to the model-written practice clues beside this file:
//   npx tsx scripts/fit-crossword.ts
import { readFileSync, writeFileSync } from "node:fs";
import { scoreReadings, type Weights } from "../src/game/crossword/solver/candidates.ts";
import { gatherEvidence, type Knowledge } from "../src/game/crossword/solver/knowledge.ts";
import { SKILLS, WEIGHTS_FILE } from "../src/game/crossword/solver/levels.ts";
import { valueFor } from "../src/game/crossword/solver/signal.ts";
import { LEVELS } from "../src/game/player.ts";
import { makeRandom } from "../src/game/random.ts";

const RIVALS = 250;
const EPOCHS = 40;
const LEARNING_RATE = 0.6;
const SHRINKAGE = 1e-4;

/** A reading of the right answer or of a rival. A sampled rival stands in for `copies` readings. */
interface Row {
  values: Float32Array;
  isRight: boolean;
  copies: number;
}

const random = makeRandom("crossword weights");
const practice = readFileSync(new URL("fit-crossword-clues.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split("\t") as [answer: string, clue: string]);

/** Keeps the answer's readings, the rivals that the weights so far favour, and a sample of the rest. */
function sampleRows(answer: string, clue: string, knowledge: Knowledge[], weights: Weights): Row[] {
  const evidence = gatherEvidence(clue, answer.length, knowledge);
  const { shelf, signals } = evidence;
  const right = shelf.wordNumbers.get(answer.toLowerCase());
  if (right === undefined) return [];
  const odds = Float64Array.from(scoreReadings(evidence, weights), Math.exp);
  const isRight = (reading: number): boolean => shelf.subjects.word[reading] === right;
  const total = odds.reduce((sum, value, reading) => sum + (isRight(reading) ? 0 : value), 0);
  const rows: Row[] = [];
  odds.forEach((value, reading) => {
    const kept = isRight(reading) ? 1 : Math.min(1, RIVALS * (value / total + 0.5 / odds.length));
    if (random.fraction() >= kept) return;
    const values = Float32Array.from(signals, (signal) => valueFor(shelf, signal, reading));
    rows.push({ values, isRight: isRight(reading), copies: 1 / kept });
  });
  return rows;
}

/** The gradient of minus the logarithm of the answer's chance, which is the sum over its readings. */
function gradientOf(rows: readonly Row[], weights: Float64Array): Float64Array {
  let [total, rightTotal] = [0, 0];
  const odds = rows.map(({ values, isRight, copies }) => {
    let score = 0;
    for (let axis = 0; axis < values.length; axis++)
      score += (values[axis] as number) * (weights[axis] as number);
    const value = copies * Math.exp(score);
    total += value;
    if (isRight) rightTotal += value;
    return value;
  });
  const gradient = weights.map((weight) => SHRINKAGE * weight);
  rows.forEach(({ values, isRight }, row) => {
    const pull = (odds[row] as number) * (1 / total - (isRight ? 1 / rightTotal : 0));
    for (let axis = 0; axis < values.length; axis++)
      (gradient[axis] as number) += pull * (values[axis] as number);
  });
  return gradient;
}

/** AdaGrad, one clue at a time. */
function refine(knowledge: Knowledge[], start: Weights): Weights {
  const names = gatherEvidence("", 3, knowledge).signals.map(({ name }) => name);
  const samples = practice.map(([answer, clue]) => sampleRows(answer, clue, knowledge, start));
  const weights = Float64Array.from(names, (name) => start[name] ?? 0);
  const squares = new Float64Array(names.length).fill(1e-3);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = LEARNING_RATE * (1 - epoch / EPOCHS);
    for (const rows of random.shuffled(samples)) {
      gradientOf(rows, weights).forEach((slope, axis) => {
        (squares[axis] as number) += slope * slope;
        (weights[axis] as number) -= (rate * slope) / Math.sqrt(squares[axis] as number);
      });
    }
  }
  return Object.fromEntries(names.map((name, axis) => [name, Number(weights[axis]?.toFixed(2))]));
}

// The first fit serves only to find the rivals that matter to the second.
const fitted = LEVELS.map((level) => [
  level,
  refine(SKILLS[level].knowledge, refine(SKILLS[level].knowledge, {})),
]);
writeFileSync(WEIGHTS_FILE, `${JSON.stringify(Object.fromEntries(fitted), null, 2)}\n`);
