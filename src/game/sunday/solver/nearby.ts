import { associatesOf, ideaAt, ideaOf } from "../../../lexicon/associations.ts";
import { sensesGlossedBy } from "../../../lexicon/glosses.ts";
import { lemmasAt, type Relation, related, synonymsOf } from "../../../lexicon/meaning.ts";
import { compoundBeginnings, compoundEndings, wordsAfter, wordsBefore } from "../../../lexicon/phrases.ts";
import { zipfOf } from "../../../lexicon/words.ts";
import { formsOf, senseIdsOf } from "./dictionary.ts";
import { placeOfText } from "./shelf.ts";
import type { Tally } from "./tally.ts";

/** How much of a clue word a sense accounts for, by how the two are related. */
const SHARES = {
  lemma: 1,
  definition: 0.8,
  kind: 0.8,
  grandchild: 0.55,
  neighbour: 0.6,
  synonymInDefinition: 0.45,
};
const NEIGHBOURS: Relation[] = [
  "similar",
  "hypernym",
  "derivation",
  "seeAlso",
  "pertainym",
  "meronym",
  "holonym",
  "domainMember",
];

/** Tallies the senses that account for some of a clue's word. */
export function tallySensesNear(word: string, fits: Tally): void {
  const raise = (senses: readonly number[], fit: number): void => {
    for (const sense of senses) fits.raise(sense, fit);
  };
  for (const form of formsOf(word)) raise(sensesGlossedBy(form, "definition"), SHARES.definition);
  const synonyms = new Set<string>();
  for (const [rank, sense] of senseIdsOf(word).entries()) {
    const usual = Math.max(0.75, 1 - 0.04 * rank);
    fits.raise(sense, SHARES.lemma * usual);
    for (const kind of related(sense, "hyponym", "instance")) {
      fits.raise(kind, SHARES.kind * usual);
      raise(related(kind, "hyponym", "instance"), SHARES.grandchild * usual);
    }
    raise(related(sense, ...NEIGHBOURS), SHARES.neighbour * usual);
    if (rank <= 2) for (const synonym of lemmasAt(sense)) synonyms.add(synonym);
  }
  for (const synonym of synonyms) {
    if (synonym !== word && zipfOf(synonym) < 5.5)
      raise(sensesGlossedBy(synonym, "definition"), SHARES.synonymInDefinition);
  }
}

/** Tallies the entries that a thesaurus lists with the word, or that are often said beside it. */
export function tallyEntriesNear(word: string, fits: Tally): void {
  const raise = (text: string, fit: number): void => {
    const place = placeOfText(text);
    if (place !== undefined) fits.raise(place, fit);
  };
  for (const form of formsOf(word)) {
    for (const synonym of synonymsOf(form)) raise(synonym, 1);
    for (const idea of associatesOf(ideaOf(form))) raise(ideaAt(idea), 0.7);
    for (const { word: partner } of [...wordsAfter(form), ...wordsBefore(form)])
      if (zipfOf(partner) < 5.3) raise(partner, 0.35);
    for (const partner of [...compoundEndings(form), ...compoundBeginnings(form)]) raise(partner, 0.35);
  }
}
