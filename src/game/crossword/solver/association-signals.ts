import { associatesOf, ideaAt, ideaOf } from "../../../lexicon/associations.ts";
import { synonymsOf } from "../../../lexicon/meaning.ts";
import { addScaled, DIMENSIONS, normalised } from "../../../lexicon/vectors.ts";
import type { Clue } from "./clue.ts";
import type { Shelf } from "./shelf.ts";
import { gather, type Signal } from "./signal.ts";
import { borrowDirection, cosinesWith } from "./vector-table.ts";

/** How near an answer, and each of its senses, lies to the clue's meaning. */
export function vectorSignals({ keywords }: Clue, shelf: Shelf): Signal[] {
  const sum = new Float32Array(DIMENSIONS);
  for (const { text, weight } of keywords) {
    const direction = borrowDirection(text);
    if (direction) addScaled(sum, direction, weight);
  }
  const meaning = normalised(sum);
  return [
    { name: "nearClue", subject: "word", values: cosinesWith(meaning, shelf.wordVectors) },
    { name: "senseNearClue", subject: "sense", values: cosinesWith(meaning, shelf.senseVectors) },
  ];
}

export function thesaurusSignals({ keywords, phrases }: Clue, shelf: Shelf): Signal[] {
  const all = [...keywords, ...phrases];
  return [
    gather(shelf, "thesaurus", "lemma", all, ({ stem, weight }, raise) => {
      for (const synonym of synonymsOf(stem)) raise(synonym, weight);
    }),
    gather(shelf, "associate", "lemma", all, ({ stem, weight }, raise) => {
      for (const idea of associatesOf(ideaOf(stem))) raise(ideaAt(idea), weight);
    }),
  ];
}
