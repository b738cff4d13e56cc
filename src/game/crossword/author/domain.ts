import {
  countBits,
  HEAD_LENGTH,
  LETTER_BITS,
  LONGEST_WORD,
  lowestBit,
  NUMBER_SHIFT,
  type Shelf,
  unionAt,
} from "./word-index.ts";

/**
 * The words still open to slots, as stretches of one array. A large domain is a sparse bitset: pairs of
 * a chunk's number and its bits. A small one is a list: pairs of a head and a tail from `Shelf.spellings`.
 *
 * Each function reads from `start` to `end`, and one that writes at `to` returns where it stopped. A search
 * runs without a pause, so all share the array, and as a private constant it is compiled into the loops.
 * They make no choice for a word, since a choice that cannot be predicted costs more than their arithmetic.
 */
const heap = new Int32Array(1 << 22);
/** The heap holds the deepest search of shelves this large. Pages that no search reaches take no memory. */
export const LARGEST_SHELF = 32_000;

export function writeBitset(bits: Int32Array, to: number): number {
  let next = to;
  for (let chunk = 0; chunk < bits.length; chunk++) {
    if (bits[chunk] === 0) continue;
    heap[next++] = chunk;
    heap[next++] = bits[chunk] as number;
  }
  return next;
}

/** Keeps the words of a bitset that have one of `letters` at `place`. */
export function narrowBitset(
  start: number,
  end: number,
  to: number,
  { unions, chunks }: Shelf,
  place: number,
  letters: number,
): number {
  const first = unionAt(place, 0, letters) * chunks;
  const second = unionAt(place, 1, letters) * chunks;
  const third = unionAt(place, 2, letters) * chunks;
  const fourth = unionAt(place, 3, letters) * chunks;
  let next = to;
  for (let at = start; at < end; at += 2) {
    const chunk = heap[at] as number;
    const bits =
      (heap[at + 1] as number) &
      ((unions[first + chunk] as number) |
        (unions[second + chunk] as number) |
        (unions[third + chunk] as number) |
        (unions[fourth + chunk] as number));
    heap[next] = chunk;
    heap[next + 1] = bits;
    next += ((bits | -bits) >>> 31) << 1;
  }
  return next;
}

export function sizeOfBitset(start: number, end: number): number {
  let size = 0;
  for (let at = start; at < end; at += 2) size += countBits(heap[at + 1] as number);
  return size;
}

export function listBitset(start: number, end: number, to: number, { spellings }: Shelf): number {
  let next = to;
  for (let at = start; at < end; at += 2) {
    const base = (heap[at] as number) << 5;
    for (let bits = heap[at + 1] as number; bits !== 0; bits &= bits - 1) {
      const word = (base + lowestBit(bits)) << 1;
      heap[next] = spellings[word] as number;
      heap[next + 1] = spellings[word + 1] as number;
      next = (next + 2) | 0;
    }
  }
  return next;
}

/** For each place, a bit for each letter: what narrowing a list reads and `readLetters` writes. */
export const lettersByPlace = new Int32Array(LONGEST_WORD);

// A shift reads only the low five bits of its count, so `1 << (head >> 5)` is the second letter's bit.

/** Keeps the words of a list whose heads have only letters of `lettersByPlace`. */
export function narrowByHead(start: number, end: number, to: number): number {
  const at0 = lettersByPlace[0] as number;
  const at1 = lettersByPlace[1] as number;
  const at2 = lettersByPlace[2] as number;
  const at3 = lettersByPlace[3] as number;
  const at4 = lettersByPlace[4] as number;
  let next = to | 0;
  for (let at = start | 0; at < end; at = (at + 2) | 0) {
    const head = heap[at] as number;
    heap[next | 1] = heap[at | 1] as number;
    heap[next] = head;
    const fits =
      (at0 >> head) &
      (at1 >> (head >> 5)) &
      (at2 >> (head >> 10)) &
      (at3 >> (head >> 15)) &
      (at4 >> (head >> 20));
    next = (next + ((fits & 1) << 1)) | 0;
  }
  return next;
}

/** The same for their tails, in place. */
export function narrowByTail(start: number, end: number): number {
  const at5 = lettersByPlace[5] as number;
  const at6 = lettersByPlace[6] as number;
  let next = start;
  for (let at = start; at < end; at += 2) {
    const tail = heap[at + 1] as number;
    heap[next] = heap[at] as number;
    heap[next + 1] = tail;
    next += ((at5 >> tail) & (at6 >> (tail >> 5)) & 1) << 1;
  }
  return next;
}

/** Sets `lettersByPlace` to the letters that the words of a list have. */
export function readLetters(start: number, end: number, length: number): void {
  let at0 = 0;
  let at1 = 0;
  let at2 = 0;
  let at3 = 0;
  let at4 = 0;
  for (let at = start; at < end; at += 2) {
    const head = heap[at] as number;
    at0 |= 1 << head;
    at1 |= 1 << (head >> 5);
    at2 |= 1 << (head >> 10);
    at3 |= 1 << (head >> 15);
    at4 |= 1 << (head >> 20);
  }
  lettersByPlace[0] = at0;
  lettersByPlace[1] = at1;
  lettersByPlace[2] = at2;
  lettersByPlace[3] = at3;
  lettersByPlace[4] = at4;
  if (length <= HEAD_LENGTH) return;
  let at5 = 0;
  let at6 = 0;
  for (let at = start; at < end; at += 2) {
    const tail = heap[at + 1] as number;
    at5 |= 1 << tail;
    at6 |= 1 << (tail >> 5);
  }
  lettersByPlace[5] = at5;
  lettersByPlace[6] = at6;
}

/** Adds 1 to `tallies[to + letter]` for each word of a list that has that letter at `place`. */
export function tallyPlace(start: number, end: number, place: number, tallies: Int32Array, to: number): void {
  const shift = LETTER_BITS * (place % HEAD_LENGTH);
  for (let at = place < HEAD_LENGTH ? start : start + 1; at < end; at += 2) {
    (tallies[to + (((heap[at] as number) >> shift) & 31)] as number)++;
  }
}

/** The number on its shelf of a list's first word. */
export function firstWord(start: number): number {
  return (heap[start + 1] as number) >> NUMBER_SHIFT;
}
