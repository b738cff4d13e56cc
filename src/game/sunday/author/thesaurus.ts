import { lemmasAt, related, senseUsesOf } from "../../../lexicon/meaning.ts";
import { isWord, lemmasOf } from "../../../lexicon/words.ts";
import { bankRows } from "./bank.ts";
import type { Rule } from "./mechanism.ts";
import { inEverySpelling } from "./spellings.ts";
import { isPleasant, pluralsOf } from "./vocabulary.ts";

const LARGEST_TIER = 50;

const synonymRows = bankRows("synonyms");
const oppositeRows = bankRows("opposites");
const nearSynonymRows = bankRows("near-synonyms");
const nearOppositeRows = bankRows("near-opposites");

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

/** Lets a definition also be answered in another spelling or number, or by another name for the thing. */
export function withVariants(defined: Pick<Rule, "drafts" | "candidates">): typeof defined {
  return {
    ...defined,
    candidates: (question) => defined.candidates(question).flatMap(inEverySpelling).flatMap(variantsOf),
  };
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

/** Answers that are right for the word, but too loose or too rare to ask for. */
function nearWords(rows: string[][], word: string): string[] {
  return rows.flatMap(([head = "", words]) => (head.toUpperCase() === word ? listed(words) : []));
}

/** WordNet's names for the senses in which the words meet, which leaves out the word's far-fetched ones. */
function namesInCommon(word: string, others: readonly string[]): string[] {
  const theirs = others.filter((other) => other !== word).flatMap(senseIds);
  const shared = senseIds(word).filter((id) => theirs.includes(id));
  return acceptable(shared.flatMap(lemmasAt));
}

export function wordsLike(word: string): string[] {
  const ours = synonymSets()
    .filter((set) => set.includes(word))
    .flat();
  return [...ours, ...nearWords(nearSynonymRows(), word), ...namesInCommon(word, ours)];
}

export function wordsUnlike(word: string): string[] {
  const ours = oppositeSets().flatMap(([head = "", ...rest]) =>
    head === word ? rest : rest.includes(word) ? [head] : [],
  );
  const alike = synonymSets().filter(([plain = ""]) => ours.includes(plain));
  const antonyms = senseIds(word)
    .flatMap((id) => related(id, "antonym"))
    .map(lemmasAt)
    .filter((names) => names.some((name) => ours.includes(name.toUpperCase())));
  return [...ours, ...nearWords(nearOppositeRows(), word), ...alike.flat(), ...acceptable(antonyms.flat())];
}
