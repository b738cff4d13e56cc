import { compiledRows, type Rows } from "./columns.ts";
import { idIn, idOf, tagIn, termAt, termsListed } from "./terms.ts";

export interface Partner {
  word: string;
  /** Uses of the pair in Google Books, to within 4%. The rarest pair listed has about six million. */
  count: number;
}

/** Counts are stored as logarithms, with this many steps to a doubling. */
export const COUNT_STEPS = 10;

const followers = compiledRows("pairs-by-first", "disk");
const leaders = compiledRows("pairs-by-second", "disk");
const endings = compiledRows("compounds-by-first");
const beginnings = compiledRows("compounds-by-second");
const phraseEnds = compiledRows("phrases-by-first");
const phraseStarts = compiledRows("phrases-by-second");

/** The words that often follow this one, commonest first. */
export function wordsAfter(first: string): Partner[] {
  return partners(followers(), first);
}

/** The words that often come before this one, commonest first. */
export function wordsBefore(second: string): Partner[] {
  return partners(leaders(), second);
}

/** 0 for a pair that is not listed. */
export function pairCount(first: string, second: string): number {
  const id = idOf(second);
  const entry = followers()
    .at(idOf(first))
    .find((candidate) => idIn(candidate) === id);
  return entry === undefined ? 0 : countIn(entry);
}

/** The words that close up after this one: "honey" gives "bee", "comb" and "moon". */
export function compoundEndings(first: string): string[] {
  return termsListed(endings(), idOf(first));
}

/** The words that close up before this one: "light" gives "day", "moon" and "spot". */
export function compoundBeginnings(second: string): string[] {
  return termsListed(beginnings(), idOf(second));
}

/** The words that follow this one in WordNet's two-word lemmas: "ice" gives "age" and "cream". */
export function phraseEndings(first: string): string[] {
  return termsListed(phraseEnds(), idOf(first));
}

/** The words that come before this one in WordNet's two-word lemmas. */
export function phraseBeginnings(second: string): string[] {
  return termsListed(phraseStarts(), idOf(second));
}

function partners(rows: Rows, word: string): Partner[] {
  return rows.at(idOf(word)).map((entry) => ({ word: termAt(idIn(entry)), count: countIn(entry) }));
}

function countIn(entry: number): number {
  return Math.round(2 ** (tagIn(entry) / COUNT_STEPS));
}
