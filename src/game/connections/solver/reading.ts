import { partOfSpeechAt, senseUsesOf } from "../../../lexicon/meaning.ts";
import { analysesOf, type Form } from "../../../lexicon/words.ts";
import { foldCase } from "../../spelling.ts";

/** What a tile could be taken to say. */
export interface Reading {
  /** In lower case, without accents. */
  text: string;
  words: string[];
  letters: string;
  /** The text, its other spacings and what it is an inflection of. */
  lemmas: string[];
  /** WordNet senses, likeliest first, each with a weight of at most 1. */
  senses: [sense: number, weight: number][];
}

const PART_OF_SPEECH_OF: Record<Form, string> = {
  plural: "noun",
  thirdPerson: "verb",
  past: "verb",
  gerund: "verb",
  comparative: "adjective",
  superlative: "adjective",
};
const INFLECTED_WEIGHT = 0.85;
const HEAD_WORD_WEIGHT = 0.5;

export function readTile(tile: string): Reading {
  const text = foldCase(tile).toLowerCase().replace(/["!?]/g, "").trim();
  const words = text.match(/[a-z0-9'.]+/g) ?? [];
  const letters = text.replace(/[^a-z0-9]/g, "");
  const spellings = [text, words.join(" "), words.join("-"), letters];
  const lemmas = new Set(spellings.filter(Boolean));
  const senses = new Map<number, number>();
  const addSenses = (lemma: string, weight: number, form?: Form): void => {
    for (const [sense, likelihood] of weighSenses(lemma)) {
      if (!form || PART_OF_SPEECH_OF[form] === partOfSpeechAt(sense))
        strengthen(senses, sense, weight * likelihood);
    }
  };
  for (const spelling of lemmas) addSenses(spelling, 1);
  const head = words.at(-1) ?? "";
  for (const { lemma, form } of analysesOf(head)) {
    const phrase = [...words.slice(0, -1), lemma].join(" ");
    lemmas.add(phrase);
    addSenses(phrase, INFLECTED_WEIGHT, form);
  }
  if (senses.size === 0) addSenses(head, HEAD_WORD_WEIGHT);
  return { text, words, letters, lemmas: [...lemmas], senses: [...senses].sort((a, b) => b[1] - a[1]) };
}

/** Puzzles love rare senses, so the weights fall far more slowly than use does. */
export function weighSenses(lemma: string): [sense: number, weight: number][] {
  const uses = senseUsesOf(lemma);
  const mostTags = Math.max(0, ...uses.map(({ tagCount }) => tagCount));
  let rank = 0;
  return uses.map(({ id, tagCount }, index) => {
    const previous = uses[index - 1];
    rank = previous && partOfSpeechAt(previous.id) === partOfSpeechAt(id) ? rank + 1 : 1;
    return [id, ((tagCount + 1) / (mostTags + 1)) ** 0.1 * rank ** -0.2];
  });
}

/** Keeps the greatest strength given for a key. */
export function strengthen<Key>(strengths: Map<Key, number>, key: Key, strength: number): void {
  if (strength > (strengths.get(key) ?? 0)) strengths.set(key, strength);
}
