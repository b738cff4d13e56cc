import { isOffensive } from "../../../lexicon/offensive.ts";
import type { Bank } from "./bank.ts";
import { gatherEvidence } from "./topic-evidence.ts";
import { callLenders } from "./topic-lenders.ts";
import { type Chances, fittedRounds, judge } from "./topic-network.ts";
import { makeSubject } from "./topic-subject.ts";
import { findTag, respell, type Tag } from "./topic-tags.ts";

export interface TopicWords {
  sure: string[];
  /** Likely to be on topic, and used only when the sure ones are not enough. */
  doubtful: string[];
  /** The clues that its tags have for themselves, by word. */
  ownClues?: ReadonlyMap<string, string>;
  /** What a misspelt topic was taken for. */
  respelt?: string;
}

const CONJUNCTION = /\s(?:and|or|vs\.?|versus)\s|[,&+/]/i;
/** All sure words are taken. Likely ones fill out a loose grid, and possible ones only avert a refusal. */
const CHANCES = { sure: 0.78, likely: 0.65, possible: 0.48 };
const MOST_WORDS = { likely: 24, possible: 10 };

/** The words of the tags that a topic names or, failing that, those worked out for it. */
export function findTopicWords(topic: string, bank: Bank, tags: readonly Tag[]): TopicWords {
  for (const parts of [[topic], topic.split(CONJUNCTION).filter((part) => part.trim())]) {
    const named = parts.flatMap((part) => findTag(part, tags) ?? []);
    if (named.length > 0 && named.length === parts.length) return wordsOfTags(named);
  }
  const chances = weighWords(topic, bank, tags);
  const respelt = chances.size === 0 && respell(topic, tags);
  if (respelt) return { ...wordsOfTags([findTag(respelt, tags) ?? []].flat()), respelt };
  const from = (least: number): string[] =>
    [...chances].flatMap(([word, chance]) => (chance >= least && !isOffensive(word) ? word : []));
  const sure = from(CHANCES.sure);
  const count = Math.max(MOST_WORDS.possible, Math.min(MOST_WORDS.likely, from(CHANCES.likely).length));
  return { sure, doubtful: from(CHANCES.possible).slice(sure.length, count) };
}

function wordsOfTags(tags: readonly Tag[]): TopicWords {
  const fields = tags.flatMap(({ clues }) => clues);
  return {
    sure: [...new Set(tags.flatMap(({ words }) => words))],
    doubtful: [],
    ownClues: new Map(fields.map((field) => field.split(/=(.*)/, 2) as [string, string])),
  };
}

/** Each word's chance of being on topic. There are none for a topic with an unknown word. */
export function weighWords(topic: string, bank: Bank, tags: readonly Tag[]): Chances<string> {
  let chances: Chances<string> = new Map();
  const subject = makeSubject(topic);
  if (!subject) return chances;
  const describeTags = callLenders(subject, tags);
  const describeWords = gatherEvidence(subject, bank, tags);
  for (const round of fittedRounds()) {
    chances = judge(round.words, describeWords(judge(round.tags, describeTags(chances)), chances));
  }
  return chances;
}
