import { compiledRows, parseGaps } from "./columns.ts";
import { idOf } from "./terms.ts";

export const GLOSS_PARTS = ["definition", "examples"] as const;
export type GlossPart = (typeof GLOSS_PARTS)[number];

/** A row for each term, which `scripts/lexicon/gloss-index.ts` compiles. */
const indexes = {
  definition: compiledRows("senses-by-definition", "disk"),
  examples: compiledRows("senses-by-examples", "disk"),
};

/** The senses whose definition, or whose examples, use a lemma or an inflection of it, in ascending order. */
export function sensesGlossedBy(lemma: string, part: GlossPart): number[] {
  return parseGaps(indexes[part]().at(idOf(lemma)));
}
