import { listsWith, type NamedList } from "../../../lexicon/lists.ts";
import { definingCount, partOfSpeechAt, senseUsesOf } from "../../../lexicon/meaning.ts";
import { addScaled, cosine, DIMENSIONS, normalised } from "../../../lexicon/vectors.ts";
import { isMostlyName, isWord, lemmasOf, zipfOf } from "../../../lexicon/words.ts";
import type { Bank } from "./bank.ts";
import { gistsOf } from "./topic-lenders.ts";
import { type Chances, type Signs, sumOf } from "./topic-network.ts";
import { mainSensesOf } from "./topic-senses.ts";
import { gistOf, NOWHERE, type Subject } from "./topic-subject.ts";
import type { Tag } from "./topic-tags.ts";
import { callWitnesses, clueWordsOf } from "./topic-witnesses.ts";

const LENDERS = 6;
const FINALISTS = 70;
/** A witness that is less sure of a word may speak for it, but does not propose it. */
const LEAST_PROPOSAL = 0.25;
/** A commoner word, such as "going", says nothing about a topic. */
const COMMONEST_ZIPF = 5.7;

/** The result describes the words that may be on topic, given the chances of the tags and of the words so far. */
export function gatherEvidence(
  subject: Subject,
  bank: Bank,
  tags: readonly Tag[],
): (lenders: Chances<Tag>, chances: Chances<string>) => Map<string, Signs> {
  const { terms } = subject;
  const witnesses = Object.values(callWitnesses(subject, bank));
  const proposed = witnesses.flatMap((words) =>
    [...words.keys()].filter((word) => (words.get(word) ?? 0) >= LEAST_PROPOSAL && isSeatable(word, bank)),
  );
  const ownLists = listsWith(terms.at(-1)?.lemma ?? "");
  const homes = terms.map(({ name, spelling }) => {
    return new Set(tags.filter(({ names, words }) => names.includes(name) || words.includes(spelling)));
  });

  return (lenders, chances) => {
    const nearest = [...lenders.keys()].slice(0, LENDERS);
    const finalists = [...chances.keys()].slice(0, FINALISTS);
    const words =
      chances.size > 0
        ? [...finalists, ...(nearest[0]?.words ?? [])]
        : [...proposed.map((word) => word.toUpperCase()), ...nearest.flatMap((tag) => tag.words)];
    const holders = new Map(words.map((word): [string, Tag[]] => [word, []]));
    for (const tag of tags) for (const word of tag.words) holders.get(word)?.push(tag);
    const crowds = new Map<NamedList, number>();
    for (const list of [...holders.keys()].flatMap(listsWith)) crowds.set(list, (crowds.get(list) ?? 0) + 1);

    const sureness = (word: string): number => (chances.get(word.toUpperCase()) ?? 0) ** 2;
    const clueWords = new Map(finalists.map((word) => [word, clueWordsOf(word, bank)]));
    const centre = new Float32Array(DIMENSIONS);
    const mentions = new Map<string, number>();
    for (const [word, others] of clueWords) {
      addScaled(centre, gistOf(word) ?? NOWHERE, sureness(word));
      for (const other of others) mentions.set(other, (mentions.get(other) ?? 0) + sureness(word));
    }
    normalised(centre);

    const describe = (word: string, holding: readonly Tag[]): Signs => {
      const lower = word.toLowerCase();
      const vector = gistOf(lower) ?? NOWHERE;
      const nearness = terms.map((term) => cosine(vector, term.vector));
      const votes = holding.map((tag) => lenders.get(tag) ?? 0);
      const shared = homes.map((home) => holding.filter((tag) => home.has(tag)).length / (home.size + 1));
      const lists = listsWith(word);
      const testimony = witnesses.map((spoken) => spoken.get(lower) ?? 0);
      return {
        testimony,
        witnessed: Math.log1p(sumOf(testimony)),
        near: cosine(vector, subject.vector),
        farthestTerm: Math.min(...nearness),
        nearestTerm: Math.max(...nearness),
        headTerm: nearness.at(-1) ?? 0,
        bestVote: Math.max(0, ...votes),
        votes: Math.log1p(sumOf(votes)),
        inBest: holding.includes(nearest[0] as Tag),
        inNearest: holding.filter((tag) => nearest.includes(tag)).length / LENDERS,
        leastShared: Math.min(...shared),
        mostShared: Math.max(...shared),
        headShared: shared.at(-1) ?? 0,
        central: cosine(vector, centre),
        mentioned: Math.log1p(mentions.get(lower) ?? 0),
        mentioning: Math.log1p(sumOf(clueWords.get(word)?.map(sureness) ?? [])),
        // A hawk is as near to an owl as can be, and is another topic. These three tell of such rivals.
        sharesList: lists.some((list) => ownLists.includes(list)),
        crowd: Math.log1p(Math.max(0, ...lists.map((list) => crowds.get(list) ?? 0))) / 3,
        nearOwnTag: Math.max(0, ...holding.map((tag) => cosine(vector, gistsOf(tag).names))),
        tagCount: Math.log1p(holding.length) / 3,
        frequency: zipfOf(lower) / 5,
        vagueness: Math.log10(definingCount(lower)) / 3,
        isClued: bank.has(word),
        isName: isMostlyName(lower) || !isWord(lower),
        strain: subject.strain,
        ofPhrase: terms.length > 1,
      };
    };
    return new Map(Array.from(holders, ([word, holding]) => [word, describe(word, holding)]));
  };
}

/** An uninflected word that fits a grid, and that players know. */
function isSeatable(word: string, bank: Bank): boolean {
  if (!/^[a-z]{3,10}$/.test(word) || zipfOf(word) > COMMONEST_ZIPF) return false;
  const isNoun = (): boolean => mainSensesOf(word).some((id) => partOfSpeechAt(id) === "noun");
  if (lemmasOf(word).length > 0 && (word.endsWith("s") || !isNoun())) return false;
  return (
    bank.has(word.toUpperCase()) || (zipfOf(word) >= 2.5 && isWord(word, 50) && senseUsesOf(word).length > 0)
  );
}
