import { APPLIED, type Board, END, FAMILY, onlyWord, RECORD_SIZE, SIZE, START, slotOf } from "./board.ts";
import { countBits, LONGEST_WORD, lowestBit, type Shelf, unionAt, WORD_STRIDE } from "./word-index.ts";

/** A larger domain supports nearly every letter, so reading its words would rule out too little. */
const LARGEST_READ = 400;
/** A slot that would keep more than this share of its words waits until more has changed. */
const WORTH_REVISING = 0.7;

const supported = new Int32Array(LONGEST_WORD);

/**
 * Arc consistency between slots and cells, false at a dead end. Revisions that promise little are
 * put off, but never that of a slot with a newly settled cell, so a settled grid is a true fill.
 */
export function propagate(board: Board, frame: number): boolean {
  while (board.queue !== 0) {
    const slot = likeliestToFail(board, frame);
    board.queue ^= 1 << slot;
    board.survival[slot] = 1;
    if (!revise(board, frame, slot)) {
      board.queue = 0;
      board.survival.fill(1);
      return false;
    }
  }
  return true;
}

function likeliestToFail({ queue, frames, survival }: Board, frame: number): number {
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let waiting = queue; waiting !== 0; waiting &= waiting - 1) {
    const slot = lowestBit(waiting);
    const share = survival[slot] as number;
    const promise = (frames[frame + slot * RECORD_SIZE + SIZE] as number) * share * share;
    if (promise < least) {
      least = promise;
      best = slot;
    }
  }
  return best;
}

function revise(board: Board, frame: number, slot: number): boolean {
  const { frames, heap, cellOfSeat, crossing, survival } = board;
  const shelf = board.shelves[slot] as Shelf;
  const length = board.lengths[slot] as number;
  const record = frame + slot * RECORD_SIZE;
  const firstSeat = slot * WORD_STRIDE;
  for (let place = 0; place < length; place++) {
    const letters = frames[frame + (cellOfSeat[firstSeat + place] as number)] as number;
    if (letters !== frames[record + APPLIED + place] && !narrow(board, record, shelf, place, letters))
      return false;
  }

  const start = frames[record + START] as number;
  const end = frames[record + END] as number;
  let size = 0;
  for (let at = start; at < end; at += 2) size += countBits(heap[at + 1] as number);
  frames[record + SIZE] = size;
  if (size > LARGEST_READ) return true;
  if (size === 0 || (size === 1 && !claimFamily(board, frame, slot))) return false;

  readLetters(heap, start, end, shelf.letters);
  for (let place = 0; place < length; place++) {
    const cell = frame + (cellOfSeat[firstSeat + place] as number);
    const before = frames[cell] as number;
    const after = supported[place] as number;
    if (after === before) continue;
    frames[cell] = after;
    frames[record + APPLIED + place] = after;
    const other = slotOf(crossing[firstSeat + place] as number);
    const left = countBits(after);
    const share = ((survival[other] as number) * left) / countBits(before);
    survival[other] = share;
    if (left === 1 || share < WORTH_REVISING) board.queue |= 1 << other;
  }
  return true;
}

/** Keeps the words with one of `letters` at `place`, and says whether any are left. */
function narrow(
  board: Board,
  record: number,
  { unions, chunks }: Shelf,
  place: number,
  letters: number,
): boolean {
  const { frames, heap } = board;
  const from = frames[record + START] as number;
  const end = frames[record + END] as number;
  const start = from >= board.owned ? from : board.top;
  const first = unionAt(place, 0, letters) * chunks;
  const second = unionAt(place, 1, letters) * chunks;
  const third = unionAt(place, 2, letters) * chunks;
  const fourth = unionAt(place, 3, letters) * chunks;
  let to = start;
  for (let at = from; at < end; at += 2) {
    const chunk = heap[at] as number;
    const bits =
      (heap[at + 1] as number) &
      ((unions[first + chunk] as number) |
        (unions[second + chunk] as number) |
        (unions[third + chunk] as number) |
        (unions[fourth + chunk] as number));
    heap[to] = chunk;
    heap[to + 1] = bits;
    // Moves on only past a chunk that is not empty, without a branch that could not be predicted.
    to += ((bits | -bits) >>> 31) << 1;
  }
  if (start !== from) board.top = to;
  frames[record + START] = start;
  frames[record + END] = to;
  frames[record + APPLIED + place] = letters;
  return to > start;
}

/** Gathers in `supported` the letters that a domain has at each place. Unrolled to stay in registers. */
function readLetters(heap: Int32Array, start: number, end: number, letters: Uint8Array): void {
  let at0 = 0;
  let at1 = 0;
  let at2 = 0;
  let at3 = 0;
  let at4 = 0;
  let at5 = 0;
  let at6 = 0;
  for (let at = start; at < end; at += 2) {
    const base = (heap[at] as number) << 5;
    for (let bits = heap[at + 1] as number; bits !== 0; bits &= bits - 1) {
      const word = (base + lowestBit(bits)) * WORD_STRIDE;
      at0 |= 1 << (letters[word] as number);
      at1 |= 1 << (letters[word + 1] as number);
      at2 |= 1 << (letters[word + 2] as number);
      at3 |= 1 << (letters[word + 3] as number);
      at4 |= 1 << (letters[word + 4] as number);
      at5 |= 1 << (letters[word + 5] as number);
      at6 |= 1 << (letters[word + 6] as number);
    }
  }
  supported[0] = at0;
  supported[1] = at1;
  supported[2] = at2;
  supported[3] = at3;
  supported[4] = at4;
  supported[5] = at5;
  supported[6] = at6;
}

/** False if the one word left to this slot, or another form of it, is already in the grid. */
function claimFamily(board: Board, frame: number, slot: number): boolean {
  const { frames, shelves } = board;
  const record = frame + slot * RECORD_SIZE;
  if (frames[record + FAMILY] !== -1) return true;
  const family = (shelves[slot] as Shelf).families[onlyWord(board, record)] as number;
  for (let other = 0; other < shelves.length; other++) {
    if (frames[frame + other * RECORD_SIZE + FAMILY] === family) return false;
  }
  frames[record + FAMILY] = family;
  return true;
}
