import { lemmasAt, related, senseUsesOf, synonymsOf } from "../../../lexicon/meaning.ts";
import { isWord } from "../../../lexicon/words.ts";
import { bankRows } from "./bank.ts";
import { isPleasant } from "./vocabulary.ts";

const synonymRows = bankRows("synonyms");
const oppositeRows = bankRows("opposites");

const listed = (words = ""): string[] => words.toUpperCase().split(", ");

/** Words that plainly mean the same, the plainest first. */
export function synonymSets(): string[][] {
  return synonymRows().map(([words]) => listed(words));
}

/** A word, then its plain opposites. */
export function oppositeSets(): string[][] {
  return oppositeRows().map((row) => row.flatMap((words) => listed(words)));
}

function senseIds(word: string): number[] {
  return senseUsesOf(word.toLowerCase()).map(({ id }) => id);
}

function withSimilar(ids: readonly number[]): number[] {
  return ids.flatMap((id) => [id, ...related(id, "similar", "seeAlso")]);
}

function acceptable(words: readonly string[]): string[] {
  return words.filter((word) => isWord(word) && isPleasant(word)).map((word) => word.toUpperCase());
}

/** Generous, since it judges answers: our own sets, WordNet's near senses and the thesaurus. */
export function wordsLike(word: string): string[] {
  const ours = synonymSets().filter((set) => set.includes(word));
  const opposed = new Set(senseIds(word).flatMap((id) => related(id, "antonym").flatMap(lemmasAt)));
  const known = [...withSimilar(senseIds(word)).flatMap(lemmasAt), ...synonymsOf(word.toLowerCase())];
  return [...ours.flat(), ...acceptable(known.filter((other) => !opposed.has(other)))];
}

export function wordsUnlike(word: string): string[] {
  const ours = oppositeSets().flatMap(([head = "", ...rest]) =>
    head === word ? rest : rest.includes(word) ? [head] : [],
  );
  const antonyms = senseIds(word).flatMap((id) => related(id, "antonym"));
  const near = ours.flatMap((other) =>
    synonymSets()
      .filter((set) => set.includes(other))
      .flat(),
  );
  // Only the commonest senses of an opposite are sure to be the ones meant.
  const senses = withSimilar([...antonyms, ...ours.flatMap((other) => senseIds(other).slice(0, 2))]);
  return [...ours, ...near, ...acceptable(senses.flatMap(lemmasAt))];
}
