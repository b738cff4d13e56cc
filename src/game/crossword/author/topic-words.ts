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
  /** What a misspelt topic was taken for. */
  respelt?: string;
}

const CONJUNCTION = /\s(?:and|or|vs\.?|versus)\s|[,&+/]/i;
const CHANCES = { sure: 0.75, least: 0.55 };
/** A loose grid of 14 takes about this many words, so doubtful ones are added up to it. */
const ENOUGH_WORDS = 20;

/** The words of a topic that is not simply the name of a tag. */
export function findTopicWords(topic: string, bank: Bank, tags: readonly Tag[]): TopicWords {
  for (const parts of [[topic], topic.split(CONJUNCTION).filter((part) => part.trim())]) {
    const named = parts.flatMap((part) => findTag(part, tags) ?? []);
    if (named.length > 0 && named.length === parts.length) {
      return { sure: [...new Set(named.flatMap(({ words }) => words))], doubtful: [] };
    }
  }
  const chances = weighWords(topic, bank, tags);
  const respelt = chances.size === 0 && respell(topic, tags);
  if (respelt) return { sure: findTag(respelt, tags)?.words ?? [], doubtful: [], respelt };
  const likely = [...chances].filter(([word, chance]) => chance >= CHANCES.least && !isOffensive(word));
  const words = likely.map(([word]) => word);
  const sureCount = likely.filter(([, chance]) => chance >= CHANCES.sure).length;
  return { sure: words.slice(0, sureCount), doubtful: words.slice(sureCount, ENOUGH_WORDS) };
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
