import { LRUCache } from "lru-cache";
import { associatesOf, ideaAt, ideaOf } from "../../../lexicon/associations.ts";
import {
  definingCount,
  lemmasAt,
  type Relation,
  related,
  senseCount,
  synonymsOf,
} from "../../../lexicon/meaning.ts";
import { compoundBeginnings, compoundEndings, wordsAfter, wordsBefore } from "../../../lexicon/phrases.ts";
import { idOf } from "../../../lexicon/terms.ts";
import { DIMENSIONS, textVector } from "../../../lexicon/vectors.ts";
import { analysesOf, zipfOf } from "../../../lexicon/words.ts";
import { listsNamedIn } from "./categories.ts";
import {
  entryVectors,
  formsOf,
  rowAt,
  senseIdsOf,
  sensesDefinedBy,
  sensesOfEntries,
  VECTOR_SCALE,
  wordsOfEntries,
} from "./dictionary.ts";
import { shelf } from "./shelf.ts";
import { isSmallWord, makeTerm, wordsIn } from "./term.ts";

/** Log-odds for a perfect score on each kind of evidence. */
const WEIGHTS = {
  sense: 11,
  senseSquared: -4,
  polysemy: -0.25,
  loose: 3.7,
  vector: 7.5,
  list: 4.5,
  inflection: 1.1,
  lent: 0.6,
  both: 0.4,
  phraseVector: 1.1,
};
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
const FILLER = new Set(
  "something someone somebody thing kind type sort one you who what which where when might may can do does has have word like very not they".split(
    " ",
  ),
);
const REPEATED_WORD_ODDS = 3.5;
const MAX_CLUE_WORDS = 12;

const recent = new LRUCache<string, Float32Array>({ max: 12, memoMethod: scoreClue });

/** For each entry of the shelf, the log-odds that the clue defines it. */
export function definedBy(clue: string): Float32Array {
  return recent.memo(wordsIn(clue).join(" "));
}

function scoreClue(clue: string): Float32Array {
  const words = clue
    .split(" ")
    .filter((word) => word && !isSmallWord(word) && !FILLER.has(word))
    .slice(0, MAX_CLUE_WORDS);
  const scores = new Float32Array(shelf().entries.length);
  if (words.length === 0) return scores;
  const weights = words.map((word) =>
    Math.log(senseCount() / Math.max(30, ...formsOf(word).map(definingCount))),
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const senses = new Float32Array(senseCount());
  for (const [at, word] of words.entries()) {
    const share = (weights[at] as number) / total;
    for (const [sense, fit] of sensesNear(word)) (senses[sense] as number) += share * fit;
    for (const [place, fit] of entriesNear(word)) (scores[place] as number) += WEIGHTS.loose * share * fit;
  }
  const phrase = clue.replace(/^(?:a|an|the|to) /, "");
  if (phrase.includes(" ")) {
    for (const [sense, fit] of sensesNear(phrase)) senses[sense] = Math.max(senses[sense] as number, fit);
    for (const [place, fit] of entriesNear(phrase)) (scores[place] as number) += WEIGHTS.loose * fit;
  }
  addBestSenses(scores, senses);
  // A definition never uses the word that it defines, and seldom a part of it.
  const closeness = closenessTo(words.join(" "));
  for (const place of [phrase, ...words.flatMap(formsOf)].flatMap((form) => shelf().places.get(form) ?? [])) {
    for (const odds of [scores, closeness]) odds[place] = Math.min(odds[place] as number, REPEATED_WORD_ODDS);
  }
  addCloseness(scores, closeness);
  addListed(scores, clue, words.length);
  addAgreement(scores, words);
  return scores;
}

/** For each word on the shelf, the log-odds that it is about the same thing as the text. */
export function closenessTo(text: string): Float32Array {
  const scores = new Float32Array(shelf().entries.length);
  const vector = textVector(text);
  if (!vector) return scores;
  const { places, values } = entryVectors();
  for (let row = 0; row < places.length; row++) {
    let product = 0;
    for (let axis = 0, at = row * DIMENSIONS; axis < DIMENSIONS; axis++, at++) {
      product += (values[at] as number) * (vector[axis] as number);
    }
    scores[places[row] as number] = WEIGHTS.vector * Math.max(0, product / VECTOR_SCALE);
  }
  return scores;
}

function raise(fits: Map<number, number>, keys: Iterable<number>, fit: number): void {
  for (const key of keys) if (fit > (fits.get(key) ?? 0)) fits.set(key, fit);
}

function sensesNear(word: string): Map<number, number> {
  const fits = new Map<number, number>();
  const definedWith = (term: string): Uint32Array => rowAt(sensesDefinedBy(), idOf(term));
  for (const form of formsOf(word)) raise(fits, definedWith(form), SHARES.definition);
  for (const [rank, sense] of senseIdsOf(word).entries()) {
    const usual = Math.max(0.75, 1 - 0.04 * rank);
    const kinds = related(sense, "hyponym", "instance");
    raise(fits, [sense], SHARES.lemma * usual);
    raise(fits, kinds, SHARES.kind * usual);
    raise(
      fits,
      kinds.flatMap((kind) => related(kind, "hyponym", "instance")),
      SHARES.grandchild * usual,
    );
    raise(fits, related(sense, ...NEIGHBOURS), SHARES.neighbour * usual);
    if (rank > 2) continue;
    for (const synonym of lemmasAt(sense)) {
      if (zipfOf(synonym) < 5.5) raise(fits, definedWith(synonym), SHARES.synonymInDefinition);
    }
  }
  return fits;
}

/** The entries that a thesaurus lists with the word, or that are often said beside it. */
function entriesNear(word: string): Map<number, number> {
  const fits = new Map<number, number>();
  const placesOf = (texts: readonly string[]): number[] =>
    texts.flatMap((text) => shelf().places.get(text) ?? []);
  for (const form of formsOf(word)) {
    raise(fits, placesOf(synonymsOf(form)), 1);
    raise(fits, placesOf(Array.from(associatesOf(ideaOf(form)), ideaAt)), 0.7);
    const partners = [...wordsAfter(form), ...wordsBefore(form)].map((partner) => partner.word);
    const beside = [
      ...partners.filter((partner) => zipfOf(partner) < 5.3),
      ...compoundEndings(form),
      ...compoundBeginnings(form),
    ];
    raise(fits, placesOf(beside), 0.35);
  }
  return fits;
}

/** A phrase has no vector of its own, and often no definition, so it borrows from its words. */
function addCloseness(scores: Float32Array, closeness: Float32Array): void {
  const { starts, values } = wordsOfEntries();
  for (let place = 0; place < scores.length; place++) {
    const [start, end] = [starts[place] as number, starts[place + 1] as number];
    if (end === start) continue;
    let [near, defined] = [0, 0];
    for (let at = start; at < end; at++) {
      near += closeness[values[at] as number] as number;
      defined += scores[values[at] as number] as number;
    }
    const [own, lent] = [scores[place] as number, (WEIGHTS.lent * defined) / Math.sqrt(end - start)];
    scores[place] =
      Math.max(own, lent) +
      WEIGHTS.both * Math.min(own, lent) +
      (WEIGHTS.phraseVector * near) / (end - start);
  }
  for (let place = 0; place < scores.length; place++) (scores[place] as number) += closeness[place] as number;
}

function addBestSenses(scores: Float32Array, senses: Float32Array): void {
  const { starts, values } = sensesOfEntries();
  for (let place = 0; place < scores.length; place++) {
    const start = starts[place] as number;
    let best = 0;
    for (let at = start; at < (starts[place + 1] as number); at++) {
      best = Math.max(
        best,
        (senses[values[at] as number] as number) * Math.max(0.7, 1 - 0.04 * (at - start)),
      );
    }
    (scores[place] as number) +=
      WEIGHTS.sense * best +
      WEIGHTS.senseSquared * best * best +
      WEIGHTS.polysemy * Math.log(1 + (starts[place + 1] as number) - start);
  }
}

function addListed(scores: Float32Array, clue: string, wordCount: number): void {
  const fits = new Map<number, number>();
  for (const { list, words } of listsNamedIn(clue)) {
    const places = list.members.flatMap((member) => shelf().places.get(makeTerm(member).text) ?? []);
    raise(fits, places, Math.min(1, words / wordCount) ** 0.5 * (words >= wordCount ? 1.6 : 1));
  }
  for (const [place, fit] of fits) (scores[place] as number) += WEIGHTS.list * fit;
}

/** "Felines" asks for a plural, and "ran" for a past tense. */
function addAgreement(scores: Float32Array, words: readonly string[]): void {
  const ends = [words[0] as string, words.at(-1) as string].filter((word) => analysesOf(word).length > 0);
  const endings = ["s", "ed", "ing"].filter((ending) => ends.some((word) => word.endsWith(ending)));
  if (endings.length === 0) return;
  const bonus = WEIGHTS.inflection * (words.length > 2 ? 0.5 : 1.3);
  for (const { text, place = 0 } of shelf().entries) {
    if (endings.some((ending) => text.endsWith(ending))) (scores[place] as number) += bonus;
  }
}
