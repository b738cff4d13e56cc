import { LRUCache } from "lru-cache";
import { analysesOf, isWord, lemmasOf } from "../../../lexicon/words.ts";

const ENDING = /^(.{3,}?)(?:ers?|y|ly|ful|less|ness|ing|ed|s)$/;
const BEGINNING = /^(?:un|re)(.{3,})$/;
const EVERYDAY_TIER = 35;

/** Each topic indexes the whole bank again, so this many words' answers are kept. */
const REMEMBERED_WORDS = 12_000;

const families = new LRUCache<string, string>({
  max: REMEMBERED_WORDS,
  memoMethod: (word) => lemmasOf(word.toLowerCase())[0] ?? word.toLowerCase(),
});

/** One name for the inflections of a word: EAT, EATS and ATE are all "eat". */
export function familyOf(word: string): string {
  return families.get(word) ?? families.memo(word);
}

/** A word and all that it seems to be built on, in lower case. It errs towards too many. */
export function rootsOf(word: string): string[] {
  const lower = word.toLowerCase();
  const stem = ENDING.exec(lower)?.[1];
  const stems = stem ? [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")] : [];
  const guesses = [...stems, BEGINNING.exec(lower)?.[1] ?? ""];
  return [...new Set([lower, ...lemmasOf(lower), ...guesses.filter((root) => isWord(root, EVERYDAY_TIER))])];
}

/** Whether any two of the words share a root, as EAT and EATER do. */
export function hasKin(words: readonly string[]): boolean {
  const roots = words.flatMap(rootsOf);
  return new Set(roots).size < roots.length;
}

/** A plural, or a verb with the same ending: the cheap way to finish a grid's last row. */
export function isPlural(word: string): boolean {
  return (
    word.endsWith("S") &&
    analysesOf(word.toLowerCase()).some(({ form }) => form === "plural" || form === "thirdPerson")
  );
}

/** The words of a text, in lower case, with the lemmas of each. */
export function mentionsOf(text: string): string[] {
  return (text.toLowerCase().match(/[a-z]{2,}/g) ?? []).flatMap((word) => [word, ...lemmasOf(word)]);
}
