import type { Random } from "../../random.ts";
import { BLOCK, rowsOf } from "../grid.ts";
import { transposed } from "./patterns.ts";

const SIDE = 10;
const MAX_WORDS = 18;
/** The sheet has an empty border, so that every square has four neighbours. */
const WIDTH = SIDE + 2;
const ACROSS = 1;
const DOWN = WIDTH;
const ROUNDS = 400;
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

interface Placement {
  candidate: Candidate;
  start: number;
  step: number;
}

/**
 * Lays words out in a connected grid of at most 10×10, in which every run of letters is one of them.
 * Each round tears the later words out of the current layout and grows it again greedily.
 */
export function layOut(candidates: readonly Candidate[], random: Random): string[] {
  let best: Placement[] = [];
  let current = best;
  for (let round = 0; round < ROUNDS; round++) {
    const kept = current.slice(0, random.below(current.length + 1));
    const grown = grow(kept.length > 0 ? kept : [placeFirst(candidates, random)], candidates, random);
    if (worthOf(grown) > worthOf(current) - SLACK) current = grown;
    if (worthOf(grown) > worthOf(best)) best = grown;
  }
  const letters = new Uint8Array(WIDTH * WIDTH);
  for (const placement of best) write(letters, placement);
  const squares = Array.from(letters, (code) => (code ? String.fromCharCode(code) : BLOCK));
  const trimmed = (rows: string[]): string[] => transposed(rows.filter((row) => /[A-Z]/.test(row)));
  return trimmed(trimmed(rowsOf(squares, WIDTH).map((row) => row.join(""))));
}

function worthOf(placements: readonly Placement[]): number {
  let sum = 0;
  for (const { candidate } of placements) {
    const isClashing = placements.some((other) => candidate.clashes.has(other.candidate.word));
    sum += candidate.worth - (isClashing ? CLASH_COST / 2 : 0);
  }
  return sum;
}

/** The longer of two words, since a long one will not fit later. */
function placeFirst(candidates: readonly Candidate[], random: Random): Placement {
  const [one, other] = [random.pick(candidates), random.pick(candidates)];
  const candidate = one.word.length > other.word.length ? one : other;
  const start = (1 + random.below(SIDE)) * WIDTH + 1 + random.below(SIDE - candidate.word.length + 1);
  return { candidate, start, step: ACROSS };
}

/** Adds the most appealing word that fits, again and again. Short words with many crossings appeal most. */
function grow(kept: readonly Placement[], candidates: readonly Candidate[], random: Random): Placement[] {
  const letters = new Uint8Array(WIDTH * WIDTH);
  const appeals = candidates.map(({ word, worth }) => 2 * worth - word.length / 8 + random.fraction());
  const placed: Placement[] = [];
  let options: (Placement & { rank: number })[] = [];
  const place = (placement: Placement): void => {
    const { candidate: newcomer, start, step: along } = placement;
    const step = ACROSS + DOWN - along;
    write(letters, placement);
    placed.push(placement);
    candidates.forEach((candidate, rank) => {
      if (candidate === newcomer) appeals[rank] = Number.NEGATIVE_INFINITY;
      if (appeals[rank] === Number.NEGATIVE_INFINITY) return;
      if (newcomer.clashes.has(candidate.word)) (appeals[rank] as number) -= 2 * CLASH_COST;
      for (let theirs = 0; theirs < newcomer.word.length; theirs++) {
        for (let ours = 0; ours < candidate.word.length; ours++) {
          if (candidate.word.charCodeAt(ours) !== newcomer.word.charCodeAt(theirs)) continue;
          options.push({ candidate, rank, start: start + theirs * along - ours * step, step });
        }
      }
    });
  };
  kept.forEach(place);
  while (placed.length < MAX_WORDS) {
    let best: Placement | undefined;
    let most = Number.NEGATIVE_INFINITY;
    options = options.filter((option) => {
      const crossings = countCrossings(letters, option);
      if (crossings === 0) return false;
      const merit = (appeals[option.rank] as number) + crossings + random.fraction() / 2;
      if (merit > most) [best, most] = [option, merit];
      return merit > Number.NEGATIVE_INFINITY;
    });
    if (!best) break;
    place(best);
  }
  return placed;
}

function write(letters: Uint8Array, { candidate: { word }, start, step }: Placement): void {
  for (let place = 0; place < word.length; place++) letters[start + place * step] = word.charCodeAt(place);
}

/** 0 if the word would leave the grid, clash, or touch a word that it does not cross. */
function countCrossings(letters: Uint8Array, { candidate: { word }, start, step }: Placement): number {
  const along = step === ACROSS ? start % WIDTH : Math.floor(start / WIDTH);
  const after = start + word.length * step;
  if (along < 1 || along + word.length > SIDE + 1 || letters[start - step] || letters[after]) return 0;
  const aside = ACROSS + DOWN - step;
  let crossings = 0;
  for (let place = 0, square = start; square < after; place++, square += step) {
    if (letters[square] === 0) {
      if (letters[square - aside] || letters[square + aside]) return 0;
    } else if (letters[square] === word.charCodeAt(place) && !letters[square + step]) crossings++;
    else return 0;
  }
  return crossings;
}
