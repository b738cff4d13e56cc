import type { Random } from "../../random.ts";
import {
  bestPlacement,
  canReturn,
  gridOf,
  MAX_CHOICES,
  makeSheet,
  type Placement,
  type Sheet,
  SIDE,
  write,
} from "./loose-sheet.ts";
import { lowestBit } from "./word-index.ts";

const MAX_ROUNDS = 400;
/** The search stops at this, which is about 15 words with no fault. */
const ENOUGH_WORTH = 18;
const MAX_WORDS = 18;
const TORN_SHARE = 0.2;
const CLASH_COST = 1.6;
/** A layout this much worse than the current one is still taken, to get out of a rut. */
const SLACK = 0.6;

export interface Candidate {
  word: string;
  /** What seating it is worth; about 1. */
  worth: number;
  /** The words that its clue would give away, or whose clues would give it away. */
  clashes: ReadonlySet<string>;
}

interface Search {
  sheet: Sheet;
  /** The candidates that take part, numbered as on the sheet. */
  choices: Candidate[];
  /** For each, the set of those that it clashes with. */
  clashes: number[];
  appeals: Float64Array;
  random: Random;
}

interface Layout {
  placements: Placement[];
  worth: number;
}

/**
 * Lays words out in a connected grid of at most 10×10, in which every run of letters is one of them.
 * Each round tears some words out of the current layout and grows it again greedily.
 */
export function layOut(candidates: readonly Candidate[], random: Random): string[] {
  const search = makeSearch(candidates, random);
  let current = grow(search, []);
  let best = current;
  for (let round = 0; round < MAX_ROUNDS && best.worth < ENOUGH_WORTH; round++) {
    const kept = current.placements.filter(() => random.fraction() > TORN_SHARE);
    const grown = grow(search, kept);
    if (grown.worth > current.worth - SLACK) current = grown;
    if (grown.worth > best.worth) best = grown;
  }
  search.sheet.filled.fill(0);
  for (const placement of best.placements) write(search.sheet, placement);
  return gridOf(search.sheet);
}

function makeSearch(candidates: readonly Candidate[], random: Random): Search {
  const choices = candidates
    .map((candidate) => ({ candidate, appeal: appealOf(candidate, random) }))
    .sort((one, other) => other.appeal - one.appeal)
    .slice(0, MAX_CHOICES)
    .map(({ candidate }) => candidate);
  const words = choices.map(({ word }) => word);
  const clashes = choices.map(({ clashes }) =>
    words.reduce((set, word, number) => (clashes.has(word) ? set | (1 << number) : set), 0),
  );
  return { sheet: makeSheet(words), choices, clashes, appeals: new Float64Array(words.length), random };
}

/** Short words appeal most, since they leave room for others. */
function appealOf({ word, worth }: Candidate, random: Random): number {
  return 2 * worth - word.length / 8 + random.fraction();
}

/** The longer of two words, since a long one will not fit later. */
function placeFirst({ sheet: { words }, random }: Search): Placement {
  const [one, other] = [random.pick(words), random.pick(words)];
  const word = one.length > other.length ? one : other;
  return {
    word: words.indexOf(word),
    line: 1 + random.below(SIDE),
    start: 1 + random.below(SIDE - word.length + 1),
  };
}

/** Puts back the kept words that still hang together, then adds the best word that fits, again and again. */
function grow(search: Search, kept: readonly Placement[]): Layout {
  const { sheet, choices, clashes, appeals, random } = search;
  sheet.filled.fill(0);
  for (let word = 0; word < choices.length; word++)
    appeals[word] = appealOf(choices[word] as Candidate, random);
  const layout: Layout = { placements: [], worth: 0 };
  let used = 0;
  const place = (placement: Placement): void => {
    const { word } = placement;
    const isClashing = ((clashes[word] as number) & used) !== 0;
    write(sheet, placement);
    layout.placements.push(placement);
    layout.worth += (choices[word] as Candidate).worth - (isClashing ? CLASH_COST : 0);
    used |= 1 << word;
    for (let others = clashes[word] as number; others !== 0; others &= others - 1) {
      (appeals[lowestBit(others)] as number) -= 2 * CLASH_COST;
    }
  };
  place(kept.length > 0 ? random.pick(kept) : placeFirst(search));
  for (let before = 0; before !== used; ) {
    before = used;
    for (const placement of kept)
      if (!((used >> placement.word) & 1) && canReturn(sheet, placement)) place(placement);
  }
  while (layout.placements.length < MAX_WORDS) {
    const next = bestPlacement(sheet, ~used, appeals);
    if (!next) break;
    place(next);
  }
  return layout;
}
