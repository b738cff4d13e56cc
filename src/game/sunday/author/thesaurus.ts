import { lemmasAt, related, senseUsesOf } from "../../../lexicon/meaning.ts";
import { isWord, lemmasOf } from "../../../lexicon/words.ts";
import { bankRows } from "./bank.ts";
import type { Rule } from "./mechanism.ts";
import { isPleasant, pluralsOf } from "./vocabulary.ts";

const LARGEST_TIER = 50;
/** Of the uses of a word's commonest sense. */
const COMMON_SENSE_SHARE = 0.1;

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

function acceptable(words: readonly string[]): string[] {
  return words
    .filter((word) => isWord(word, LARGEST_TIER) && isPleasant(word))
    .map((word) => word.toUpperCase());
}

/** Lets a definition also be answered by another name for the thing, or in the other number. */
export function withVariants(defined: Pick<Rule, "drafts" | "candidates">): typeof defined {
  return { ...defined, candidates: (question) => defined.candidates(question).flatMap(variantsOf) };
}

function variantsOf(answer: string): string[] {
  const cut = answer.lastIndexOf(" ") + 1;
  const last = answer.slice(cut).toLowerCase();
  const singulars = lemmasOf(last).filter((lemma) => pluralsOf(lemma).includes(last));
  const numbers = [...pluralsOf(last), ...singulars].map((word) => answer.slice(0, cut) + word);
  const senses = senseIds(answer);
  const names = senses.length === 1 ? senses.flatMap(lemmasAt) : [];
  return [answer, ...names, ...numbers].map((variant) => variant.toUpperCase());
}

/** The senses that a player would think of. */
function commonSenseIds(word: string): number[] {
  const uses = senseUsesOf(word.toLowerCase());
  const most = Math.max(...uses.map(({ tagCount }) => tagCount));
  return uses.filter(({ tagCount }) => tagCount >= most * COMMON_SENSE_SHARE).map(({ id }) => id);
}

/** Generous, since it judges answers: our own sets, and the WordNet senses next to the word's. */
export function wordsLike(word: string): string[] {
  const ours = synonymSets().filter((set) => set.includes(word));
  const near = commonSenseIds(word).flatMap((id) => [
    id,
    ...related(id, "similar", "seeAlso", "hyponym", "hypernym"),
  ]);
  return [...ours.flat(), ...acceptable(near.flatMap(lemmasAt))];
}

export function wordsUnlike(word: string): string[] {
  const ours = oppositeSets().flatMap(([head = "", ...rest]) =>
    head === word ? rest : rest.includes(word) ? [head] : [],
  );
  const antonyms = commonSenseIds(word).flatMap((id) => related(id, "antonym"));
  const near = ours.flatMap((other) =>
    synonymSets()
      .filter((set) => set.includes(other))
      .flat(),
  );
  const senses = [
    ...antonyms.flatMap((id) => [id, ...related(id, "similar")]),
    ...ours.flatMap(commonSenseIds),
  ];
  return [...ours, ...near, ...acceptable(senses.flatMap(lemmasAt))];
}
