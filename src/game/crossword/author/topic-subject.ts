import { lazy } from "../../../lexicon/columns.ts";
import { definitionAt, fileAt, type Sense, senseUsesOf } from "../../../lexicon/meaning.ts";
import {
  addScaled,
  cosine,
  DIMENSIONS,
  normalised,
  textVector,
  type Vector,
} from "../../../lexicon/vectors.ts";
import { commonWords, isWord, zipfOf } from "../../../lexicon/words.ts";
import { familyOf } from "./kinship.ts";
import { nameOf, singularOf, wordsOf } from "./topic-names.ts";
import { sumOf } from "./topic-network.ts";
import { mainSensesOf, nearestSense } from "./topic-senses.ts";

/** A word of a topic, or several that WordNet knows as one. */
export interface Term {
  lemma: string;
  name: string;
  /** As it would stand in a grid. */
  spelling: string;
  sense: Sense | undefined;
  vector: Vector;
  /** Its part in the topic's meaning, which is more for a rarer word. The shares add up to 1. */
  share: number;
}

export interface Subject {
  name: string;
  terms: Term[];
  vector: Vector;
  /** How far apart the terms pull, from 0 for a single one. A phrase that pulls hard may be an idiom. */
  strain: number;
}

export const NOWHERE: Vector = new Float32Array(DIMENSIONS);

const DEFINITION_SHARE = 0.5;
/** Games and sciences, such as "checkers" and "optics", only look like plurals. */
const PURSUIT_FILE = /noun\.(?:act|cognition)/;
const SHORTEST_HALF = 4;
const EVERYDAY_TIER = 35;
const ZIPF = { rare: 3, commonest: 8 };
const ORDINARY = { words: 8000, share: 0.5 };

const ordinary = lazy(() => textVector(commonWords(ORDINARY.words).join(" ")) as Vector);

/** A text's vector less what all words have in common, which would make vague words near to everything. */
export function gistOf(text: string): Vector | undefined {
  const vector = textVector(text);
  if (vector) addScaled(vector, ordinary(), -ORDINARY.share);
  return vector && normalised(vector);
}

/** Undefined if any word of the topic is unknown. */
export function makeSubject(topic: string): Subject | undefined {
  const [name, words] = [nameOf(topic), wordsOf(topic)];
  const isPursuit = senseUsesOf(words.join(" ")).some(({ id }) => PURSUIT_FILE.test(fileAt(id)));
  const lemmas = isPursuit ? [words.join(" ")] : lemmasIn(words);
  const meanings = lemmas.map(meaningOf);
  if (name === "" || !meanings.every(textVector)) return undefined;
  const context = textVector([topic, ...meanings].join(" ")) as Vector;
  const rarities = lemmas.map((lemma) => ZIPF.commonest - Math.max(ZIPF.rare, zipfOf(lemma)));
  const whole = NOWHERE.slice();
  const terms = lemmas.map((lemma, at): Term => {
    // Plurals are often the names of teams, so the lemma counts double.
    const typed = words.filter((word) => lemma.includes(singularOf(word)));
    const vector = gistOf([meanings[at], meanings[at], ...typed].join(" ")) as Vector;
    const sense = nearestSense(lemma, context);
    // A rare word has a poor vector, and a phrase means more than its words. The definition steadies both.
    addScaled(vector, gistOf(sense?.definition ?? "") ?? NOWHERE, DEFINITION_SHARE * lemma.split(" ").length);
    const share = (rarities[at] as number) / sumOf(rarities);
    addScaled(whole, normalised(vector), share);
    const spelling = lemma.replace(/\W/g, "").toUpperCase();
    return { lemma, name: nameOf(lemma), spelling, sense, vector, share };
  });
  const strain = 1 - cosine(whole, whole);
  return { name, terms, vector: normalised(whole), strain };
}

/** For each text that `find` gives for some term, the share of the topic that gives it. */
export function tally({ terms }: Subject, find: (term: Term) => readonly string[]): Map<string, number> {
  const shares = new Map<string, number>();
  for (const term of terms) {
    for (const text of new Set(find(term))) shares.set(text, (shares.get(text) ?? 0) + term.share);
  }
  return shares;
}

/** Takes the longest run of words that WordNet knows, again and again. */
function lemmasIn(words: readonly string[]): string[] {
  if (words[0] !== undefined && nameOf(words[0]) === "") return lemmasIn(words.slice(1));
  for (let end = words.length; end > 0; end--) {
    const last = words[end - 1] as string;
    const lemma = [singularOf(last), last, familyOf(last)]
      .flatMap((form) => [" ", "-", ""].map((gap) => [...words.slice(0, end - 1), form].join(gap)))
      .find((form) => senseUsesOf(form).length > 0);
    if (lemma || end === 1) return [lemma ?? singularOf(last), ...lemmasIn(words.slice(end))];
  }
  return [];
}

/** The lemma itself if it has a vector, and otherwise its definition or the two words that make it up. */
function meaningOf(lemma: string): string {
  if (textVector(lemma)) return lemma;
  const [sense] = mainSensesOf(lemma);
  if (sense !== undefined) return definitionAt(sense);
  const halves = Array.from(lemma, (_, cut) => [lemma.slice(0, cut), lemma.slice(cut)]).find((parts) =>
    parts.every((part) => part.length >= SHORTEST_HALF && isWord(part, EVERYDAY_TIER)),
  );
  return halves?.join(" ") ?? "";
}
