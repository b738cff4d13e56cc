import { committedPath, lazy, openRows, openTexts, parseGaps } from "./columns.ts";
import { makeFinder } from "./search.ts";

const ideas = lazy(() => openTexts(committedPath("association-words")));
const finder = lazy(() => makeFinder(ideas()));
const gaps = lazy(() => openRows(committedPath("associations"), "disk"));

/** The number of a lemma or short phrase in the Moby Thesaurus's web of loosely related ideas, or -1. */
export function ideaOf(lemma: string): number {
  return finder()(lemma);
}

export function ideaAt(idea: number): string {
  return ideas().at(idea);
}

/** In ascending order. The relation is symmetric, and much looser than synonymy. */
export function associatesOf(idea: number): number[] {
  return parseGaps(gaps().at(idea));
}

export function associateCount(idea: number): number {
  return gaps().lengthOf(idea);
}
