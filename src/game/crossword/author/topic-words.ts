import { definingCount, senseUsesOf } from "../../../lexicon/meaning.ts";
import { isOffensive } from "../../../lexicon/offensive.ts";
import { cosine, nearest, textVector, vectorOf } from "../../../lexicon/vectors.ts";
import { isWord, lemmasOf, zipfOf } from "../../../lexicon/words.ts";
import type { Bank } from "./bank.ts";
import { callWitnesses, makeSubject, type Subject, type Witness } from "./topic-evidence.ts";
import { callLenders } from "./topic-lenders.ts";
import { mainSensesOf } from "./topic-senses.ts";
import { nameOf, singularOf, type Tag, termsOf } from "./topic-tags.ts";

export interface TopicWords {
  sure: string[];
  /** Likely to be on topic, and used only when the sure ones are not enough. */
  doubtful: string[];
}

const NEIGHBOURS = 400;
const ANCHORS = 20;
const PENALTIES = { tenfoldUse: 0.08, notNoun: 0.05, abstract: 0.05, unclued: 0.1, letter: 0.01 };
const ABSTRACT_FILE = /Tops|attribute|cognition|group|possession|quantity|relation|state|time/;
/** A word in more definitions than this starts to look at home under any topic. */
const ORDINARY_USE = 100;
const SHORTEST_HALF = 4;
const EVERYDAY_TIER = 35;
const SHORT_WORD = 5;
/** A commoner word, such as "going", says nothing about a topic. */
const COMMONEST_ZIPF = 5.5;
/** A word needs this much from the witnesses, which is more than a mention in the topic's definition gives. */
const LEAST_SUPPORT = 0.16;
const LEAST_TERM_NEARNESS = 0.15;
const LEAST_SCORE = 0.33;
const SURE_WORDS = 13;
/** More would fill a loose grid better, but with words that stray from the topic. */
const MOST_WORDS = 22;

/**
 * The words of a topic that has no tag. Nearness in GloVe alone is not trusted, since it puts JETS
 * beside "pirates": a word must be near the topic and have witnesses too, whose weights add up.
 */
export function findTopicWords(topic: string, bank: Bank, tags: readonly Tag[]): TopicWords {
  const name = nameOf(topic);
  const meanings = name.split(" ").map((term) => (/^\d+$/.test(term) ? term : meaningOf(term)));
  // Plurals are often the names of teams, so the singular counts double.
  const vector = textVector([...termsOf(topic), ...meanings, ...meanings].join(" "));
  if (!vector || meanings.includes(undefined)) return { sure: [], doubtful: [] };
  const subject = makeSubject(name, vector);
  const neighbours = nearest(vector, NEIGHBOURS).map(({ word }) => word);
  const witnesses = callWitnesses(subject, bank);
  const anchors = rank(subject, neighbours, witnesses, bank).slice(0, ANCHORS);
  const words = rank(subject, neighbours, [...witnesses, callLenders(subject, anchors, tags)], bank)
    .slice(0, MOST_WORDS)
    .filter((word) => suitsEveryTerm(word, subject))
    .map((word) => word.toUpperCase());
  return { sure: words.slice(0, SURE_WORDS), doubtful: words.slice(SURE_WORDS) };
}

/** The term itself if it has a vector, and otherwise its definition or the two words that make it up. */
function meaningOf(term: string): string | undefined {
  if (vectorOf(term)) return term;
  const halves = Array.from(term, (_, cut) => [term.slice(0, cut), term.slice(cut)]).find((parts) =>
    parts.every((part) => part.length >= SHORTEST_HALF && isWord(part, EVERYDAY_TIER)),
  );
  return mainSensesOf(term)[0]?.definition ?? halves?.join(" ");
}

function rank(subject: Subject, neighbours: string[], witnesses: Witness[], bank: Bank): string[] {
  const proposed = [...neighbours, ...witnesses.flatMap(({ proposals }) => proposals)].map(singularOf);
  return [...new Set(proposed)]
    .flatMap((word) => {
      const vector = vectorOf(word);
      if (!vector || !isSeatable(word, bank)) return [];
      const support = witnesses.reduce((sum, { weigh }) => sum + weigh(word), 0);
      if (support < LEAST_SUPPORT) return [];
      return { word, score: cosine(vector, subject.vector) + support - penaltyOf(word, bank) };
    })
    .filter(({ word, score }) => score >= LEAST_SCORE && !isOffensive(word))
    .sort((one, other) => other.score - one.score)
    .map(({ word }) => word);
}

/** False of a word that suits only part of a phrase, as SKY does "air fryers". */
function suitsEveryTerm(word: string, { terms }: Subject): boolean {
  const vector = vectorOf(word);
  if (!vector || terms.length === 1) return true;
  return terms
    .filter((term) => zipfOf(term) <= COMMONEST_ZIPF)
    .every((term) => cosine(vector, vectorOf(term) ?? vector) >= LEAST_TERM_NEARNESS);
}

/** An uninflected word that fits a grid, and that players know. */
function isSeatable(word: string, bank: Bank): boolean {
  if (!/^[a-z]{3,10}$/.test(word) || zipfOf(word) > COMMONEST_ZIPF) return false;
  if (lemmasOf(word).length > 0 && !isNoun(word)) return false;
  return (
    bank.has(word.toUpperCase()) || (zipfOf(word) >= 2.5 && isWord(word, 50) && senseUsesOf(word).length > 0)
  );
}

function isNoun(word: string): boolean {
  return mainSensesOf(word).some(({ partOfSpeech }) => partOfSpeech === "noun");
}

function penaltyOf(word: string, bank: Bank): number {
  return (
    PENALTIES.tenfoldUse * Math.log10(Math.max(1, definingCount(word) / ORDINARY_USE)) +
    PENALTIES.letter * Math.max(0, word.length - SHORT_WORD) +
    (isNoun(word) ? 0 : PENALTIES.notNoun) +
    (mainSensesOf(word).some(({ file }) => ABSTRACT_FILE.test(file)) ? PENALTIES.abstract : 0) +
    (bank.has(word.toUpperCase()) ? 0 : PENALTIES.unclued)
  );
}
