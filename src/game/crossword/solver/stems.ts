import { lemmasOf, zipfOf } from "../../../lexicon/words.ts";

const FUNCTION_WORDS = new Set(
  `a an the of to in on at by for from with as or and but is are was were be been it its that which who whom
  whose this these those e g eg etc s t so than into your you their his her has have had do does some
  something someone somebody such especially usually often typically perhaps maybe say example like`.split(
    /\s+/,
  ),
);

/** In lower case, without possessive endings. */
export function wordsIn(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/['’]s\b/g, "")
      .match(/[a-z0-9]+/g) ?? []
  );
}

export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(word);
}

/** One spelling for a word and its inflections. A far rarer lemma, as "fee" is for "feed", would be an accident. */
export function stemOf(word: string): string {
  const [lemma] = lemmasOf(word).sort((one, other) => zipfOf(other) - zipfOf(one));
  return lemma !== undefined && zipfOf(lemma) > zipfOf(word) - 1 ? lemma : word;
}

export function stemsIn(text: string): string[] {
  return wordsIn(text)
    .filter((word) => !isFunctionWord(word))
    .map(stemOf);
}

/** How much a word tells, from near 0 for "the" to near 1 for "walrus". */
export function weightOf(word: string): number {
  return isFunctionWord(word) ? 0 : 1 / (1 + 10 ** (0.7 * (zipfOf(word) - 5.7)));
}
