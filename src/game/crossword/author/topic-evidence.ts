import { allLists, listsWith } from "../../../lexicon/lists.ts";
import { lemmasAt, related, type Sense, senseUsesOf } from "../../../lexicon/meaning.ts";
import { compoundBeginnings, compoundEndings, pairCount } from "../../../lexicon/phrases.ts";
import { addScaled, normalised, textVector, type Vector } from "../../../lexicon/vectors.ts";
import type { Bank } from "./bank.ts";
import { familyOf, mentionsOf } from "./kinship.ts";
import { kindsAbove, mainSensesOf, nearestSense, sensesAround } from "./topic-senses.ts";
import { nameOf } from "./topic-tags.ts";

/** A topic as the witnesses see it. */
export interface Subject {
  name: string;
  /** The name, or its words if it is a phrase that WordNet lacks. */
  terms: string[];
  senses: Sense[];
  vector: Vector;
}

/** One source of knowledge about a topic. */
export interface Witness {
  /** The words that it thinks of unasked. */
  proposals: string[];
  /** How strongly it speaks for a word, or against it, on the scale of a cosine. */
  weigh(word: string): number;
}

const WEIGHTS = {
  listed: 0.35,
  mainSense: 0.2,
  minorSense: 0.05,
  definedBy: 0.22,
  defining: 0.15,
  clued: 0.18,
  paired: 0.08,
  rival: -0.5,
};
const RIVALROUS_FILE = /animal|artifact|food|location|plant/;
const RIVAL_DEPTH = 2;

const DEFINITION_SHARE = 0.5;

export function makeSubject(name: string, vector: Vector): Subject {
  const terms = (senseUsesOf(name).length > 0 ? [name] : name.split(" ")).map((term) =>
    senseUsesOf(term).length > 0 ? term : familyOf(term),
  );
  const senses = terms.flatMap((term) => nearestSense(term, vector) ?? []);
  // A rare word has a poor vector, which its definition steadies.
  const steadied = vector.slice();
  addScaled(
    steadied,
    textVector(senses.map(({ definition }) => definition).join(" ")) ?? vector,
    DEFINITION_SHARE,
  );
  return { name, terms, senses, vector: normalised(steadied) };
}

/** Lists, WordNet's relations, definitions, clues and word pairs, which err independently. */
export function callWitnesses(subject: Subject, bank: Bank): Witness[] {
  const { name, terms, senses } = subject;
  const naming = (texts: string[]): number => {
    const mentions = texts.flatMap(mentionsOf);
    const named = terms.filter((term) => term.split(" ").every((part) => mentions.includes(part)));
    return named.length / terms.length;
  };
  const definitionsOf = (word: string): string[] => mainSensesOf(word).map(({ definition }) => definition);
  const cluesOf = (word: string): string[] =>
    bank.get(word.toUpperCase())?.clues.map(({ text }) => text) ?? [];
  const explanations = [...senses.map(({ definition }) => definition), ...cluesOf(name)].flatMap(mentionsOf);
  const compounds = [...compoundEndings(name), ...compoundBeginnings(name)];
  const isPaired = (word: string): boolean =>
    compounds.includes(word) || pairCount(name, word) + pairCount(word, name) > 0;
  return [
    vouchFor(membersOf(name), WEIGHTS.listed),
    relationsOf(subject),
    rivalsOf(subject),
    vouchFor(explanations, WEIGHTS.defining / terms.length),
    { proposals: [], weigh: (word) => WEIGHTS.definedBy * naming(definitionsOf(word)) },
    { proposals: cluedBy(terms, bank), weigh: (word) => WEIGHTS.clued * naming(cluesOf(word)) },
    { proposals: compounds, weigh: (word) => (isPaired(word) ? WEIGHTS.paired : 0) },
  ];
}

function vouchFor(proposals: string[], weight: number): Witness {
  const words = new Set(proposals);
  return { proposals, weigh: (word) => (words.has(word) ? weight : 0) };
}

function cluedBy(terms: readonly string[], bank: Bank): string[] {
  return [...bank]
    .filter(([, { clues }]) =>
      clues.some(({ text }) => terms.some((term) => text.toLowerCase().includes(term))),
    )
    .map(([word]) => word.toLowerCase());
}

function membersOf(name: string): string[] {
  return allLists()
    .filter((list) => [list.name, ...list.aliases].map(nameOf).includes(name))
    .flatMap(({ known }) => known.map((member) => member.toLowerCase()))
    .filter((member) => standsAlone(member, name));
}

/** False of the list member "barn", which is an owl only as part of "barn owl". */
function standsAlone(member: string, kind: string): boolean {
  return senseUsesOf(`${member} ${kind}`).every(({ id }) => lemmasAt(id).includes(member));
}

function relationsOf({ terms, senses }: Subject): Witness {
  const around = new Set(senses.flatMap(({ id }) => [id, ...sensesAround(id)]));
  const lemmas = new Set([...around].flatMap(lemmasAt).map((lemma) => lemma.toLowerCase()));
  const weigh = (word: string): number => {
    if (!lemmas.has(word)) return 0;
    const isMain = mainSensesOf(word).some(({ id }) => around.has(id));
    return (isMain ? WEIGHTS.mainSense : WEIGHTS.minorSense) / terms.length;
  };
  return { proposals: [...lemmas], weigh };
}

/** Speaks against other things of the topic's kind. A hawk is as near to an owl as can be, and is another topic. */
function rivalsOf({ name, senses: [sense], terms }: Subject): Witness {
  if (!sense || terms.length > 1 || !RIVALROUS_FILE.test(sense.file)) return vouchFor([], 0);
  const kinds = kindsAbove(sense.id, RIVAL_DEPTH);
  const own = new Set([sense.id, ...kinds, ...related(sense.id, "holonym"), ...sensesAround(sense.id)]);
  const lists = listsWith(name);
  const isCousin = ({ id, file }: Sense): boolean =>
    file === sense.file && kindsAbove(id, RIVAL_DEPTH + 1).some((kind) => kinds.includes(kind));
  const isRival = (word: string): boolean =>
    !senseUsesOf(word).some(({ id }) => own.has(id)) &&
    (listsWith(word).some((list) => lists.includes(list)) ||
      mainSensesOf(word).some((other) => isCousin(other) || (isPlace(other) && isPlace(sense))));
  return { proposals: [], weigh: (word) => (isRival(word) ? WEIGHTS.rival : 0) };
}

function isPlace({ id, file }: Sense): boolean {
  return file.includes("location") && related(id, "instanceOf").length > 0;
}
