import { BLOCK } from "../grid.ts";
import { transposed } from "./patterns.ts";
import { ALPHABET, FIRST_LETTER, lowestBit } from "./word-index.ts";

export const SIDE = 10;
/** A set of a sheet's words is one number, with a bit for each. */
export const MAX_CHOICES = 32;
/** The sheet has an empty border, so that every square has four neighbours. */
const WIDTH = SIDE + 2;
const INSIDE = ((1 << SIDE) - 1) << 1;

/** The rows are lines 1 to `SIDE`, and the columns follow. A line's squares also count from 1. */
export interface Placement {
  word: number;
  line: number;
  start: number;
}

/** A loose grid in the making. Each letter is kept twice, in its row and in its column. */
export interface Sheet {
  words: readonly string[];
  /** At `place * ALPHABET + letter`: the set of words that have that letter at that place. */
  having: Int32Array;
  ofLength: Int32Array;
  /** For each line, a bit for each square that has a letter. */
  filled: Int32Array;
  letters: Uint8Array;
}

export function makeSheet(words: readonly string[]): Sheet {
  const having = new Int32Array(SIDE * ALPHABET);
  const ofLength = new Int32Array(SIDE + 1);
  words.forEach((word, number) => {
    (ofLength[word.length] as number) |= 1 << number;
    for (let place = 0; place < word.length; place++) {
      (having[place * ALPHABET + word.charCodeAt(place) - FIRST_LETTER] as number) |= 1 << number;
    }
  });
  const filled = new Int32Array(2 * WIDTH);
  return { words, having, ofLength, filled, letters: new Uint8Array(2 * WIDTH * WIDTH) };
}

export function write({ words, filled, letters }: Sheet, { word, line, start }: Placement): void {
  const spelling = words[word] as string;
  const across = line < WIDTH;
  const crossedAt = across ? line : line - WIDTH;
  for (let place = 0; place < spelling.length; place++) {
    const square = start + place;
    const crossed = across ? WIDTH + square : square;
    const letter = spelling.charCodeAt(place) - FIRST_LETTER;
    letters[line * WIDTH + square] = letter;
    letters[crossed * WIDTH + crossedAt] = letter;
    (filled[line] as number) |= 1 << square;
    (filled[crossed] as number) |= 1 << crossedAt;
  }
}

/** Whether a word that was laid out with the sheet's words would cross one, and touch no other. */
export function canReturn({ words, filled }: Sheet, { word, line, start }: Placement): boolean {
  const squares = ((1 << (words[word] as string).length) - 1) << start;
  return (squares & (filled[line] as number)) !== 0 && (squares & ~usableSquares(filled, line)) === 0;
}

/** The squares that a new word may run through: lone letters, and blanks with none beside them. */
function usableSquares(filled: Int32Array, line: number): number {
  const own = filled[line] as number;
  const beside = (filled[line - 1] as number) | (filled[line + 1] as number);
  return INSIDE & (~(own | beside) | (own & ~(own << 1) & ~(own >> 1)));
}

/** Of all the ways to add one of `unused`, the one with the greatest sum of appeal and crossings. */
export function bestPlacement(sheet: Sheet, unused: number, appeals: Float64Array): Placement | undefined {
  const { having, ofLength, filled, letters } = sheet;
  let best: Placement | undefined;
  let most = Number.NEGATIVE_INFINITY;
  for (let line = 1; line < 2 * WIDTH - 1; line++) {
    const own = filled[line] as number;
    const usable = usableSquares(filled, line);
    for (let starts = startsOf(usable, own); starts !== 0; starts &= starts - 1) {
      const start = lowestBit(starts);
      let fitting = unused;
      let crossings = 0;
      for (let square = start; fitting !== 0 && (usable >> square) & 1; square++) {
        const place = square - start;
        if ((own >> square) & 1) {
          fitting &= having[place * ALPHABET + (letters[line * WIDTH + square] as number)] as number;
          crossings++;
        }
        if (crossings === 0 || (own >> (square + 1)) & 1) continue;
        for (let ending = fitting & (ofLength[place + 1] as number); ending !== 0; ending &= ending - 1) {
          const word = lowestBit(ending);
          const merit = (appeals[word] as number) + crossings;
          if (merit <= most) continue;
          most = merit;
          best = { word, line, start };
        }
      }
    }
  }
  return best;
}

/** The squares that follow a blank, and from which three or more usable ones lead to or through a letter. */
function startsOf(usable: number, own: number): number {
  let reaching = usable & own;
  for (let before = 0; before !== reaching; reaching |= usable & (reaching >> 1)) before = reaching;
  return reaching & (usable >> 1) & (usable >> 2) & ~(own << 1);
}

/** The rows, less the empty lines around them. */
export function gridOf({ filled, letters }: Sheet): string[] {
  const rows = Array.from({ length: WIDTH }, (_, row) =>
    Array.from({ length: WIDTH }, (_, square) =>
      ((filled[row] as number) >> square) & 1
        ? String.fromCharCode(FIRST_LETTER + (letters[row * WIDTH + square] as number))
        : BLOCK,
    ).join(""),
  );
  const trimmed = (lines: string[]): string[] => transposed(lines.filter((line) => /[A-Z]/.test(line)));
  return trimmed(trimmed(rows));
}
