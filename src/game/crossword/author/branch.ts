import type { Random } from "../../random.ts";
import { type Board, END, placeOf, RECORD_SIZE, SIZE, START, slotOf, TALLIED_SIZE, TALLY } from "./board.ts";
import { ALPHABET, lowestBit, type Shelf, TALLY_SIZE, WORD_STRIDE } from "./word-index.ts";

/** Tallies only guide the search, so a domain is counted again only once it has shrunk this many times. */
const STALE_TALLY = 4;
/** How far chance may raise a letter's weight. More makes fills slower to find. */
const JITTER = 0.3;

/** A seat of the open cell with the fewest pairs of crossing words, or -1 when every cell is settled. */
export function chooseSeat(board: Board, frame: number): number {
  const { frames, heap, cellOfSeat, crossing } = board;
  for (let slot = 0; slot < board.shelves.length; slot++) refreshTally(board, frame, slot);
  let best = -1;
  let fewest = Number.POSITIVE_INFINITY;
  for (const seat of board.seats) {
    const open = frames[frame + (cellOfSeat[seat] as number)] as number;
    if ((open & (open - 1)) === 0) continue;
    const one = tallyAt(board, frame, seat);
    const other = tallyAt(board, frame, crossing[seat] as number);
    let pairs = 0;
    for (let letters = open; letters !== 0 && pairs < fewest; letters &= letters - 1) {
      const letter = lowestBit(letters);
      pairs += (heap[one + letter] as number) * (heap[other + letter] as number);
    }
    if (pairs < fewest) {
      fewest = pairs;
      best = seat;
    }
  }
  return best;
}

/** The letters open to a seat, in a random order that favours those with many pairs of crossing words. */
export function orderLetters(board: Board, frame: number, seat: number, random: Random): number[] {
  const { frames, heap } = board;
  const one = tallyAt(board, frame, seat);
  const other = tallyAt(board, frame, board.crossing[seat] as number);
  const ranked: { letter: number; weight: number }[] = [];
  for (
    let open = frames[frame + (board.cellOfSeat[seat] as number)] as number;
    open !== 0;
    open &= open - 1
  ) {
    const letter = lowestBit(open);
    const pairs = (heap[one + letter] as number) * (heap[other + letter] as number);
    if (pairs > 0) ranked.push({ letter, weight: pairs * (1 + JITTER * random.fraction()) });
  }
  return ranked.sort((a, b) => b.weight - a.weight).map(({ letter }) => letter);
}

function tallyAt({ frames }: Board, frame: number, seat: number): number {
  return (frames[frame + slotOf(seat) * RECORD_SIZE + TALLY] as number) + placeOf(seat) * ALPHABET;
}

function refreshTally(board: Board, frame: number, slot: number): void {
  const { frames, heap } = board;
  const record = frame + slot * RECORD_SIZE;
  const size = frames[record + SIZE] as number;
  if (size === 1 || size * STALE_TALLY >= (frames[record + TALLIED_SIZE] as number)) return;
  const { letters } = board.shelves[slot] as Shelf;
  const length = board.lengths[slot] as number;
  const end = frames[record + END] as number;
  const tally = board.top;
  board.top += TALLY_SIZE;
  heap.fill(0, tally, board.top);
  frames[record + TALLY] = tally;
  frames[record + TALLIED_SIZE] = size;
  for (let at = frames[record + START] as number; at < end; at += 2) {
    const base = (heap[at] as number) << 5;
    for (let bits = heap[at + 1] as number; bits !== 0; bits &= bits - 1) {
      const word = base + lowestBit(bits);
      for (let place = 0; place < length; place++) {
        (heap[tally + place * ALPHABET + (letters[word * WORD_STRIDE + place] as number)] as number)++;
      }
    }
  }
}
