import { associateCount, associatesOf, ideaAt, ideaOf } from "../../../../lexicon/associations.ts";
import {
  breadthAt,
  definingCount,
  definitionAt,
  lemmasAt,
  partOfSpeechAt,
  related,
  synonymsOf,
} from "../../../../lexicon/meaning.ts";
import { lemmasOf } from "../../../../lexicon/words.ts";
import { type Reading, strengthen } from "../reading.ts";
import type { LinkSource } from "./source.ts";

const STEP_UP = 0.85;
const BROADEST_CLASS = 6000;
const COMMONEST_DEFINING_WORD = 2500;
const TYPICAL_ASSOCIATES = 60;

/** The senses themselves and the classes that hold them, weaker with each step up. */
export function classesOf(senses: Reading["senses"], steps: number): Map<number, number> {
  const classes = new Map<number, number>();
  const climb = (sense: number, strength: number, stepsLeft: number): void => {
    if (breadthAt(sense) > BROADEST_CLASS || strength <= (classes.get(sense) ?? 0)) return;
    classes.set(sense, strength);
    if (stepsLeft === 0) return;
    for (const parent of related(sense, "hypernym", "instanceOf"))
      climb(parent, strength * STEP_UP, stepsLeft - 1);
    for (const similar of related(sense, "similar")) strengthen(classes, similar, strength * STEP_UP);
  };
  for (const [sense, weight] of senses) climb(sense, weight, steps);
  return classes;
}

export function classBreadth(sense: number): number {
  return 3 + breadthAt(sense) + related(sense, "similar").length;
}

export function nameOfSense(sense: number): string {
  return lemmasAt(sense)[0] as string;
}

const hypernyms: LinkSource<number> = {
  kind: "hypernym",
  keysOf: ({ senses }) => classesOf(senses, 7),
  breadthOf: classBreadth,
  describe: (sense) =>
    ({
      noun: `all are kinds of ${nameOfSense(sense)}`,
      verb: `all are ways to ${nameOfSense(sense)}`,
      adjective: `all can mean “${nameOfSense(sense)}”`,
      adverb: `all can mean “${nameOfSense(sense)}”`,
    })[partOfSpeechAt(sense)],
};

const synonyms: LinkSource<string> = {
  kind: "synonym",
  keysOf({ lemmas, senses }) {
    const keys = new Map(lemmas.map((lemma) => [lemma, 1]));
    for (const synonym of lemmas.flatMap(synonymsOf)) strengthen(keys, synonym, 0.5);
    for (const [sense, weight] of senses) {
      for (const lemma of lemmasAt(sense)) strengthen(keys, lemma, weight);
      for (const near of related(sense, "hypernym", "similar", "seeAlso", "derivation")) {
        for (const lemma of lemmasAt(near)) strengthen(keys, lemma, 0.7 * weight);
      }
    }
    return keys;
  },
  ownKeysOf: ({ lemmas }) => lemmas,
  breadthOf: (word) => 5 + synonymsOf(word).length + definingCount(word) / 4,
  describe: (word) => `all are close in meaning to “${word}”`,
};

const definitions: LinkSource<string> = {
  kind: "definition",
  keysOf({ lemmas, senses }) {
    const written = new Map<string, number>();
    const addWords = (text: string, strength: number): void => {
      for (const word of text.toLowerCase().match(/[a-z]{3,}/g) ?? []) strengthen(written, word, strength);
    };
    for (const [id, weight] of senses) {
      addWords(`${lemmasAt(id).join(" ")} ${definitionAt(id)}`, weight);
      for (const near of related(id, "hypernym", "instanceOf", "holonym", "domain")) {
        addWords(lemmasAt(near).join(" "), 0.8 * weight);
        addWords(definitionAt(near), 0.4 * weight);
      }
    }
    const keys = new Map(lemmas.map((lemma) => [lemma, 0.8]));
    for (const [word, strength] of written) {
      const lemma = lemmasOf(word)[0] ?? word;
      if (definingCount(lemma) <= COMMONEST_DEFINING_WORD) strengthen(keys, lemma, strength);
    }
    return keys;
  },
  ownKeysOf: ({ lemmas }) => lemmas,
  breadthOf: (word) => 3 + definingCount(word),
  describe: (word) => `all have something to do with “${word}”`,
};

const fields: LinkSource<number> = {
  kind: "field",
  keysOf({ senses }) {
    const keys = new Map<number, number>();
    for (const [sense, strength] of classesOf(senses, 1)) {
      for (const whole of related(sense, "holonym", "domain", "usage")) {
        strengthen(keys, whole, strength);
        for (const wider of related(whole, "holonym", "hypernym")) strengthen(keys, wider, 0.6 * strength);
      }
    }
    return keys;
  },
  breadthOf: (sense) => 3 + related(sense, "meronym", "domainMember").length + breadthAt(sense),
  describe: (sense) => `all belong with “${nameOfSense(sense)}”`,
};

const associations: LinkSource<number> = {
  kind: "association",
  keysOf({ lemmas }) {
    const keys = new Map<number, number>();
    for (const idea of lemmas.map(ideaOf).filter((each) => each >= 0)) {
      const strength = Math.min(1, Math.sqrt(TYPICAL_ASSOCIATES / associateCount(idea)));
      for (const associate of [idea, ...associatesOf(idea)]) strengthen(keys, associate, strength);
    }
    return keys;
  },
  ownKeysOf: ({ lemmas }) => lemmas.map(ideaOf),
  breadthOf: (idea) => 10 + associateCount(idea),
  describe: (idea) => `all bring “${ideaAt(idea)}” to mind`,
};

export const MEANING_SOURCES: LinkSource[] = [hypernyms, synonyms, definitions, fields, associations];
