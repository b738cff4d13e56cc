import { callLenders } from "./topic-lenders.ts";
import { nameOf } from "./topic-names.ts";
import { fittedRounds, judge, type Round } from "./topic-network.ts";
import { makeSubject } from "./topic-subject.ts";
import { findTag, type Tag } from "./topic-tags.ts";

const SUGGESTIONS = 3;
/** These are suggested before any tag that is less alike than this, which is alike by chance. */
const FALLBACKS = { titles: ["Animals", "Movies", "Video games"], likeness: 0.28 };

/** The other tags that are closest to a topic: in meaning if its words are known, and in spelling if not. */
export function suggestTitles(topic: string, tags: readonly Tag[]): string[] {
  const subject = makeSubject(topic);
  const own = findTag(topic, tags);
  const others = tags.filter((tag) => tag !== own);
  const closest = subject
    ? [...judge((fittedRounds()[0] as Round).tags, callLenders(subject, others)(new Map())).keys()]
    : sortBySpelling(nameOf(topic), others);
  return closest.slice(0, SUGGESTIONS).map(({ title }) => title);
}

function sortBySpelling(name: string, tags: readonly Tag[]): Tag[] {
  const pairs = letterPairsOf(name);
  const likeness = (other: string): number => {
    const otherPairs = letterPairsOf(other);
    const shared = otherPairs.filter((pair) => pairs.includes(pair)).length;
    // A tag that is named in full, as in "Zorblax football", is the best guess.
    return shared / (pairs.length + otherPairs.length) + Number(` ${name} `.includes(` ${other} `));
  };
  return tags
    .map((tag) => ({
      tag,
      score: Math.max(
        FALLBACKS.titles.includes(tag.title) ? FALLBACKS.likeness : 0,
        ...tag.names.map(likeness),
      ),
    }))
    .sort((one, other) => other.score - one.score)
    .map(({ tag }) => tag);
}

function letterPairsOf(name: string): string[] {
  const padded = ` ${name} `;
  return Array.from({ length: padded.length - 1 }, (_, start) => padded.slice(start, start + 2));
}
