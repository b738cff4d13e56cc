import { listsWith } from "../../../lexicon/lists.ts";
import { lemmasAt, related } from "../../../lexicon/meaning.ts";
import { cosine, textVector } from "../../../lexicon/vectors.ts";
import { mentionsOf } from "./kinship.ts";
import type { Subject, Witness } from "./topic-evidence.ts";
import { kindsAbove } from "./topic-senses.ts";
import { nameOf, type Tag } from "./topic-tags.ts";

const BONUSES = { named: 0.25, member: 0.14, broader: 0.12, defining: 0.08, sharedWord: 0.025 };
const MOST_SHARED_WORDS = 10;
const BROADER_DEPTH = 2;
const LENDERS = 5;
/** A tag that is this much further off than the nearest one has about a third of its say. */
const FALLOFF = 0.12;
/** A tag has no say below the first of these affinities, and its full say from the second. */
const AFFINITY = { least: 0.3, full: 0.95 };
const FULL_SAY = 0.28;
const MOST_SAY = 0.32;

/**
 * The tags nearest an untagged topic lend it their words: "Violins" and "Music theory" speak for "violas".
 * `anchors` are the words that the other witnesses are surest of.
 */
export function callLenders(subject: Subject, anchors: readonly string[], tags: readonly Tag[]): Witness {
  const affinityOf = measureAffinity(subject, anchors);
  const lenders = tags
    .map((tag) => ({ tag, affinity: affinityOf(tag) }))
    .filter(({ affinity }) => affinity > AFFINITY.least)
    .sort((one, other) => other.affinity - one.affinity)
    .slice(0, LENDERS);
  const votes = new Map<string, number>();
  for (const { tag, affinity } of lenders) {
    const trust = Math.min(1, (affinity - AFFINITY.least) / (AFFINITY.full - AFFINITY.least));
    const say = FULL_SAY * trust * Math.exp((affinity - (lenders[0]?.affinity ?? 0)) / FALLOFF);
    for (const word of tag.words.map((text) => text.toLowerCase())) {
      votes.set(word, Math.min(MOST_SAY, (votes.get(word) ?? 0) + say));
    }
  }
  return { proposals: [...votes.keys()], weigh: (word) => votes.get(word) ?? 0 };
}

function measureAffinity(
  { name, terms, senses, vector }: Subject,
  anchors: readonly string[],
): (tag: Tag) => number {
  const wider = senses.flatMap(({ id }) => [
    id,
    ...kindsAbove(id, BROADER_DEPTH),
    ...related(id, "holonym", "domain"),
  ]);
  const broader = [...wider.flatMap(lemmasAt), ...listsWith(name).map((list) => list.name)].map(nameOf);
  const defining = senses.flatMap(({ definition }) => mentionsOf(definition));
  const nearness = (text: string): number => {
    const other = textVector(text);
    return other ? cosine(other, vector) : 0;
  };
  return ({ names, words }) => {
    const countHeld = (texts: readonly string[]): number =>
      texts.filter((text) => words.includes(text.toUpperCase())).length;
    return (
      (nearness(words.join(" ")) + Math.max(...names.map(nearness))) / 2 +
      BONUSES.named * Number(names.some((other) => ` ${name} `.includes(` ${other} `))) +
      (BONUSES.member * countHeld(terms)) / terms.length +
      BONUSES.broader * Number(names.some((other) => broader.includes(other))) +
      BONUSES.defining * Number(names.some((other) => defining.includes(other))) +
      BONUSES.sharedWord * Math.min(MOST_SHARED_WORDS, countHeld(anchors))
    );
  };
}
