import { pronunciationsOf, rhymeKeysOf, withoutStress } from "../../../lexicon/sound.ts";
import { foldCase } from "../../spelling.ts";

/** A word or phrase to play with. */
export interface Term {
  /** Lower-case words with single spaces. */
  text: string;
  letters: string;
  /** The number of its letters. A test looks at this and the mask first, as both cost next to nothing. */
  size: number;
  spaces: number;
  /** One bit for each letter of the alphabet that it uses. */
  mask: number;
  /** Where it stands on the shelf, if it was taken from there. */
  place: number | undefined;
}

const SMALL_WORDS = new Set(
  "a an the and or of in on at to for with by as from is are be it its your my ones his her that this".split(
    " ",
  ),
);
const CODE_OF_A = 97;

export function wordsIn(text: string): string[] {
  const plain = /^[a-z ]*$/.test(text) ? text : foldCase(text.replace(/['’]/g, "")).toLowerCase();
  return plain.match(/[a-z]+/g) ?? [];
}

export function makeTerm(source: string): Term {
  const text = /^[a-z]+$/.test(source) ? source : wordsIn(source).join(" ");
  const letters = text.includes(" ") ? text.replaceAll(" ", "") : text;
  const size = letters.length;
  return { text, letters, size, spaces: text.length - size, mask: maskOf(letters), place: undefined };
}

export function maskOf(text: string): number {
  let mask = 0;
  for (let at = 0; at < text.length; at++) {
    const letter = text.charCodeAt(at) - CODE_OF_A;
    if (letter >= 0) mask |= 1 << letter;
  }
  return mask;
}

export function isPhrase({ spaces }: Term): boolean {
  return spaces > 0;
}

export function isSmallWord(word: string): boolean {
  return SMALL_WORDS.has(word);
}

export function wordsOf(term: Term): string[] {
  return isPhrase(term) ? term.text.split(" ") : [term.text];
}

/** The words of a phrase without "the", "of" and their like. */
export function mainWordsOf(term: Term): string[] {
  return isPhrase(term) ? wordsOf(term).filter((word) => !isSmallWord(word)) : [term.text];
}

/** The letters of `letters` that are left after striking out those of `struck`, in their order. */
export function without(letters: string, struck: string): string {
  let left = letters;
  for (const letter of struck) left = left.replace(letter, "");
  return left;
}

export function reversed(letters: string): string {
  let backward = "";
  for (const letter of letters) backward = letter + backward;
  return backward;
}

export function isSubsequence(short: string, long: string): boolean {
  let found = 0;
  for (let at = 0; at < long.length && found < short.length; at++) if (long[at] === short[found]) found++;
  return found === short.length;
}

/** The usual pronunciation, or "" when a word's is unknown. */
export function soundOf(term: Term): string {
  const sounds = wordsOf(term).map((word) => pronunciationsOf(word)[0]);
  return sounds.includes(undefined) ? "" : withoutStress(sounds.join(" "));
}

/** Every way to say a word, and the usual way to say a phrase. */
export function soundsOf(term: Term): string[] {
  return isPhrase(term) ? [soundOf(term)] : pronunciationsOf(term.text).map(withoutStress);
}

export function rhymesOf({ text }: Term): string[] {
  return rhymeKeysOf(text.slice(text.lastIndexOf(" ") + 1));
}

/** What is left of each spelling once their common beginning and ending are cut away. */
export function changeBetween(source: string, made: string): { at: number; old: string; fresh: string } {
  const shorter = Math.min(source.length, made.length);
  let [at, tail] = [0, 0];
  while (at < shorter && source[at] === made[at]) at++;
  while (at + tail < shorter && source.at(-1 - tail) === made.at(-1 - tail)) tail++;
  return { at, old: source.slice(at, source.length - tail), fresh: made.slice(at, made.length - tail) };
}
