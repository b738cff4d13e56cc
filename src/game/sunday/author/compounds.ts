import { lazy } from "../../../lexicon/columns.ts";
import { partOfSpeechAt, senseUsesOf } from "../../../lexicon/meaning.ts";
import {
  compoundBeginnings,
  compoundEndings,
  phraseBeginnings,
  phraseEndings,
  wordsAfter,
  wordsBefore,
} from "../../../lexicon/phrases.ts";
import { isWord } from "../../../lexicon/words.ts";
import { bankRows } from "./bank.ts";
import { groupedBy } from "./letters.ts";
import { isPleasant } from "./vocabulary.ts";

interface Compound {
  first: string;
  second: string;
  /** As it is written: "HONEYMOON" or "FULL MOON". */
  written: string;
}

const rows = bankRows("compounds");

const compounds = lazy(() =>
  rows().map(([line = ""]): Compound => {
    const [first = "", second = ""] = line.toUpperCase().split(/[+ ]/);
    return { first, second, written: line.toUpperCase().replace("+", "") };
  }),
);

/** Our own compounds, which everybody knows. Questions are built from these alone. */
export const byFirstWord = lazy(() => groupedBy(compounds(), ({ first }) => first));
export const bySecondWord = lazy(() => groupedBy(compounds(), ({ second }) => second));

export function written(first: string, second: string): string {
  const ours = byFirstWord()
    .get(first)
    ?.find((compound) => compound.second === second);
  return ours?.written ?? (isWord((first + second).toLowerCase()) ? first + second : `${first} ${second}`);
}

/** Generous, since it judges answers: it adds the dictionary's compounds and frequent pairs. */
export function wordsFollowing(first: string): string[] {
  const word = first.toLowerCase();
  const ours = (byFirstWord().get(first) ?? []).map(({ second }) => second);
  return [...ours, ...usable([...compoundEndings(word), ...phraseEndings(word)], wordsAfter(word))];
}

export function wordsPreceding(second: string): string[] {
  const word = second.toLowerCase();
  const ours = (bySecondWord().get(second) ?? []).map(({ first }) => first);
  return [...ours, ...usable([...compoundBeginnings(word), ...phraseBeginnings(word)], wordsBefore(word))];
}

/** WordNet knows these only as nouns, but in a frequent pair they are grammar: "house will". */
const GRAMMAR_WORDS = ["are", "being", "can", "it", "may", "might", "must", "while", "will"];

/** A frequent pair with any other kind of word, such as "own work", is seldom a phrase. */
function isMainlyNoun(word: string): boolean {
  const [commonest] = senseUsesOf(word).toSorted((a, b) => b.tagCount - a.tagCount);
  return commonest !== undefined && commonest.tagCount > 0 && partOfSpeechAt(commonest.id) === "noun";
}

function usable(listed: readonly string[], frequent: readonly { word: string }[]): string[] {
  const paired = frequent
    .map(({ word }) => word)
    .filter((word) => isMainlyNoun(word) && !GRAMMAR_WORDS.includes(word));
  return [...listed, ...paired].map((word) => word.toUpperCase());
}

export function sharedBy(lists: readonly string[][]): string[] {
  const [first = [], ...others] = lists;
  return first.filter((word) => others.every((list) => list.includes(word)) && isPleasant(word));
}
