import type { Slot } from "../grid.ts";
import type { Candidates } from "./candidates.ts";
import { ALPHABET } from "./shelf.ts";

const LETTERS = ALPHABET.length;
const DAMPING = 0.3;

/** The chance that an answer is no word that the solver knows. */
const UNKNOWN_CHANCE = 0.01;
/** Roughly how often each letter occurs in short English words, which is all that an unknown answer goes by. */
export const LETTER_CHANCES = [
  88, 25, 34, 40, 110, 17, 25, 28, 60, 4, 17, 56, 30, 52, 68, 33, 2, 66, 90, 60, 38, 11, 17, 5, 22, 4,
].map((perThousand) => perThousand / 1000);

/** An entry as the solver sees it. */
export type Line = Slot & Candidates;

/** What an entry and its crossings tell each other: for each of its squares, a chance for each letter. */
export interface Beliefs extends Line {
  told: Float64Array[];
  /** The very arrays that the crossing entries tell. A square that nothing crosses hears all ones. */
  heard: Float64Array[];
  /** The chance of its likeliest word, crossings considered. */
  certainty: number;
}

/** The chance of an unknown answer with these letters, where "_" is any letter. */
export function chanceOfUnknown(pattern: string): number {
  return [...pattern].reduce(
    (chance, letter) => chance * (LETTER_CHANCES[ALPHABET.indexOf(letter)] ?? 1),
    UNKNOWN_CHANCE,
  );
}

/** Loopy belief propagation: each entry in turn reweighs its words by the letters that its crossings expect. */
export function propagate(lines: readonly Line[], rounds: number): Beliefs[] {
  const indifferent = (): Float64Array => new Float64Array(LETTERS).fill(1);
  const all = lines.map(
    (line): Beliefs => ({ ...line, told: line.cells.map(indifferent), heard: [], certainty: 0 }),
  );
  for (const beliefs of all) {
    beliefs.heard = beliefs.cells.map((cell) => {
      const crossing = all.find((other) => other !== beliefs && other.cells.includes(cell));
      return crossing?.told[crossing.cells.indexOf(cell)] ?? indifferent();
    });
  }
  for (let round = 0; round < rounds; round++) {
    for (const beliefs of all) update(beliefs, round === 0 ? 0 : DAMPING);
  }
  return all;
}

function update(beliefs: Beliefs, damping: number): void {
  const { heard, told } = beliefs;
  const { length } = heard;
  const incoming = new Float64Array(length * LETTERS);
  for (const [place, square] of heard.entries()) incoming.set(square, place * LETTERS);
  const support = new Float64Array(length * LETTERS);
  const unknownFits = heard.map((square) =>
    LETTER_CHANCES.reduce((sum, chance, letter) => sum + chance * (square[letter] as number), 0),
  );
  const unknown = unknownFits.reduce((product, fit) => product * fit, UNKNOWN_CHANCE);
  beliefs.certainty = tally(beliefs, incoming, support, unknown);
  told.forEach((square, place) => {
    // Dividing out what this square heard keeps a crossing from being told its own opinion.
    const fresh = LETTER_CHANCES.map(
      (chance, letter) =>
        (support[place * LETTERS + letter] as number) / (incoming[place * LETTERS + letter] as number) +
        (chance * unknown) / (unknownFits[place] as number),
    );
    const sum = fresh.reduce((one, other) => one + other);
    fresh.forEach((value, letter) => {
      square[letter] = damping * (square[letter] as number) + ((1 - damping) * value) / sum;
    });
  });
}

/** Adds each word's belief to the support for each of its letters. Returns the likeliest word's share. */
function tally(
  { shelf, chances, cells }: Line,
  incoming: Float64Array,
  support: Float64Array,
  unknown: number,
): number {
  const { letters } = shelf;
  const { length } = cells;
  let total = unknown;
  let best = 0;
  for (let word = 0; word < chances.length; word++) {
    let belief = chances[word] as number;
    if (belief === 0) continue;
    const start = word * length;
    const end = start + length;
    for (let at = start, row = 0; at < end; at++, row += LETTERS)
      belief *= incoming[row + (letters[at] as number)] as number;
    for (let at = start, row = 0; at < end; at++, row += LETTERS)
      (support[row + (letters[at] as number)] as number) += belief;
    total += belief;
    if (belief > best) best = belief;
  }
  return best / total;
}
