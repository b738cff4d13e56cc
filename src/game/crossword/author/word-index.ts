export const ALPHABET = 26;
export const FIRST_LETTER = "A".charCodeAt(0);
export const LONGEST_WORD = 7;
/** A word is spelt in two numbers: a head of five letters, then a tail of two and the word's own number. */
export const HEAD_LENGTH = 5;
export const LETTER_BITS = 5;
export const NUMBER_SHIFT = 2 * LETTER_BITS;
export const TALLY_SIZE = LONGEST_WORD * ALPHABET;

// Every subset of each of four bands of the alphabet has its bitset, so any set of letters costs four reads.
const BANDS = 4;
const BAND_WIDTH = 7;
const BAND_SETS = 1 << BAND_WIDTH;

/** The words of one length. A set of them is a bitset: word `n` is bit `n % 32` of chunk `n / 32`. */
export interface Shelf {
  words: readonly string[];
  numbers: ReadonlyMap<string, number>;
  chunks: number;
  /** Each word's head and tail. Letters run from 0 to 25, and places past the word's end hold 0. */
  spellings: Int32Array;
  /** At `unionAt(...)`: the set of words that have one of some letters at a place. */
  unions: Int32Array;
  /** At `place * ALPHABET + letter`: how many words have that letter at that place. */
  tally: Int32Array;
  /** Two words of one family, such as EAT and ATE, never share a grid. */
  families: Int32Array;
}

/** Shelves by word length. */
export type WordIndex = readonly Shelf[];

/** A bitset for each shelf of an index. */
export type WordSet = readonly Int32Array[];

/** Indexes the upper-case words of up to seven letters. Sorted words make the densest bitsets. */
export function makeWordIndex(
  words: readonly string[],
  familyOf: (word: string) => string = (word) => word,
): WordIndex {
  const familyNumbers = new Map<string, number>();
  return Array.from({ length: LONGEST_WORD + 1 }, (_, length) => {
    const shelved = words.filter((word) => word.length === length);
    const families = new Int32Array(shelved.length);
    shelved.forEach((word, number) => {
      const family = familyOf(word);
      if (!familyNumbers.has(family)) familyNumbers.set(family, familyNumbers.size);
      families[number] = familyNumbers.get(family) as number;
    });
    return { ...makeShelf(shelved, length), families };
  });
}

function makeShelf(words: readonly string[], length: number): Omit<Shelf, "families"> {
  const chunks = Math.ceil(words.length / 32);
  const spellings = new Int32Array(2 * words.length);
  const unions = new Int32Array(length * BANDS * BAND_SETS * chunks);
  const tally = new Int32Array(TALLY_SIZE);
  words.forEach((word, number) => {
    spellings[2 * number + 1] = number << NUMBER_SHIFT;
    for (let place = 0; place < length; place++) {
      const letter = word.charCodeAt(place) - FIRST_LETTER;
      const row = unionAt(place, Math.floor(letter / BAND_WIDTH), 1 << letter) * chunks;
      (spellings[2 * number + Math.floor(place / HEAD_LENGTH)] as number) |=
        letter << (LETTER_BITS * (place % HEAD_LENGTH));
      (tally[place * ALPHABET + letter] as number)++;
      (unions[row + (number >> 5)] as number) |= 1 << number;
    }
  });
  for (let row = 0; row < length * BANDS * BAND_SETS; row++) {
    const set = row % BAND_SETS;
    const lowest = set & -set;
    for (let chunk = 0; chunk < chunks; chunk++) {
      unions[row * chunks + chunk] =
        (unions[(row - lowest) * chunks + chunk] as number) |
        (unions[(row - set + lowest) * chunks + chunk] as number);
    }
  }
  return {
    words,
    numbers: new Map(words.map((word, number) => [word, number])),
    chunks,
    spellings,
    unions,
    tally,
  };
}

/** The row of `unions` for those of `letters` (a bit for each) that lie in one band of the alphabet. */
export function unionAt(place: number, band: number, letters: number): number {
  return (place * BANDS + band) * BAND_SETS + ((letters >> (band * BAND_WIDTH)) & (BAND_SETS - 1));
}

/** Shelves of words longer than `longest` are left unread, and none of their words is selected. */
export function selectWords(
  index: WordIndex,
  isWanted: (word: string, number: number) => boolean,
  longest = LONGEST_WORD,
): WordSet {
  return index.map(({ words, chunks }, length) => {
    const bits = new Int32Array(chunks);
    for (let number = 0; length <= longest && number < words.length; number++) {
      if (isWanted(words[number] as string, number)) (bits[number >> 5] as number) |= 1 << number;
    }
    return bits;
  });
}

/** The set of these words. Any that the index lacks is left out. */
export function setOf(index: WordIndex, words: Iterable<string>): WordSet {
  const set = index.map(({ chunks }) => new Int32Array(chunks));
  for (const word of words) {
    const number = index[word.length]?.numbers.get(word);
    if (number !== undefined) ((set[word.length] as Int32Array)[number >> 5] as number) |= 1 << number;
  }
  return set;
}

export const intersect = setOperation((one, other) => one & other);
export const unite = setOperation((one, other) => one | other);
export const subtract = setOperation((one, other) => one & ~other);

function setOperation(
  onChunks: (one: number, other: number) => number,
): (one: WordSet, other: WordSet) => WordSet {
  return (one, other) =>
    one.map((bits, length) => bits.map((chunk, at) => onChunks(chunk, other[length]?.[at] ?? 0)));
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
