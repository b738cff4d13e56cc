import {
  addScaled,
  cosine,
  DIMENSIONS,
  normalised,
  textVector,
  type Vector,
} from "../../../lexicon/vectors.ts";
import { type Bank, type Clue, type Entry, makeClue, wordKey } from "./bank.ts";
import { glossOf } from "./gloss.ts";
import { mentionsOf } from "./kinship.ts";
import { nameOf } from "./topic-names.ts";
import type { TopicWords } from "./topic-words.ts";

/** A topic's words, ready to be seated. */
export interface Theme {
  title: string;
  key: string;
  /** Each word with the clues that suit the topic. */
  entries: ReadonlyMap<string, Entry>;
  /** The words that the bank lacks, which have a definition for a clue. */
  glossed: ReadonlySet<string>;
  doubtful: ReadonlySet<string>;
}

/** A clue this much further from the topic than a word's best one is taken to be for another sense. */
const SENSE_MARGIN = 0.06;
const TITLE_BONUS = 0.2;
const MENTION_BONUS = 0.06;
/** Any long clue is fairly near any topic, so what this text has in common with a topic is taken out. */
const VAGUE_TEXT = "one kind of thing that people make or use in some way or place";
const VAGUENESS = 0.5;

export function topicKey(title: string): string {
  return `topic:${nameOf(title)}`;
}

/** Words that cannot be clued are left out. */
export function makeTheme(
  typed: string,
  { sure, doubtful, ownClues, respelt }: TopicWords,
  bank: Bank,
): Theme {
  const title = respelt?.replace(/^[a-z]/, (letter) => letter.toUpperCase()) ?? typed;
  const words = [...sure, ...doubtful];
  const centre = textVector(words.join(" ")) ?? new Float32Array(DIMENSIONS);
  addScaled(centre, textVector(VAGUE_TEXT) as Vector, -VAGUENESS);
  normalised(centre);
  const titleWords = mentionsOf(nameOf(title));
  const onTopic = new Set(words.map((word) => word.toLowerCase()));
  const suitability = ({ text }: Clue): number => {
    const vector = textVector(text);
    const mentions = mentionsOf(text);
    return (
      (vector ? cosine(vector, centre) : 0) +
      (mentions.some((word) => titleWords.includes(word)) ? TITLE_BONUS : 0) +
      (mentions.some((word) => onTopic.has(word)) ? MENTION_BONUS : 0)
    );
  };
  const entries = new Map<string, Entry>();
  const glossed = new Set<string>();
  for (const word of words) {
    const entry = bank.get(word);
    const gloss = entry ? undefined : glossOf(word, centre);
    if (entry) {
      const own = ownClues?.get(word);
      entries.set(word, { ...entry, clues: own ? [makeClue(own)] : inBestSense(entry.clues, suitability) });
    } else if (gloss) {
      entries.set(word, { key: wordKey(word), clues: [makeClue(gloss)] });
      glossed.add(word);
    }
  }
  return { title, key: topicKey(title), entries, glossed, doubtful: new Set(doubtful) };
}

function inBestSense(clues: Clue[], suitability: (clue: Clue) => number): Clue[] {
  if (clues.length === 1) return clues;
  const scores = clues.map(suitability);
  const least = Math.max(...scores) - SENSE_MARGIN;
  return clues.filter((_, position) => (scores[position] as number) >= least);
}
