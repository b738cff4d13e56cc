import type { Evidence } from "./knowledge.ts";
import { type Shelf, SUBJECTS } from "./shelf.ts";
import type { Signal } from "./signal.ts";

/** How much each signal counts, by its name. */
export type Weights = Record<string, number>;

/** What one clue suggests, before any crossing is considered. */
export interface Candidates {
  shelf: Shelf;
  /** For each word of the shelf. They sum to 1. */
  chances: Float64Array;
  /** For each word, the reading that suits the clue best. */
  readings: Int32Array;
  /** The signals that can be traced to words of the clue. */
  cued: Signal[];
  weights: Weights;
}

/** Lends one array of zeros again and again. New ones would pile up outside the heap, which is slow to free them. */
function makeRoom(): (length: number) => Float32Array {
  let room = new Float32Array();
  return (length) => {
    if (room.length < length) room = new Float32Array(length);
    return room.subarray(0, length).fill(0);
  };
}

const scoresRoom = makeRoom();
const sumsRoom = makeRoom();

/** The log-odds of each reading: a weighted sum of its signals. The next call overwrites them. */
export function scoreReadings({ shelf, signals }: Evidence, weights: Weights): Float32Array {
  const scores = scoresRoom(shelf.counts.reading);
  for (const subject of SUBJECTS) {
    const sums = sumsRoom(shelf.counts[subject]);
    for (const signal of signals) {
      if (signal.subject === subject) addSignal(sums, signal, weights[signal.name] ?? 0);
    }
    const items = shelf.subjects[subject];
    for (let reading = 0; reading < scores.length; reading++) {
      (scores[reading] as number) += sums[items[reading] as number] as number;
    }
  }
  return scores;
}

function addSignal(sums: Float32Array, { items, values }: Signal, weight: number): void {
  for (let place = 0; place < values.length; place++) {
    (sums[items ? (items[place] as number) : place] as number) += weight * (values[place] as number);
  }
}

export function rankCandidates(evidence: Evidence, weights: Weights, rarestWord: number): Candidates {
  const { shelf } = evidence;
  const scores = scoreReadings(evidence, weights);
  const chances = new Float64Array(shelf.counts.word);
  const readings = new Int32Array(shelf.counts.word);
  const [words, zipfs] = [shelf.subjects.word, shelf.zipfs];
  let total = 0;
  for (let reading = 0; reading < scores.length; reading++) {
    const word = words[reading] as number;
    if ((zipfs[word] as number) < rarestWord) continue;
    const score = scores[reading] as number;
    if (chances[word] === 0 || score > (scores[readings[word] as number] as number)) readings[word] = reading;
    const odds = Math.exp(score);
    (chances[word] as number) += odds;
    total += odds;
  }
  for (let word = 0; word < chances.length; word++) (chances[word] as number) /= total;
  return { shelf, chances, readings, cued: evidence.signals.filter(({ cues }) => cues), weights };
}
