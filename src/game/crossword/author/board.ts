import { ALPHABET, type Shelf, TALLY_SIZE, WORD_STRIDE, type WordIndex, type WordSet } from "./word-index.ts";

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
  /** A seat is `slot * WORD_STRIDE + place`. For each seat, where its cell lies in a frame. */
  cellOfSeat: Int32Array;
  /** For each seat, the other seat of its cell. */
  crossing: Int32Array;
  /** One seat of each cell. */
  seats: number[];
  frameSize: number;
  frames: Int32Array;
  /** Domains, as pairs of a chunk's number and its bits with empty chunks left out, and tallies. */
  heap: Int32Array;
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
/** From here, for each place, the letters that the domain is already limited to. */
export const APPLIED = 6;
export const RECORD_SIZE = 13;

const MAX_SLOTS = 24;
const MAX_CELLS = 49;
const MAX_DEPTH = MAX_CELLS + 1;
const ANY_LETTER = (1 << ALPHABET) - 1;

/** Room for any grid of up to 7×7, to be used again and again. */
export function makeBoard(index: WordIndex): Board {
  const longestDomain = 2 * Math.max(...index.map(({ chunks }) => chunks));
  return {
    shelves: [],
    lengths: new Int32Array(MAX_SLOTS),
    cellOfSeat: new Int32Array(MAX_SLOTS * WORD_STRIDE),
    crossing: new Int32Array(MAX_SLOTS * WORD_STRIDE),
    seats: [],
    frameSize: 0,
    frames: new Int32Array(MAX_DEPTH * (MAX_SLOTS * RECORD_SIZE + MAX_CELLS)),
    heap: new Int32Array(MAX_DEPTH * MAX_SLOTS * (longestDomain + TALLY_SIZE)),
    top: 0,
    owned: 0,
    queue: 0,
    survival: new Float64Array(MAX_SLOTS),
  };
}

/** Writes the first frame: every letter open, and every slot waiting to be revised. */
export function setUp(board: Board, index: WordIndex, slots: readonly Slot[]): void {
  const { frames, heap, cellOfSeat, crossing } = board;
  const firstSeats: number[] = [];
  board.shelves = slots.map(({ cells }) => index[cells.length] as Shelf);
  board.seats = [];
  board.frameSize = slots.length * RECORD_SIZE;
  board.top = 0;
  board.owned = 0;
  board.queue = (1 << slots.length) - 1;
  board.survival.fill(1);
  slots.forEach(({ cells, allowed }, slot) => {
    const { words, tally, chunks } = board.shelves[slot] as Shelf;
    const bits = allowed[cells.length] as Int32Array;
    const record = slot * RECORD_SIZE;
    board.lengths[slot] = cells.length;
    frames[record + START] = board.top;
    for (let chunk = 0; chunk < chunks; chunk++) {
      if (bits[chunk] === 0) continue;
      heap[board.top++] = chunk;
      heap[board.top++] = bits[chunk] as number;
    }
    frames[record + END] = board.top;
    frames[record + SIZE] = words.length;
    frames[record + FAMILY] = -1;
    frames[record + TALLY] = board.top;
    frames[record + TALLIED_SIZE] = words.length;
    frames.fill(ANY_LETTER, record + APPLIED, record + RECORD_SIZE);
    heap.set(tally, board.top);
    board.top += TALLY_SIZE;
    cells.forEach((cell, place) => {
      const seat = slot * WORD_STRIDE + place;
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

export function slotOf(seat: number): number {
  return seat >> 3;
}

export function placeOf(seat: number): number {
  return seat & (WORD_STRIDE - 1);
}

/** The number of the word that is left to a settled slot. */
export function onlyWord({ frames, heap }: Board, record: number): number {
  const start = frames[record + START] as number;
  return (heap[start] as number) * 32 + 31 - Math.clz32(heap[start + 1] as number);
}
