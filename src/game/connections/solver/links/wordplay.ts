import { listsWith, type NamedList } from "../../../../lexicon/lists.ts";
import { homophonesOf, rhymeKeysOf } from "../../../../lexicon/sound.ts";
import { isWord, lemmasOf, zipfOf } from "../../../../lexicon/words.ts";
import { type Reading, strengthen, weighSenses } from "../reading.ts";
import { listBreadth, sortedLetters } from "./lists.ts";
import { classBreadth, classesOf, nameOfSense } from "./meaning.ts";
import type { Kind, LinkSource } from "./source.ts";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];
const SHORTEST_HIDDEN = 3;
const SENSES_OF_A_HIDDEN_WORD = 8;

/** A way to find other words in a tile, each with a strength that falls with its chance of being there by luck. */
interface Trick {
  kinds: { list: Kind; sense?: Kind };
  /** Completes "each ...", before the name of a class. */
  verb: string;
  find(tile: Reading): [word: string, strength: number][];
}

function luckOf(hidden: string): number {
  return Math.min(1, (hidden.length / 5) ** 2);
}

function hiddenAt(letters: string, cut: (length: number) => string[]): [string, number][] {
  const found: [string, number][] = [];
  for (let length = SHORTEST_HIDDEN; length < letters.length; length++) {
    for (const hidden of cut(length)) found.push([hidden, luckOf(hidden)]);
  }
  return found;
}

function places(letters: string): number[] {
  return [...letters].map((_, place) => place);
}

function edited(verb: string, strength: number, edit: (letters: string) => string[]): Trick {
  return {
    kinds: { list: "editedList" },
    verb,
    find: ({ letters }) =>
      edit(letters)
        .filter((word) => word !== letters && word.length >= SHORTEST_HIDDEN)
        .map((word) => [word, strength * luckOf(word)]),
  };
}

const HIDDEN = { list: "hiddenList", sense: "hiddenSense" } as const;
const WORD = { list: "wordList", sense: "wordSense" } as const;

/** One word of a phrase, or one half of a word that splits in two. */
function parts({ words, letters }: Reading, which: 0 | -1): [string, number][] {
  if (words.length > 1) return [[words.at(which) as string, 1]];
  return places(letters)
    .map((cut) => [letters.slice(0, cut), letters.slice(cut)])
    .filter((halves) => halves.every((half) => half.length >= SHORTEST_HIDDEN && isWord(half, 35)))
    .map((halves) => [halves.at(which) as string, 0.9]);
}

const TRICKS: Trick[] = [
  {
    kinds: HIDDEN,
    verb: "starts with",
    find: ({ letters }) => hiddenAt(letters, (n) => [letters.slice(0, n)]),
  },
  { kinds: HIDDEN, verb: "ends with", find: ({ letters }) => hiddenAt(letters, (n) => [letters.slice(-n)]) },
  {
    kinds: { list: "editedList" },
    verb: "hides",
    find: ({ letters }) =>
      hiddenAt(letters, (n) => places(letters.slice(n - 1)).map((start) => letters.slice(start, start + n))),
  },
  { kinds: WORD, verb: "starts with", find: (tile) => parts(tile, 0) },
  { kinds: WORD, verb: "ends with", find: (tile) => parts(tile, -1) },
  {
    kinds: { list: "respeltList", sense: "respeltSense" },
    verb: "sounds like",
    find: ({ letters }) => homophonesOf(letters).map((word) => [word, 1]),
  },
  { ...edited("is a letter followed by", 1, (letters) => [letters.slice(1)]), kinds: HIDDEN },
  { ...edited("adds a last letter to", 1, (letters) => [letters.slice(0, -1)]), kinds: HIDDEN },
  edited("is, backwards,", 1, (letters) => [[...letters].reverse().join("")]),
  edited("adds a letter to", 0.8, (letters) =>
    places(letters).map((at) => letters.slice(0, at) + letters.slice(at + 1)),
  ),
  edited("drops the first letter of", 0.9, (letters) => ALPHABET.map((letter) => letter + letters)),
  edited("drops the last letter of", 0.9, (letters) => ALPHABET.map((letter) => letters + letter)),
  edited("changes the first letter of", 0.6, (letters) =>
    ALPHABET.map((letter) => letter + letters.slice(1)),
  ),
  edited("changes the last letter of", 0.6, (letters) =>
    ALPHABET.map((letter) => letters.slice(0, -1) + letter),
  ),
];

function sourcesOf({ kinds, verb, find }: Trick): LinkSource[] {
  const disguised = (tile: Reading): [string, number][] =>
    find(tile).filter(([word]) => !tile.lemmas.includes(word));
  const byList: LinkSource<NamedList> = {
    kind: kinds.list,
    keysOf(tile) {
      const keys = new Map<NamedList, number>();
      for (const [word, strength] of disguised(tile)) {
        for (const list of listsWith(word)) strengthen(keys, list, strength);
      }
      return keys;
    },
    breadthOf: listBreadth,
    describe: ({ one }) => `each ${verb} ${one}`,
  };
  if (!kinds.sense) return [byList];
  const bySense: LinkSource<number> = {
    kind: kinds.sense,
    keysOf(tile) {
      const senses = disguised(tile)
        .filter(([word]) => zipfOf(word) >= 2.5)
        .flatMap(([word, strength]) =>
          [word, ...lemmasOf(word)]
            .flatMap(weighSenses)
            .sort((one, other) => other[1] - one[1])
            .slice(0, SENSES_OF_A_HIDDEN_WORD)
            .map(([sense, weight]): [number, number] => [sense, weight * strength]),
        );
      return classesOf(senses, 3);
    },
    breadthOf: classBreadth,
    describe: (sense) => `each ${verb} a word for “${nameOfSense(sense)}”`,
  };
  return [byList, bySense];
}

function form(
  breadth: number,
  keysOf: (tile: Reading) => string[],
  describe: (key: string) => string,
): LinkSource<string> {
  return {
    kind: "form",
    keysOf: (tile) => new Map(tile.letters.length < 3 ? [] : keysOf(tile).map((key) => [key, 1])),
    breadthOf: () => breadth,
    describe,
  };
}

const FORMS: LinkSource[] = [
  form(
    4,
    ({ letters }) => [sortedLetters(letters)],
    () => "they are anagrams of one another",
  ),
  form(
    30,
    ({ letters }) => (letters === [...letters].reverse().join("") ? [""] : []),
    () => "all read the same backwards",
  ),
  form(
    60,
    ({ words }) => rhymeKeysOf(words.at(-1) ?? ""),
    () => "they rhyme",
  ),
  form(
    10,
    ({ letters }) => [letters.replace(/[aeiou]/g, "")],
    () => "they differ only in their vowels",
  ),
  form(
    100,
    ({ letters }) => [letters.slice(0, 3)],
    (start) => `all start with ${start.toUpperCase()}`,
  ),
  form(
    300,
    ({ letters }) => [letters.slice(-3)],
    (end) => `all end in ${end.toUpperCase()}`,
  ),
  form(
    50,
    ({ words }) => (words.length > 1 ? [words.map((word) => word[0]).join("")] : []),
    (initials) => `all have the initials ${initials.toUpperCase()}`,
  ),
];

export const WORDPLAY_SOURCES: LinkSource[] = [...TRICKS.flatMap(sourcesOf), ...FORMS];
