import { type GlossPart, sensesGlossedBy } from "../../../lexicon/glosses.ts";
import { definitionAt, senseAt } from "../../../lexicon/meaning.ts";

export function glossOf(sense: number, part: GlossPart): string {
  return part === "definition" ? definitionAt(sense) : senseAt(sense).examples.join(" | ");
}

/** The senses whose definition, or whose examples, use a stem, in descending order. */
export function sensesUsing(stem: string, part: GlossPart): number[] {
  return sensesGlossedBy(stem, part).reverse();
}
