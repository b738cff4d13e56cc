import { senseUsesOf } from "../../../lexicon/meaning.ts";
import { isOffensive } from "../../../lexicon/offensive.ts";
import {
  addScaled,
  cosine,
  normalised,
  textVector,
  type Vector,
  vectorOf,
} from "../../../lexicon/vectors.ts";
import { isWord, lemmasOf, zipfOf } from "../../../lexicon/words.ts";
import {
  addEvidence,
  type Evidence,
  FIRM_EVIDENCE,
  gatherEvidence,
  type Knowledge,
} from "./topic-evidence.ts";
import { mainSensesOf, nearestSense } from "./topic-senses.ts";
import { nameOf, singularOf, termsOf } from "./topic-tags.ts";
import type { WordWeb } from "./word-web.ts";

export interface TopicWords {
  sure: string[];
  /** Likely to be on topic, and used only when the sure ones are not enough. */
  doubtful: string[];
}

interface Scored {
  word: string;
  score: number;
}

const PENALTIES = { tenfoldTies: 0.22, notNoun: 0.16, abstract: 0.07, unclued: 0.04, rival: 0.25 };
const RIVALROUS_FILE = /animal|food|location|plant/;
const ABSTRACT_FILE = /Tops|attribute|cognition|group|possession|quantity|relation|state|time/;
/** A word with more ties than this starts to look at home under any topic. */
const ORDINARY_TIES = 50;
const RIVAL_EVIDENCE = 0.25;
const ANCHORS = 12;
const ANCHOR_TIE = 0.08;
const MOST_ANCHOR_TIES = 4;
const ANCHOR_SCORE = 0.35;
const SURE = { score: 0.66, count: 22 };
const LIKELY_SCORE = 0.5;
const MOST_DOUBTFUL = 4;
/** More doubtful words are let in to bring a topic up to this many. */
const ENOUGH = 12;

/**
 * The words of a topic that has no tag. Nearness in GloVe alone is not trusted, since it puts JETS
 * beside "pirates": a list, a tag, WordNet or a clue must also tie a word to the topic, or to its
 * anchors, which are the surest words of a first round.
 */
export function findTopicWords(topic: string, knowledge: Knowledge): TopicWords {
  const typed = termsOf(topic);
  // Plurals are often the names of teams, so the singular counts double.
  const vector = textVector([...typed, nameOf(topic), nameOf(topic)].join(" "));
  if (!vector || !typed.every((term) => /^\d+$/.test(term) || vectorOf(singularOf(term))))
    return { sure: [], doubtful: [] };
  const evidence = gatherEvidence(nameOf(topic), vector, knowledge);
  const anchors = rank(evidence, vector, ANCHOR_SCORE, knowledge)
    .map(({ word }) => word)
    .filter((word) => (evidence.get(word) as number) >= FIRM_EVIDENCE)
    .slice(0, ANCHORS);
  addEvidence(evidence, rivalsAmong(evidence, nameOf(topic), vector), -PENALTIES.rival);
  for (const [word, ties] of tiesTo(anchors, knowledge.web)) {
    addEvidence(evidence, [word], ANCHOR_TIE * Math.min(ties, MOST_ANCHOR_TIES));
  }
  // The anchors pull the centre away from the other senses of the topic's name.
  addScaled(vector, textVector(anchors.join(" ")) ?? vector, 1);
  const likely = rank(evidence, normalised(vector), LIKELY_SCORE, knowledge);
  const words = likely.map(({ word }) => word.toUpperCase());
  const sureCount = Math.min(SURE.count, likely.filter(({ score }) => score >= SURE.score).length);
  return {
    sure: words.slice(0, sureCount),
    doubtful: words.slice(sureCount, Math.max(sureCount + MOST_DOUBTFUL, ENOUGH)),
  };
}

/** Other animals beside an animal, and so on: GloVe puts them close, but only firm evidence makes them belong. */
function rivalsAmong(evidence: Evidence, name: string, vector: Vector): string[] {
  const file = nearestSense(name, vector)?.file ?? "";
  if (!RIVALROUS_FILE.test(file)) return [];
  return [...evidence]
    .filter(
      ([word, weight]) => weight < RIVAL_EVIDENCE && mainSensesOf(word).some((sense) => sense.file === file),
    )
    .map(([word]) => word);
}

function tiesTo(anchors: readonly string[], web: WordWeb): Evidence {
  const sums: Evidence = new Map();
  for (const ties of anchors.flatMap((anchor) => web.get(anchor) ?? [])) {
    const specificity = Math.sqrt(Math.min(1, (2 * ORDINARY_TIES) / ties.size));
    for (const [word, strength] of ties) addEvidence(sums, [word], strength * specificity);
  }
  return sums;
}

function rank(evidence: Evidence, centre: Vector, least: number, knowledge: Knowledge): Scored[] {
  return [...evidence]
    .flatMap(([word, weight]) => {
      const vector = vectorOf(word);
      if (!vector || !isSeatable(word, weight, knowledge)) return [];
      return { word, score: cosine(vector, centre) + weight - penaltyOf(word, knowledge) };
    })
    .filter(({ word, score }) => score >= least && !isOffensive(word))
    .sort((one, other) => other.score - one.score);
}

/** An uninflected word that fits a grid, and that players know. */
function isSeatable(word: string, weight: number, { bank }: Knowledge): boolean {
  if (!/^[a-z]{3,10}$/.test(word) || zipfOf(word) > 5.5 || senseUsesOf(word).length === 0) return false;
  if (lemmasOf(word).length > 0 && !isNoun(word)) return false;
  return (
    bank.has(word.toUpperCase()) || (zipfOf(word) >= 2.5 && (isWord(word, 50) || weight >= FIRM_EVIDENCE))
  );
}

function isNoun(word: string): boolean {
  return mainSensesOf(word).some(({ partOfSpeech }) => partOfSpeech === "noun");
}

function penaltyOf(word: string, { bank, web }: Knowledge): number {
  const ties = Math.max(ORDINARY_TIES, web.get(word)?.size ?? 0);
  return (
    PENALTIES.tenfoldTies * Math.log10(ties / ORDINARY_TIES) +
    (isNoun(word) ? 0 : PENALTIES.notNoun) +
    (mainSensesOf(word).some(({ file }) => ABSTRACT_FILE.test(file)) ? PENALTIES.abstract : 0) +
    (bank.has(word.toUpperCase()) ? 0 : PENALTIES.unclued)
  );
}
