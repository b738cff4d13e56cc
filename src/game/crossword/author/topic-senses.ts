import { lemmasAt, related, type Sense, sensesOf, senseUsesOf } from "../../../lexicon/meaning.ts";
import { cosine, textVector, type Vector } from "../../../lexicon/vectors.ts";

/** Senses that come first, or that a corpus saw often, are likelier to be the ones that a player knows. */
const FIRST_SENSE_BONUS = 0.08;
const FAMILIARITY = 0.02;
/** A tiger is an animal before it is a fierce person, whatever WordNet's order. */
const CONCRETE_FILE = /animal|artifact|food|plant/;
const CONCRETE_BONUS = 0.15;
const DEPTH_OF_KINDS = 3;
const MOST_KINDS = 400;
const MAIN_SHARE = 0.3;

export function nearestSense(lemma: string, topic: Vector): Sense | undefined {
  return sensesOf(lemma)
    .map((sense, rank) => ({
      sense,
      score:
        nearness(sense, topic) +
        FAMILIARITY * Math.log1p(sense.tagCount) +
        (rank === 0 ? FIRST_SENSE_BONUS : 0) +
        (CONCRETE_FILE.test(sense.file) ? CONCRETE_BONUS : 0),
    }))
    .sort((one, other) => other.score - one.score)[0]?.sense;
}

function nearness({ id, definition }: Sense, topic: Vector): number {
  const context = related(id, "hypernym", "instanceOf", "domain").flatMap(lemmasAt);
  const vector = textVector([definition, ...context].join(" "));
  return vector ? cosine(vector, topic) : 0;
}

/** A sense with its kinds, its examples, its parts, its jargon and the senses derived from it. */
export function sensesAround(id: number): Set<number> {
  const kinds = [id];
  for (let depth = 0, layer = [id]; depth < DEPTH_OF_KINDS && kinds.length < MOST_KINDS; depth++) {
    layer = layer.flatMap((other) => related(other, "hyponym", "instance"));
    kinds.push(...layer);
  }
  const derived = related(id, "derivation", "pertainym");
  const belongings = [id, ...derived].flatMap((other) => related(other, "meronym", "domainMember"));
  return new Set([...kinds, ...derived, ...belongings]);
}

/** What a sense is a kind or an example of, and so on upwards. */
export function kindsAbove(id: number, depth: number): number[] {
  if (depth === 0) return [];
  return related(id, "hypernym", "instanceOf").flatMap((kind) => [kind, ...kindsAbove(kind, depth - 1)]);
}

/** The senses that a word brings to mind when it stands alone. */
export function mainSensesOf(word: string): number[] {
  const uses = senseUsesOf(word);
  const total = uses.reduce((sum, { tagCount }) => sum + tagCount, 0);
  return uses
    .filter(({ tagCount }, rank) => (total < 5 ? rank === 0 : tagCount >= MAIN_SHARE * total))
    .map(({ id }) => id);
}

/** The lemmas, in lower case, of the senses that `step` reaches from a sense. */
export function lemmasFrom(sense: Sense | undefined, step: (id: number) => Iterable<number>): string[] {
  return sense ? [...step(sense.id)].flatMap(lemmasAt).map((lemma) => lemma.toLowerCase()) : [];
}
