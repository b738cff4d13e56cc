import { lazy } from "../../../lexicon/columns.ts";
import { senseUsesOf } from "../../../lexicon/meaning.ts";
import { isOffensive } from "../../../lexicon/offensive.ts";
import {
  commonWords,
  inflectionsOf,
  isMostlyName,
  isWord,
  lemmasOf,
  zipfOf,
} from "../../../lexicon/words.ts";
import { bankRows } from "./bank.ts";
import { groupedBy, sortedLetters } from "./letters.ts";

const EVERYDAY_TIER = 35;
const LEAST_ZIPF = 2.9;
const WORDS_CONSIDERED = 22_000;

const unwelcomeRows = bankRows("unwelcome");
const unwelcome = lazy(() => new Set(unwelcomeRows().flat()));

/** The words that a question may show, in upper case and commonest first. */
export const familiarWords = lazy(
  () =>
    new Set(
      commonWords(WORDS_CONSIDERED)
        .filter((word) => /^[a-z]{3,}$/.test(word) && isWord(word, EVERYDAY_TIER))
        .filter((word) => zipfOf(word) >= LEAST_ZIPF && !isMostlyName(word))
        .map((word) => word.toUpperCase()),
    ),
);

const byLetters = lazy(() => groupedBy(familiarWords(), sortedLetters));

export function anagramsOf(letters: string): string[] {
  return byLetters().get(sortedLetters(letters)) ?? [];
}

export function pluralsOf(noun: string): string[] {
  return inflectionsOf(noun).flatMap(({ word, form }) => (form === "plural" ? [word] : []));
}

export function isFamiliar(word: string): boolean {
  return familiarWords().has(word);
}

/** A noun, verb, adjective or adverb as a dictionary lists it. */
export function isHeadword(word: string): boolean {
  const lower = word.toLowerCase();
  return lemmasOf(lower).length === 0 && senseUsesOf(lower).length > 0;
}

/** Neither offensive nor so grim that it would jar when it turns up by chance. */
export function isPleasant(text: string): boolean {
  const words = text.toLowerCase().split(" ");
  return (
    !isOffensive(text) &&
    !words.some((word) => [word, ...lemmasOf(word)].some((form) => unwelcome().has(form)))
  );
}
