import { SOUND, SPOONERISED_SOUND } from "./facets.ts";
import { soundsLike } from "./sounds.ts";
import { changeBetween, isSubsequence, reversed, type Term, without } from "./term.ts";

export type Test = (term: Term) => boolean;

/** A way that one word can be made from another. */
export interface Operation {
  /** Completes "PEACH ... CHEAP". */
  name: string;
  /** What a rule that uses it tends to say. */
  cue: RegExp;
  /** The letters that it is about, which a rule that uses it would name. */
  letters?: string;
  /** How much rarer it is in games than a plain anagram. */
  rarity: number;
  from(source: Term): Test;
}

export const ANAGRAM = /anagram|rearrang|scrambl|jumbl|shuffl|mix|any order/;
export const ADD = /\badd|insert|\bput|plus|extra|attach|\bplac/;
export const DROP = /drop|remov|delet|take away|take out|minus|lose|subtract|cross out|behead/;
export const CHANGE = /chang|replac|substitut|swap|switch|differ/;
const HIDE = /hid|conceal|consecutive|inside|contain|within|buried/;
const COUNTS = ["no letters", "one letter", "two letters", "three letters"];

export type Holds = (source: string, made: string) => boolean;

/** What an operation's result must be like, judged without spelling it out. */
type Sieve = (source: Term, made: Term) => boolean;

const within: Sieve = (source, made) => (made.mask & ~source.mask) === 0 && made.size <= source.size;
const around: Sieve = (source, made) => within(made, source);

/** At most this many letters come and go, and the length changes to match. */
export function trading(added: number, dropped: number): Sieve {
  return (source, made) =>
    made.size === source.size + added - dropped &&
    bitCount(made.mask & ~source.mask) <= added &&
    bitCount(source.mask & ~made.mask) <= dropped;
}

export function spelling(name: string, cue: RegExp, sieve: Sieve, holds: Holds, rarity = 1): Operation {
  return {
    name,
    cue,
    rarity,
    from(source) {
      const { letters } = source;
      return (made) => sieve(source, made) && made.letters !== letters && holds(letters, made.letters);
    },
  };
}

function bitCount(mask: number): number {
  let count = 0;
  for (let left = mask; left !== 0; left &= left - 1) count++;
  return count;
}

function rearranging(added: number, dropped: number): Operation {
  const extras = [added && `plus ${COUNTS[added]}`, dropped && `less ${COUNTS[dropped]}`].filter(Boolean);
  return spelling(
    `is an anagram${extras.map((extra) => `, ${extra},`).join("")} of`.replace(",,", ","),
    ANAGRAM,
    trading(added, dropped),
    (a, b) => without(b, a).length === added,
    added > 0 && dropped > 0 ? 3 * added : 1,
  );
}

export function differences(one: string, other: string): number {
  if (one.length !== other.length) return Number.POSITIVE_INFINITY;
  let count = 0;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) count++;
  return count;
}

function surrounds(outer: string, whole: string): boolean {
  if (whole.length <= outer.length || whole[0] !== outer[0] || whole.at(-1) !== outer.at(-1)) return false;
  return changeBetween(outer, whole).old === "";
}

function movesOneLetter(source: string, made: string): boolean {
  const { old, fresh } = changeBetween(source, made);
  return fresh === old.slice(1) + old[0] || old === fresh.slice(1) + fresh[0];
}

function swapsTwoLetters(source: string, made: string): boolean {
  return differences(source, made) === 2 && without(source, made) === "";
}

/** The operations of most games, which can be tried before any pair of words is known. */
export const COMMON_OPERATIONS: readonly Operation[] = [
  rearranging(0, 0),
  spelling("is the reverse of", /revers|backward/, trading(0, 0), (a, b) => a === reversed(b)),
  ...[1, 2, 3].flatMap((count) => [
    spelling(`adds ${COUNTS[count]} to`, ADD, trading(count, 0), isSubsequence),
    spelling(`drops ${COUNTS[count]} from`, DROP, trading(0, count), (a, b) => isSubsequence(b, a)),
    rearranging(count, 0),
    rearranging(0, count),
  ]),
  spelling("changes one letter of", CHANGE, trading(1, 1), (a, b) => differences(a, b) === 1),
  spelling("changes two letters of", CHANGE, trading(2, 2), (a, b) => differences(a, b) === 2, 3),
  rearranging(1, 1),
  spelling("moves one letter of", /move|shift/, trading(0, 0), movesOneLetter),
  spelling("swaps two letters of", /swap|switch|interchang|exchang|transpos/, trading(0, 0), swapsTwoLetters),
  spelling("is hidden in", HIDE, within, (a, b) => a.includes(b)),
  spelling("holds", HIDE, around, (a, b) => b.includes(a)),
  {
    name: "sounds like",
    cue: SOUND.cue,
    rarity: 1,
    from(source) {
      const sounds = soundsLike("sound", source);
      return (made) => sounds(made) && made.letters !== source.letters;
    },
  },
  { name: "rhymes with", cue: /rhym/, rarity: 1, from: (source) => soundsLike("rhyme", source) },
];

export const OTHER_OPERATIONS: readonly Operation[] = [
  {
    name: "repeats",
    cue: /(?:)/,
    rarity: 1,
    from: (a) => (b) => a.mask === b.mask && a.letters === b.letters,
  },
  spelling("begins with", /start|begin|front/, around, (a, b) => b.startsWith(a)),
  spelling("ends with", /\bend|last|finish/, around, (a, b) => b.endsWith(a)),
  spelling("is the start of", /start|begin|first/, within, (a, b) => a.startsWith(b)),
  spelling("is the end of", /\bend|last/, within, (a, b) => a.endsWith(b)),
  spelling("has inside it", HIDE, around, (a, b) => b.includes(a) && b.slice(1, -1).includes(a), 2),
  spelling("is wrapped in", /insert|around|surround|outside|(?:start|begin).*\bend/, around, surrounds),
  spelling("is wrapped around the rest of", /remov|around|surround|outside/, within, (a, b) =>
    surrounds(b, a),
  ),
  spelling("is hidden backward in", /revers|backward/, within, (a, b) => a.includes(reversed(b))),
  spelling("holds, backward,", /revers|backward/, around, (a, b) => b.includes(reversed(a)), 2),
  spelling("can be read, in order, in", /in order|left.to.right|cross out/, within, (a, b) =>
    isSubsequence(b, a),
  ),
  spelling("holds, in order, the letters of", /in (?:\w+ )?order|left.to.right/, around, isSubsequence),
  spelling("is cut and rejoined from", /move|half|halves/, trading(0, 0), (a, b) => (a + a).includes(b)),
  {
    name: "is spelt from the letters of",
    cue: /letters (?:of|in|from)|using/,
    rarity: 2,
    from: (a) => (b) => within(a, b) && a.text !== b.text && without(b.letters, a.letters) === "",
  },
  {
    name: "holds all the letters of",
    cue: /contain|any order|includ/,
    rarity: 2,
    from: (a) => (b) => around(a, b) && a.text !== b.text && without(a.letters, b.letters) === "",
  },
  {
    name: "uses, with repeats, just the letters of",
    cue: /repeat|as often|letter bank|more than once/,
    rarity: 2,
    from: (a) => (b) => a.mask === b.mask && a.letters !== b.letters,
  },
  {
    name: "runs across the words of",
    cue: HIDE,
    rarity: 1,
    from: (a) => (b) => within(a, b) && a.letters.includes(b.letters) && !a.text.includes(b.text),
  },
  {
    name: "holds, across its words,",
    cue: HIDE,
    rarity: 1,
    from: (a) => (b) => around(a, b) && b.letters.includes(a.letters) && !b.text.includes(a.text),
  },
  {
    name: "is scrambled inside",
    cue: /(?:anagram|rearrang|scrambl).*(?:consecutive|hid)|(?:consecutive|hid).*(?:anagram|rearrang|scrambl)/,
    rarity: 5,
    from: (a) => (b) =>
      within(a, b) &&
      [...a.letters].some((_, at) => without(b.letters, a.letters.slice(at, at + b.letters.length)) === ""),
  },
  {
    name: "is a spoonerism of",
    cue: SPOONERISED_SOUND.cue,
    rarity: 1,
    from: (source) => soundsLike("sound", source, [SPOONERISED_SOUND.of(source)]),
  },
];
