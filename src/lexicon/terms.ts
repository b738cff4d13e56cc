import { compiledTexts, lazy, type Rows } from "./columns.ts";
import { makeFinder } from "./search.ts";

/** Every word and phrase that any table knows, sorted. The other tables refer to a term by its place here. */
export const terms = compiledTexts("terms");
const finder = lazy(() => makeFinder(terms()));

/** The term's number, or -1, at which every table is empty. */
export function idOf(term: string): number {
  return finder()(term);
}

export function termAt(id: number): string {
  return terms().at(id);
}

export function termsListed(rows: Rows, index: number): string[] {
  return rows.at(index).map(termAt);
}

/** A row's entry can carry a small tag beside the number of a term or sense. */
const ID_BITS = 20;

export function tagged(id: number, tag: number): number {
  return tag * 2 ** ID_BITS + id;
}

export function idIn(entry: number): number {
  return entry & (2 ** ID_BITS - 1);
}

export function tagIn(entry: number): number {
  return entry >>> ID_BITS;
}
