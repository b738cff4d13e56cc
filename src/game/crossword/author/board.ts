import { firstWord, LARGEST_SHELF, listBitset, sizeOfBitset, writeBitset } from "./domain.ts";
import {
  ALPHABET,
  LONGEST_WORD,
  type Shelf,
  TALLY_SIZE,
  type WordIndex,
  type WordSet,
} from "./word-index.ts";

/** The cells of one entry, and the words that may go there. Each cell lies in exactly two slots. */
export interface Slot {
  cells: readonly number[];
  allowed: WordSet;
}

/**
 * A search's state, in flat arrays so that a guess costs one short copy and undoing it costs nothing.
 * A frame holds a record for each slot, then the letters still open to each cell, a bit for each.
 */
export interface Board {
  shelves: Shelf[];
  lengths: Int32Array;
  /** A seat is `slot * SEATS + place`. For each seat, where its cell lies in a frame. */
  cellOfSeat: Int32Array;
  /** For each seat, the other seat of its cell. */
  crossing: Int32Array;
  /** One seat of each cell. */
  seats: number[];
  frameSize: number;
  frames: Int32Array;
  /** For each depth and slot, room for a count of its words by place and letter. */
  tallies: Int32Array;
  /** For each depth, the letters to try there, each with its weight in its higher bits. */
  guesses: Int32Array;
  /** Where the free part of the heap of domains begins. */
  top: number;
  /** The heap from here up belongs to the newest frame, which may change it in place. */
  owned: number;
  /** The slots to revise, a bit for each. */
  queue: number;
  /** For each slot, the share of its domain that is expected to survive its next revision. */
  survival: Float64Array;
}

// A slot's record.
export const START = 0;
export const END = 1;
export const SIZE = 2;
export const FAMILY = 3;
export const TALLY = 4;
export const TALLIED_SIZE = 5;
/** From here, for each place, the letters that a bitset is already limited to. */
export const APPLIED = 6;
export const RECORD_SIZE = APPLIED + LONGEST_WORD;

/** Seats to a slot, whatever its length. */
export const SEATS = 8;
/** A domain this small is a list. A larger one supports nearly every letter, so its words are not read. */
export const LARGEST_LIST = 400;

const MAX_SLOTS = 24;
const MAX_CELLS = 49;
const MAX_DEPTH = MAX_CELLS + 1;
const ANY_LETTER = (1 << ALPHABET) - 1;

/** Room for any grid of up to 7×7, to be used again and again. */
export function makeBoard(index: WordIndex): Board {
  if (index.some(({ words }) => words.length > LARGEST_SHELF)) {
    throw new RangeError(`The filler takes at most ${LARGEST_SHELF} words of one length.`);
  }
  return {
    shelves: [],
    lengths: new Int32Array(MAX_SLOTS),
    cellOfSeat: new Int32Array(MAX_SLOTS * SEATS),
    crossing: new Int32Array(MAX_SLOTS * SEATS),
    seats: [],
    frameSize: 0,
    frames: new Int32Array(MAX_DEPTH * (MAX_SLOTS * RECORD_SIZE + MAX_CELLS + 1)),
    tallies: new Int32Array((MAX_DEPTH + 1) * MAX_SLOTS * TALLY_SIZE),
    guesses: new Int32Array(MAX_DEPTH * ALPHABET),
    top: 0,
    owned: 0,
    queue: 0,
    survival: new Float64Array(MAX_SLOTS),
  };
}

/** Writes the first frame: every letter open, and every slot waiting to be revised. */
export function setUp(board: Board, index: WordIndex, slots: readonly Slot[]): void {
  const { frames, cellOfSeat, crossing } = board;
  const firstSeats: number[] = [];
  board.shelves = slots.map(({ cells }) => index[cells.length] as Shelf);
  board.seats = [];
  // Seats past the end of a word share a cell that holds the letter with which spellings are padded.
  const padding = slots.length * RECORD_SIZE;
  frames[padding] = 1;
  cellOfSeat.fill(padding);
  board.frameSize = padding + 1;
  board.top = 0;
  board.owned = 0;
  board.queue = (1 << slots.length) - 1;
  board.survival.fill(1);
  slots.forEach(({ cells, allowed }, slot) => {
    const shelf = board.shelves[slot] as Shelf;
    const record = slot * RECORD_SIZE;
    board.lengths[slot] = cells.length;
    storeBitset(board, record, shelf, board.top, writeBitset(allowed[cells.length] as Int32Array, board.top));
    frames[record + FAMILY] = -1;
    frames[record + TALLY] = slot * TALLY_SIZE;
    frames[record + TALLIED_SIZE] = shelf.words.length;
    frames.fill(ANY_LETTER, record + APPLIED, record + RECORD_SIZE);
    board.tallies.set(shelf.tally, slot * TALLY_SIZE);
    cells.forEach((cell, place) => {
      const seat = slot * SEATS + place;
      const other = firstSeats[cell];
      if (other === undefined) {
        firstSeats[cell] = seat;
        board.seats.push(seat);
        cellOfSeat[seat] = board.frameSize;
        frames[board.frameSize++] = ANY_LETTER;
      } else {
        cellOfSeat[seat] = cellOfSeat[other] as number;
        crossing[seat] = other;
        crossing[other] = seat;
      }
    });
  });
}

/** Makes a bitset a slot's domain, as a list if it is small enough. */
export function storeBitset(board: Board, record: number, shelf: Shelf, start: number, end: number): void {
  const size = sizeOfBitset(start, end);
  const free = Math.max(board.top, end);
  if (size > LARGEST_LIST) storeDomain(board, record, start, end, size);
  else storeDomain(board, record, free, listBitset(start, end, free, shelf), size);
}

export function storeDomain(board: Board, record: number, start: number, end: number, size: number): void {
  const { frames } = board;
  frames[record + START] = start;
  frames[record + END] = end;
  frames[record + SIZE] = size;
  board.top = Math.max(board.top, end);
}

export function slotOf(seat: number): number {
  return seat >> 3;
}

export function placeOf(seat: number): number {
  return seat & (SEATS - 1);
}

/** The number of the word that is left to a settled slot. */
export function onlyWord({ frames }: Board, record: number): number {
  return firstWord(frames[record + START] as number);
}
