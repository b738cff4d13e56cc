import { homophonesOf } from "../../../lexicon/sound.ts";
import { FACETS, type Facet, LETTERS, SOUND, SPOONERISED_SOUND } from "./facets.ts";
import { soundsLike } from "./sounds.ts";
import { isPhrase, isSubsequence, mainWordsOf, makeTerm, reversed, type Term, without } from "./term.ts";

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

const ANAGRAM = /anagram|rearrang|scrambl|jumbl|shuffl|mix|any order/;
const ADD = /\badd|insert|\bput|plus|extra|attach|\bplac/;
const DROP = /drop|remov|delet|take away|take out|minus|lose|subtract|cross out|behead/;
const CHANGE = /chang|replac|substitut|swap|switch|differ/;
const HIDE = /hid|conceal|consecutive|inside|contain|within|buried/;
const COUNTS = ["no letters", "one letter", "two letters", "three letters"];

type Holds = (source: string, made: string) => boolean;

function spelling(name: string, cue: RegExp, holds: Holds, rarity = 1): Operation {
  return {
    name,
    cue,
    rarity,
    from:
      (source) =>
      ({ letters }) =>
        letters !== source.letters && holds(source.letters, letters),
  };
}

function bitCount(mask: number): number {
  let count = 0;
  for (let left = mask; left !== 0; left &= left - 1) count++;
  return count;
}

function rearranging(added: number, dropped: number): Operation {
  const extras = [added && `plus ${COUNTS[added]}`, dropped && `less ${COUNTS[dropped]}`].filter(Boolean);
  return {
    name: `is an anagram${extras.map((extra) => `, ${extra},`).join("")} of`.replace(",,", ","),
    cue: ANAGRAM,
    rarity: added > 0 && dropped > 0 ? 3 * added : 1,
    from: (source) => (made) =>
      made.letters.length === source.letters.length + added - dropped &&
      bitCount(made.mask & ~source.mask) <= added &&
      made.letters !== source.letters &&
      without(made.letters, source.letters).length === added,
  };
}

function differences(one: string, other: string): number {
  if (one.length !== other.length) return Number.POSITIVE_INFINITY;
  let count = 0;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) count++;
  return count;
}

/** What is left of each word once their common beginning and ending are cut away. */
function changeBetween(source: string, made: string): { at: number; old: string; fresh: string } {
  const shorter = Math.min(source.length, made.length);
  let [at, tail] = [0, 0];
  while (at < shorter && source[at] === made[at]) at++;
  while (at + tail < shorter && source.at(-1 - tail) === made.at(-1 - tail)) tail++;
  return { at, old: source.slice(at, source.length - tail), fresh: made.slice(at, made.length - tail) };
}

function surrounds(outer: string, whole: string): boolean {
  if (whole.length <= outer.length || whole[0] !== outer[0] || whole.at(-1) !== outer.at(-1)) return false;
  return changeBetween(outer, whole).old === "";
}

function movesOneLetter(source: string, made: string): boolean {
  if (source.length !== made.length) return false;
  const { old, fresh } = changeBetween(source, made);
  return fresh === old.slice(1) + old[0] || old === fresh.slice(1) + fresh[0];
}

function swapsTwoLetters(source: string, made: string): boolean {
  return differences(source, made) === 2 && without(source, made) === "";
}

function matching(ofSource: Facet, ofMade: Facet): Operation {
  const isPlain = ofSource === ofMade || ofSource === LETTERS || ofMade === LETTERS;
  return {
    name:
      ofSource === ofMade
        ? `shares its ${ofMade.name} with`
        : `has as its ${ofMade.name} the ${ofSource.name} of`,
    cue: new RegExp(`^(?=.*(?:${ofSource.cue.source}))(?=.*(?:${ofMade.cue.source}))`),
    rarity: isPlain ? 2 : 20,
    from(source) {
      const facet = ofSource.of(source);
      // Most words lack one of the facet's letters, which is far quicker to see than their own facet.
      const { mask } = makeTerm(facet);
      return (made) =>
        facet !== "" && (mask & ~made.mask) === 0 && made.text !== source.text && ofMade.of(made) === facet;
    },
  };
}

/** The operations of most games, which can be tried before any pair of words is known. */
export const COMMON_OPERATIONS: readonly Operation[] = [
  rearranging(0, 0),
  spelling("is the reverse of", /revers|backward/, (a, b) => a.length === b.length && a === reversed(b)),
  ...[1, 2, 3].flatMap((count) => [
    spelling(`adds ${COUNTS[count]} to`, ADD, (a, b) => b.length === a.length + count && isSubsequence(a, b)),
    spelling(
      `drops ${COUNTS[count]} from`,
      DROP,
      (a, b) => a.length === b.length + count && isSubsequence(b, a),
    ),
    rearranging(count, 0),
    rearranging(0, count),
  ]),
  spelling("changes one letter of", CHANGE, (a, b) => differences(a, b) === 1),
  spelling("changes two letters of", CHANGE, (a, b) => differences(a, b) === 2, 3),
  rearranging(1, 1),
  spelling("moves one letter of", /move|shift/, movesOneLetter),
  spelling("swaps two letters of", /swap|switch|interchang|exchang|transpos/, swapsTwoLetters),
  spelling("is hidden in", HIDE, (a, b) => a.includes(b)),
  spelling("holds", HIDE, (a, b) => b.includes(a)),
  {
    name: "sounds like",
    cue: SOUND.cue,
    rarity: 1,
    from(source) {
      const homophones = homophonesOf(source.text);
      const sounds = soundsLike("sound", source);
      return (made) => made.letters !== source.letters && (homophones.includes(made.text) || sounds(made));
    },
  },
  { name: "rhymes with", cue: /rhym/, rarity: 1, from: (source) => soundsLike("rhyme", source) },
];

const OTHER_OPERATIONS: readonly Operation[] = [
  spelling("begins with", /start|begin|front/, (a, b) => b.startsWith(a)),
  spelling("ends with", /\bend|last|finish/, (a, b) => b.endsWith(a)),
  spelling("is the start of", /start|begin|first/, (a, b) => a.startsWith(b)),
  spelling("is the end of", /\bend|last/, (a, b) => a.endsWith(b)),
  spelling("has inside it", HIDE, (a, b) => b.includes(a) && b.slice(1, -1).includes(a), 2),
  spelling("is wrapped in", /insert|around|surround|outside|(?:start|begin).*\bend/, surrounds),
  spelling("is wrapped around the rest of", /remov|around|surround|outside/, (a, b) => surrounds(b, a)),
  spelling("is hidden backward in", /revers|backward/, (a, b) => a.includes(reversed(b))),
  spelling("holds, backward,", /revers|backward/, (a, b) => b.includes(reversed(a)), 2),
  spelling("can be read, in order, in", /in order|left.to.right|cross out/, (a, b) => isSubsequence(b, a)),
  spelling("holds, in order, the letters of", /in (?:\w+ )?order|left.to.right/, isSubsequence),
  spelling(
    "is cut and rejoined from",
    /move|half|halves/,
    (a, b) => a.length === b.length && (a + a).includes(b),
  ),
  {
    name: "is spelt from the letters of",
    cue: /letters (?:of|in|from)|using/,
    rarity: 2,
    from: (a) => (b) => (b.mask & ~a.mask) === 0 && a.text !== b.text && without(b.letters, a.letters) === "",
  },
  {
    name: "holds all the letters of",
    cue: /contain|any order|includ/,
    rarity: 2,
    from: (a) => (b) => (a.mask & ~b.mask) === 0 && a.text !== b.text && without(a.letters, b.letters) === "",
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
    from: (a) => (b) => a.letters.includes(b.letters) && !a.text.includes(b.text),
  },
  {
    name: "holds, across its words,",
    cue: HIDE,
    rarity: 1,
    from: (a) => (b) => b.letters.includes(a.letters) && !b.text.includes(a.text),
  },
  {
    name: "is scrambled inside",
    cue: /(?:anagram|rearrang|scrambl).*(?:consecutive|hid)|(?:consecutive|hid).*(?:anagram|rearrang|scrambl)/,
    rarity: 5,
    from: (a) => (b) =>
      (b.mask & ~a.mask) === 0 &&
      [...a.letters].some((_, at) => without(b.letters, a.letters.slice(at, at + b.letters.length)) === ""),
  },
  {
    name: "is a spoonerism of",
    cue: SPOONERISED_SOUND.cue,
    rarity: 1,
    from: (source) => soundsLike("sound", source, [SPOONERISED_SOUND.of(source)]),
  },
];

/** Operations that name their letters or their place, as read off one pair. */
function particularOperations(source: string, made: string): Operation[] {
  const { at, old, fresh } = changeBetween(source, made);
  const [added, dropped] = [without(made, source), without(source, made)];
  const replacing = (letters: string, by: string): Operation => ({
    ...spelling(
      letters && by
        ? `has ${by.toUpperCase()} for the ${letters.toUpperCase()} of`
        : by
          ? `adds ${by.toUpperCase()} to`
          : `drops ${letters.toUpperCase()} from`,
      /(?:)/,
      (a, b) =>
        b.length === a.length - letters.length + by.length &&
        b.includes(by) &&
        [...a, ""].some(
          (_, cut) =>
            a.startsWith(letters, cut) && a.slice(0, cut) + by + a.slice(cut + letters.length) === b,
        ),
    ),
    letters: by || letters,
  });
  const operations = [replacing(old, fresh), replacing(dropped, added)].filter(
    ({ letters = "" }) => letters.length < 5,
  );
  if (old.length === 1 && fresh.length === 1) {
    const changing = (name: string, cue: RegExp, holds: Holds): Operation =>
      spelling(name, cue, (a, b) => differences(a, b) === 1 && holds(a, b), 4);
    operations.push(
      changing(`changes letter ${at + 1} of`, /second|third|fourth|middle/, (a, b) => a[at] !== b[at]),
      changing("changes a vowel of", /vowel/, (a, b) => /[aeiou]/.test(changeBetween(a, b).fresh)),
      {
        ...changing(
          `puts ${fresh.toUpperCase()} into`,
          CHANGE,
          (a, b) => changeBetween(a, b).fresh === fresh,
        ),
        letters: fresh,
      },
    );
  }
  if (added.length + dropped.length > 0 && added.length + dropped.length < 4) {
    const name = `is an anagram, ${added ? "with" : "without"} ${(added || dropped).toUpperCase()}, of`;
    const holds: Holds = (a, b) =>
      b.length - a.length === made.length - source.length && without(b + dropped, a + added) === "";
    operations.push({ ...spelling(name, ANAGRAM, holds), letters: added || dropped });
  }
  return operations;
}

/** The operation changes every main word of a phrase, or just one of them. */
function wordByWord(operation: Operation, changed: "each" | "one"): Operation {
  return {
    ...operation,
    name: `${operation.name} ${changed} word of`,
    from(source) {
      const words = mainWordsOf(source);
      const tests = words.map((word) => operation.from(makeTerm(word)));
      return (made) => {
        const others = words.length > 1 && isPhrase(made) ? mainWordsOf(made) : [];
        if (others.length !== words.length) return false;
        const kept = others.filter((word, at) => word === words[at]).length;
        if (kept !== (changed === "one" ? words.length - 1 : 0)) return false;
        return others.every((word, at) => word === words[at] || tests[at]?.(makeTerm(word)));
      };
    },
  };
}

const WORDWISE_OPERATIONS = COMMON_OPERATIONS.flatMap((operation) => [
  wordByWord(operation, "each"),
  wordByWord(operation, "one"),
]);

/** Every operation known to make `made` from `source`. */
export function operationsBetween(source: Term, made: Term): Operation[] {
  const madeFacets = FACETS.map((facet) => facet.of(made));
  const matches = FACETS.flatMap((ofSource) => {
    const facet = ofSource.of(source);
    return FACETS.filter((_, at) => facet && madeFacets[at] === facet).map((ofMade) =>
      matching(ofSource, ofMade),
    );
  });
  return [
    ...COMMON_OPERATIONS,
    ...OTHER_OPERATIONS,
    ...WORDWISE_OPERATIONS,
    ...particularOperations(source.letters, made.letters),
    ...matches,
  ].filter((operation) => operation.from(source)(made));
}
