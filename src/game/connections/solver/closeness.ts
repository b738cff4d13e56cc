import { lazy } from "../../../lexicon/columns.ts";
import { definitionAt, lemmasAt, related } from "../../../lexicon/meaning.ts";
import {
  addScaled,
  borrowVector,
  cosine,
  DIMENSIONS,
  normalised,
  type Vector,
} from "../../../lexicon/vectors.ts";
import { commonWords, zipfOf } from "../../../lexicon/words.ts";
import type { Reading } from "./reading.ts";

/** How alike a board's tiles are by their vectors. */
export interface Closeness {
  /** Between two tiles as words, by place. */
  words: number[][];
  /** For each tile, for each of its senses: how near each tile comes to it, in that tile's nearest sense. */
  senses: number[][][];
}

const SENSES_A_TILE = 12;
const RARE_SENSE_PENALTY = 0.15;

/** All vectors lean this way, common words' most, which makes any two of them look alike. */
const commonDirection = lazy(() => {
  const sum = new Float32Array(DIMENSIONS);
  for (const word of commonWords(2000)) {
    const vector = borrowVector(word);
    if (vector) addScaled(sum, vector, 1);
  }
  return normalised(sum);
});

export function measureCloseness(readings: readonly Reading[]): Closeness {
  const words = readings.map(({ text, letters }) =>
    embed(borrowVector(letters) ? [[letters, 1]] : [[text, 1]]),
  );
  const senses = readings.map((reading, place) => [
    { vector: words[place] as Vector, penalty: 0 },
    ...reading.senses.slice(0, SENSES_A_TILE).map(([sense, weight]) => ({
      vector: embed(describeSense(sense)),
      penalty: RARE_SENSE_PENALTY * (1 - weight),
    })),
  ]);
  return {
    words: words.map((one) => words.map((other) => cosine(one, other))),
    senses: senses.map((anchors) =>
      anchors.map((anchor) =>
        senses.map((choices) => {
          let best = -1;
          for (const { vector, penalty } of choices)
            best = Math.max(best, cosine(anchor.vector, vector) - penalty);
          return best - anchor.penalty;
        }),
      ),
    ),
  };
}

type Passages = [text: string, weight: number][];

function describeSense(id: number): Passages {
  const neighbours = related(id, "hypernym", "instanceOf", "similar", "domain").slice(0, 3);
  return [
    [lemmasAt(id).join(" "), 1],
    [definitionAt(id), 1],
    [neighbours.flatMap(lemmasAt).join(" "), 0.7],
  ];
}

function embed(passages: Passages): Vector {
  const sum = new Float32Array(DIMENSIONS);
  for (const [text, weight] of passages) {
    const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
    for (const word of words) {
      const vector = borrowVector(word);
      const telling = 1 / (1 + 10 ** (zipfOf(word) - 5.5));
      if (vector) addScaled(sum, vector, (weight * telling) / Math.sqrt(words.length));
    }
  }
  addScaled(sum, commonDirection(), -cosine(sum, commonDirection()));
  return normalised(sum);
}
