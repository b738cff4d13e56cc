import { analysesOf, isWord, lemmasOf } from "../../../lexicon/words.ts";

const ENDING = /^(.{3,}?)(?:ers?|y|ly|ful|less|ness|ing|ed|s)$/;
const BEGINNING = /^(?:un|re)(.{3,})$/;
const EVERYDAY_TIER = 35;

/** One name for the inflections of a word: EAT, EATS and ATE are all "eat". */
export function familyOf(word: string): string {
  const lower = word.toLowerCase();
  return lemmasOf(lower)[0] ?? lower;
}

/** A word and all that it seems to be built on, in lower case. It errs towards too many. */
export function rootsOf(word: string): string[] {
  const lower = word.toLowerCase();
  const stem = ENDING.exec(lower)?.[1];
  const stems = stem ? [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1")] : [];
  const guesses = [...stems, BEGINNING.exec(lower)?.[1] ?? ""];
  return [...new Set([lower, ...lemmasOf(lower), ...guesses.filter((root) => isWord(root, EVERYDAY_TIER))])];
}

/** The mentions that would give an answer away. */
export function formsOf(answer: string): string[] {
  return [answer.toLowerCase(), familyOf(answer)];
}

/** The words that share no root with one kept before them, as EATER does with EAT. */
export function withoutKin(words: readonly string[]): string[] {
  const taken = new Set<string>();
  return words.filter((word) => {
    const roots = rootsOf(word);
    if (roots.some((root) => taken.has(root))) return false;
    for (const root of roots) taken.add(root);
    return true;
  });
}

export function hasKin(words: readonly string[]): boolean {
  return withoutKin(words).length < words.length;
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
  const mentions: string[] = [];
  for (const word of text.toLowerCase().match(/[a-z]{2,}/g) ?? []) mentions.push(word, ...lemmasOf(word));
  return mentions;
}
