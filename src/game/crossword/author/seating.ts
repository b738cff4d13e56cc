import type { Random } from "../../random.ts";
import { remember } from "../../remember.ts";
import { cellsOf, distinctTurnsOf, type Pattern, turnAtRandom } from "./patterns.ts";
import { ALPHABET, FIRST_LETTER, type Shelf, type WordIndex } from "./word-index.ts";

/** What one attempt fills: a pattern, and the cells of its slots, with those for theme words first. */
export interface Seating {
  pattern: Pattern;
  order: number[][];
}

/** A guess at a pattern's fills, made as if its crossings were independent. */
export interface Outlook {
  fills: number;
  slots: {
    /** For each place, the share of the crossing slot's words that have each letter there. */
    crossings: Float64Array[];
    /** The sum of `chanceToCross` over all words of the slot's length. */
    total: number;
  }[];
}

/** Patterns are drawn by this power of their likely fills. At 1, nearly every grid would have one shape. */
const FAVOUR = 0.4;
/** After this many draws in a row that were tried before, hardly any likely seating is left. */
const MOST_MISSES = 50;

export function makeOutlooks(index: WordIndex): (pattern: Pattern) => Outlook {
  const letterShares = index.map(({ tally, words }, length) =>
    Array.from({ length }, (_, place) =>
      Float64Array.from(
        tally.subarray(place * ALPHABET, (place + 1) * ALPHABET),
        (count) => count / words.length || 0,
      ),
    ),
  );
  const sharesAt = (cells: number[], cell: number): Float64Array =>
    letterShares[cells.length]?.[cells.indexOf(cell)] as Float64Array;
  return remember((pattern: Pattern) => {
    let fills = 1;
    const slots = cellsOf(pattern).map((cells, _, all) => {
      const { length: words } = (index[cells.length] as Shelf).words;
      let agreement = 1;
      const crossings = cells.map((cell) => {
        const theirs = sharesAt(
          all.find((other) => other !== cells && other.includes(cell)) as number[],
          cell,
        );
        agreement *= sharesAt(cells, cell).reduce(
          (sum, share, letter) => sum + share * (theirs[letter] as number),
          0,
        );
        return theirs;
      });
      // Each cell is counted from both of its slots.
      fills *= words * Math.sqrt(agreement);
      return { crossings, total: words * agreement };
    });
    return { fills, slots };
  });
}

export function* anySeatings(patterns: readonly Pattern[], random: Random): Generator<Seating> {
  for (;;) {
    const pattern = turnAtRandom(random.pick(patterns), random);
    yield { pattern, order: random.shuffled(cellsOf(pattern)) };
  }
}

/**
 * Seatings for `count` of the words, each at most once, and by a chance that grows with its likely fills.
 * Of those drawn evenly, only about one in 700 can hold three of a topic's words in a 5×5.
 */
export function* likelySeatings(
  patterns: readonly Pattern[],
  outlookOf: (pattern: Pattern) => Outlook,
  words: readonly string[],
  count: number,
  random: Random,
): Generator<Seating> {
  const prospects = patterns
    .flatMap(distinctTurnsOf)
    .map((pattern) => {
      const { fills, slots } = outlookOf(pattern);
      // For each slot, the share of the fills that have one of the words there.
      const shares = slots.map(({ crossings, total }) => chanceToCross(words, crossings) / total);
      return {
        pattern,
        shares,
        weight: (fills * sumOf(shares) ** count) ** FAVOUR,
        tried: new Set<number>(),
      };
    })
    .filter(({ shares, weight }) => weight > 0 && shares.filter((share) => share > 0).length >= count);
  const weights = prospects.map(({ weight }) => weight);
  for (let misses = 0; prospects.length > 0 && misses < MOST_MISSES; misses++) {
    const { pattern, shares, tried } = prospects[draw(weights, random)] as (typeof prospects)[number];
    const chosen = drawSeveral(shares, count, random);
    if (tried.has(chosen)) continue;
    tried.add(chosen);
    misses = 0;
    const slots = cellsOf(pattern);
    const others = random.shuffled(slots.filter((_, slot) => !((chosen >> slot) & 1)));
    yield { pattern, order: slots.filter((_, slot) => (chosen >> slot) & 1).concat(others) };
  }
}

/** The chance that random crossing words agree with a word, summed over those of the right length. */
function chanceToCross(words: readonly string[], crossings: readonly Float64Array[]): number {
  let sum = 0;
  for (const word of words) {
    if (word.length !== crossings.length) continue;
    let chance = 1;
    for (let place = 0; place < word.length; place++) {
      chance *= (crossings[place] as Float64Array)[word.charCodeAt(place) - FIRST_LETTER] as number;
    }
    sum += chance;
  }
  return sum;
}

/** Distinct positions, as a bit for each. */
function drawSeveral(weights: readonly number[], count: number, random: Random): number {
  const left = [...weights];
  let chosen = 0;
  for (let drawn = 0; drawn < count; drawn++) {
    const position = draw(left, random);
    left[position] = 0;
    chosen |= 1 << position;
  }
  return chosen;
}

/** A position, by a chance in proportion to its weight. */
function draw(weights: readonly number[], random: Random): number {
  let left = random.fraction() * sumOf(weights);
  return weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
}

function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
