import { compiledBytes, compiledRows, compiledTexts } from "./columns.ts";
import { idIn, idOf, tagIn, termAt, terms, termsListed } from "./terms.ts";

export type PartOfSpeech = "noun" | "verb" | "adjective" | "adverb";

/** WordNet's pointer symbols, by the name that we give each relation. */
export const RELATIONS = {
  hypernym: ["@"],
  hyponym: ["~"],
  instanceOf: ["@i"],
  instance: ["~i"],
  similar: ["&"],
  antonym: ["!"],
  derivation: ["+"],
  pertainym: ["\\", "<"],
  meronym: ["%m", "%s", "%p"],
  holonym: ["#m", "#s", "#p"],
  domain: [";c"],
  domainMember: ["-c"],
  region: [";r"],
  usage: [";u"],
  seeAlso: ["^", "$"],
  attribute: ["="],
  entailment: ["*", ">"],
} as const;
export type Relation = keyof typeof RELATIONS;
export const RELATION_NAMES = Object.keys(RELATIONS) as Relation[];

const NOUN_FILES =
  "Tops act animal artifact attribute body cognition communication event feeling food group location motive object person phenomenon plant possession process quantity relation shape state substance time";
const VERB_FILES =
  "body change cognition communication competition consumption contact creation emotion motion perception possession social stative weather";
const LEXICOGRAPHER_FILES = [
  "adj.all",
  "adj.pert",
  "adv.all",
  ...NOUN_FILES.split(" ").map((name) => `noun.${name}`),
  ...VERB_FILES.split(" ").map((name) => `verb.${name}`),
  "adj.ppl",
];
const PARTS_OF_SPEECH = { nou: "noun", ver: "verb", adj: "adjective", adv: "adverb" } as const;
const PARTS_BY_FILE = LEXICOGRAPHER_FILES.map(
  (file) => PARTS_OF_SPEECH[file.slice(0, 3) as keyof typeof PARTS_OF_SPEECH],
);

export interface Sense {
  id: number;
  partOfSpeech: PartOfSpeech;
  /** The lexicographer file, such as "noun.animal". */
  file: string;
  /** As WordNet writes them, with capitals and spaces. */
  lemmas: string[];
  definition: string;
  examples: string[];
}

export interface SenseUse {
  id: number;
  /** How often the lemma had this sense in a tagged corpus. */
  tagCount: number;
}

/** Sizes are stored as logarithms, with this many steps to a doubling. */
export const SIZE_STEPS = 10;

const uses = compiledRows("senses");
const files = compiledBytes("sense-files");
const spellings = compiledTexts("sense-lemmas");
const glosses = compiledTexts("sense-glosses", "disk");
const pointers = compiledRows("sense-pointers");
const breadths = compiledBytes("sense-breadths");
const definingCounts = compiledBytes("defining-counts");
const thesaurus = compiledRows("thesaurus", "disk");

/** Senses are numbered from 0 up to this. */
export function senseCount(): number {
  return files().length;
}

/** The senses of a lemma (not of an inflection): nouns, verbs, adjectives, then adverbs, each in sense order. */
export function senseUsesOf(lemma: string): SenseUse[] {
  return uses()
    .at(idOf(lemma))
    .map((entry) => ({ id: idIn(entry), tagCount: tagIn(entry) }));
}

/** `senseUsesOf` with each sense spelt out. */
export function sensesOf(lemma: string): (Sense & SenseUse)[] {
  return senseUsesOf(lemma).map((use) => ({ ...senseAt(use.id), ...use }));
}

export function senseAt(id: number): Sense {
  const [definition = "", ...examples] = glosses().at(id).split("|");
  return {
    id,
    partOfSpeech: partOfSpeechAt(id),
    file: fileAt(id),
    lemmas: lemmasAt(id),
    definition,
    examples,
  };
}

/** Quicker than `senseAt`, when nothing else is needed. */
export function definitionAt(id: number): string {
  const gloss = glosses().at(id);
  const end = gloss.indexOf("|");
  return end < 0 ? gloss : gloss.slice(0, end);
}

export function lemmasAt(id: number): string[] {
  return spellings().at(id).split("|");
}

export function fileAt(id: number): string {
  return LEXICOGRAPHER_FILES[files()[id] ?? 0] as string;
}

export function partOfSpeechAt(id: number): PartOfSpeech {
  return PARTS_BY_FILE[files()[id] ?? 0] as PartOfSpeech;
}

/** The senses one step away by any of these relations. */
export function related(id: number, ...relations: Relation[]): number[] {
  const found: number[] = [];
  for (const entry of pointers().at(id)) {
    if (relations.includes(RELATION_NAMES[tagIn(entry)] as Relation)) found.push(idIn(entry));
  }
  return found;
}

/** Roughly how many senses are this one or a kind or instance of it. */
export function breadthAt(id: number): number {
  return 2 ** ((breadths()[id] ?? 0) / SIZE_STEPS);
}

/** Roughly how many definitions use a lemma or its inflections; at least 1. */
export function definingCount(lemma: string): number {
  return 2 ** ((definingCounts()[idOf(lemma)] ?? 0) / SIZE_STEPS);
}

/** WordNet's lemmas with a space or hyphen, in lower case and alphabetical order. */
export function* multiWordLemmas(): Generator<string> {
  for (let id = 0; id < terms().count; id++) {
    if (uses().lengthOf(id) === 0) continue;
    const term = termAt(id);
    if (/[ -]/.test(term)) yield term;
  }
}

/** The thesaurus's entry for a lemma. It is loose: broader terms and a few opposites are in it. */
export function synonymsOf(lemma: string): string[] {
  return termsListed(thesaurus(), idOf(lemma));
}
