import type { Random } from "../../random.ts";
import {
  type Board,
  END,
  LARGEST_LIST,
  placeOf,
  RECORD_SIZE,
  SEATS,
  SIZE,
  START,
  slotOf,
  TALLIED_SIZE,
  TALLY,
} from "./board.ts";
import { listBitset, tallyPlace } from "./domain.ts";
import { ALPHABET, LETTER_BITS, lowestBit, type Shelf, TALLY_SIZE } from "./word-index.ts";

/** Tallies only guide the search, so a domain is counted again only once it has shrunk this many times. */
const STALE_TALLY = 4;
/** How far chance may raise a letter's weight. More makes fills slower to find. */
const JITTER = 0.3;
/** Weights are whole numbers, so they are scaled up for chance to break small ties. */
const RESOLUTION = 16;
const HEAVIEST = 2 ** (31 - LETTER_BITS) - 1;

/** A seat of the open cell with the fewest pairs of crossing words, or -1 when every cell is settled. */
export function chooseSeat(board: Board, frame: number, depth: number): number {
  const { frames, tallies, cellOfSeat, crossing } = board;
  for (let slot = 0; slot < board.shelves.length; slot++) refreshTally(board, frame, depth, slot);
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
      pairs += (tallies[one + letter] as number) * (tallies[other + letter] as number);
    }
    if (pairs < fewest) {
      fewest = pairs;
      best = seat;
    }
  }
  return best;
}

/**
 * Writes at `to` in `board.guesses` the letters open to a seat, and returns where they end. Their order
 * is random, but favours those with many pairs of crossing words.
 */
export function orderLetters(board: Board, frame: number, seat: number, to: number, random: Random): number {
  const { frames, tallies, guesses } = board;
  const one = tallyAt(board, frame, seat);
  const other = tallyAt(board, frame, board.crossing[seat] as number);
  let end = to;
  for (
    let open = frames[frame + (board.cellOfSeat[seat] as number)] as number;
    open !== 0;
    open &= open - 1
  ) {
    const letter = lowestBit(open);
    const pairs = (tallies[one + letter] as number) * (tallies[other + letter] as number);
    if (pairs === 0) continue;
    const weight = Math.min(HEAVIEST, RESOLUTION * pairs * (1 + JITTER * random.fraction()));
    const guess = (weight << LETTER_BITS) | letter;
    let at = end++;
    for (; at > to && (guesses[at - 1] as number) < guess; at--) guesses[at] = guesses[at - 1] as number;
    guesses[at] = guess;
  }
  return end;
}

function tallyAt({ frames }: Board, frame: number, seat: number): number {
  return (frames[frame + slotOf(seat) * RECORD_SIZE + TALLY] as number) + placeOf(seat) * ALPHABET;
}

function refreshTally(board: Board, frame: number, depth: number, slot: number): void {
  const { frames, tallies, cellOfSeat, shelves } = board;
  const record = frame + slot * RECORD_SIZE;
  const size = frames[record + SIZE] as number;
  if (size === 1 || size * STALE_TALLY >= (frames[record + TALLIED_SIZE] as number)) return;
  let start = frames[record + START] as number;
  let end = frames[record + END] as number;
  if (size > LARGEST_LIST) {
    end = listBitset(start, end, board.top, shelves[slot] as Shelf);
    start = board.top;
  }
  const tally = ((depth + 1) * shelves.length + slot) * TALLY_SIZE;
  frames[record + TALLY] = tally;
  frames[record + TALLIED_SIZE] = size;
  tallies.fill(0, tally, tally + TALLY_SIZE);
  for (let place = 0; place < (board.lengths[slot] as number); place++) {
    const open = frames[frame + (cellOfSeat[slot * SEATS + place] as number)] as number;
    if ((open & (open - 1)) !== 0) tallyPlace(start, end, place, tallies, tally + place * ALPHABET);
  }
}
