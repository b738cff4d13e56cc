import { compiledRows, parseGaps } from "../../../lexicon/columns.ts";
import { definitionAt, senseAt } from "../../../lexicon/meaning.ts";
import { idOf } from "../../../lexicon/terms.ts";

export const GLOSS_PARTS = ["definition", "examples"] as const;
export type GlossPart = (typeof GLOSS_PARTS)[number];

/** A row for each term, which `scripts/lexicon/gloss-index.ts` compiles. */
const indexes = {
  definition: compiledRows("senses-by-definition", "disk"),
  examples: compiledRows("senses-by-examples", "disk"),
};

export function glossOf(sense: number, part: GlossPart): string {
  return part === "definition" ? definitionAt(sense) : senseAt(sense).examples.join(" | ");
}

/** The senses whose definition, or whose examples, use a stem, in descending order. */
export function sensesUsing(stem: string, part: GlossPart): number[] {
  return parseGaps(indexes[part]().at(idOf(stem))).reverse();
}
