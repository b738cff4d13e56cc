import { allLists, listsWith } from "../../../lexicon/lists.ts";
import { lemmasAt, sensesOf, senseUsesOf } from "../../../lexicon/meaning.ts";
import { nearest, type Vector } from "../../../lexicon/vectors.ts";
import type { Bank } from "./bank.ts";
import { mentionsOf } from "./kinship.ts";
import { mainSensesOf, nearestSense, sensesAround } from "./topic-senses.ts";
import { nameOf, singularOf, type Tag } from "./topic-tags.ts";
import type { WordWeb } from "./word-web.ts";

export interface Knowledge {
  bank: Bank;
  tags: readonly Tag[];
  web: WordWeb;
}

/** For each word, what speaks for its being on topic, on the scale of a cosine. */
export type Evidence = Map<string, number>;

/** This much is more than any one weak witness gives. */
export const FIRM_EVIDENCE = 0.2;

const WEIGHTS = {
  listed: 0.3,
  tied: 0.27,
  mainSense: 0.25,
  taggedTerm: 0.2,
  minorSense: 0.06,
  taggedTogether: 0.08,
  // A hawk is as near to an owl as a word can be, and is still another topic.
  sibling: -0.3,
};
const NEIGHBOURS = 150;

export function addEvidence(evidence: Evidence, words: readonly string[], weight: number): void {
  for (const word of new Set(words.map((text) => singularOf(text.toLowerCase())))) {
    evidence.set(word, (evidence.get(word) ?? 0) + weight);
  }
}

/** A phrase that WordNet lacks is taken a term at a time, so words that suit all its terms come first. */
export function gatherEvidence(name: string, vector: Vector, knowledge: Knowledge): Evidence {
  const evidence: Evidence = new Map();
  const lists = allLists().filter((list) => [list.name, ...list.aliases].map(nameOf).includes(name));
  const members = lists
    .flatMap(({ known }) => known)
    .filter((member) => standsAlone(member.toLowerCase(), name));
  addEvidence(evidence, members, WEIGHTS.listed);
  const terms = senseUsesOf(name).length > 0 ? [name] : name.split(" ");
  const neighbours = nearest(vector, NEIGHBOURS).map(({ word }) => word);
  for (const term of terms) {
    for (const [words, weight] of witnesses(term, vector, neighbours, knowledge)) {
      addEvidence(evidence, words, weight / terms.length);
    }
  }
  return evidence;
}

/** False of the list member "barn", which is an owl only as part of "barn owl". */
function standsAlone(member: string, kind: string): boolean {
  return senseUsesOf(`${member} ${kind}`).every(({ id }) => lemmasAt(id).includes(member));
}

function* witnesses(
  term: string,
  vector: Vector,
  neighbours: readonly string[],
  { tags, web }: Knowledge,
): Generator<[words: readonly string[], weight: number]> {
  const sense = nearestSense(term, vector);
  const around = sense ? sensesAround(sense.id) : new Set<number>();
  const lemmas = [...around].flatMap(lemmasAt).map((lemma) => lemma.toLowerCase());
  const isMain = (word: string): boolean => mainSensesOf(word).some(({ id }) => around.has(id));
  yield [lemmas, WEIGHTS.minorSense];
  yield [lemmas.filter(isMain), WEIGHTS.mainSense - WEIGHTS.minorSense];

  const ties = web.get(term) ?? new Map<string, number>();
  for (const [word, strength] of ties) yield [[word], strength * WEIGHTS.tied];
  // The web lacks most names, and knows no phrases.
  const isDefinedByTerm = (word: string): boolean =>
    mainSensesOf(word).some(({ definition }) =>
      term.split(" ").every((part) => mentionsOf(definition).includes(part)),
    );
  yield [neighbours.filter((word) => !ties.has(singularOf(word)) && isDefinedByTerm(word)), WEIGHTS.tied];

  const taggedAs = (test: (tag: Tag) => boolean): string[] => tags.filter(test).flatMap(({ words }) => words);
  yield [taggedAs(({ names }) => names.includes(term)), WEIGHTS.taggedTerm];
  yield [taggedAs(({ words }) => words.includes(term.toUpperCase())), WEIGHTS.taggedTogether];
  const siblings = listsWith(term)
    .flatMap(({ members }) => members.map((member) => member.toLowerCase()))
    .filter((word) => !lemmas.includes(word) && sensesOf(word).some(({ file }) => file === sense?.file));
  yield [siblings, WEIGHTS.sibling];
}
