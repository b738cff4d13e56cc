import {
  APPLIED,
  type Board,
  END,
  FAMILY,
  LARGEST_LIST,
  onlyWord,
  RECORD_SIZE,
  SEATS,
  SIZE,
  START,
  slotOf,
  storeBitset,
  storeDomain,
} from "./board.ts";
import { lettersByPlace, narrowBitset, narrowByHead, narrowByTail, readLetters } from "./domain.ts";
import { countBits, HEAD_LENGTH, LONGEST_WORD, lowestBit, type Shelf } from "./word-index.ts";

/** A slot that would keep more than this share of its words waits until more has changed. */
const WORTH_REVISING = 0.85;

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
  const { frames } = board;
  const record = frame + slot * RECORD_SIZE;
  if ((frames[record + SIZE] as number) > LARGEST_LIST) reviseBitset(board, frame, slot);
  else reviseList(board, frame, slot);
  const size = frames[record + SIZE] as number;
  if (size === 0 || (size === 1 && !claimFamily(board, frame, slot))) return false;
  if (size <= LARGEST_LIST) reviseCells(board, frame, slot);
  return true;
}

function reviseBitset(board: Board, frame: number, slot: number): void {
  const { frames, cellOfSeat } = board;
  const shelf = board.shelves[slot] as Shelf;
  const record = frame + slot * RECORD_SIZE;
  let start = frames[record + START] as number;
  let end = frames[record + END] as number;
  const to = start >= board.owned ? start : board.top;
  for (let place = 0; place < (board.lengths[slot] as number); place++) {
    const letters = frames[frame + (cellOfSeat[slot * SEATS + place] as number)] as number;
    if (letters === frames[record + APPLIED + place]) continue;
    frames[record + APPLIED + place] = letters;
    end = narrowBitset(start, end, to, shelf, place, letters);
    start = to;
  }
  storeBitset(board, record, shelf, start, end);
}

function reviseList(board: Board, frame: number, slot: number): void {
  const { frames, cellOfSeat } = board;
  const record = frame + slot * RECORD_SIZE;
  const hasTail = (board.lengths[slot] as number) > HEAD_LENGTH;
  for (let place = hasTail ? LONGEST_WORD - 1 : HEAD_LENGTH - 1; place >= 0; place--) {
    lettersByPlace[place] = frames[frame + (cellOfSeat[slot * SEATS + place] as number)] as number;
  }
  const start = frames[record + START] as number;
  const to = start >= board.owned ? start : board.top;
  let end = narrowByHead(start, frames[record + END] as number, to);
  if (hasTail) end = narrowByTail(to, end);
  storeDomain(board, record, to, end, (end - to) >> 1);
}

/** Leaves a slot's cells only the letters that its words have, and queues the slots that cross them. */
function reviseCells(board: Board, frame: number, slot: number): void {
  const { frames, cellOfSeat, crossing, survival } = board;
  const record = frame + slot * RECORD_SIZE;
  const length = board.lengths[slot] as number;
  readLetters(frames[record + START] as number, frames[record + END] as number, length);
  for (let place = 0; place < length; place++) {
    const seat = slot * SEATS + place;
    const cell = frame + (cellOfSeat[seat] as number);
    const before = frames[cell] as number;
    const after = lettersByPlace[place] as number;
    if (after === before) continue;
    frames[cell] = after;
    const other = slotOf(crossing[seat] as number);
    const left = countBits(after);
    const share = ((survival[other] as number) * left) / countBits(before);
    survival[other] = share;
    if (left === 1 || share < WORTH_REVISING) board.queue |= 1 << other;
  }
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
