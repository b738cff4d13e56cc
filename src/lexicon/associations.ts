import { lazy, parseRows, parseTexts, readCommitted, search } from "./columns.ts";

const ideas = lazy(() => parseTexts(readCommitted("association-words")));
/** Each row holds the gaps between its numbers, which compress to half the size. */
const gaps = lazy(() => parseRows(readCommitted("associations")));

/** The number of a lemma or short phrase in the Moby Thesaurus's web of loosely related ideas, or -1. */
export function ideaOf(lemma: string): number {
  return search(ideas(), lemma);
}

export function ideaAt(idea: number): string {
  return ideas().at(idea);
}

/** In ascending order. The relation is symmetric, and much looser than synonymy. */
export function associatesOf(idea: number): Uint32Array {
  let associate = 0;
  return gaps()
    .at(idea)
    .map((gap) => {
      associate += gap;
      return associate;
    });
}

export function associateCount(idea: number): number {
  return gaps().at(idea).length;
}
