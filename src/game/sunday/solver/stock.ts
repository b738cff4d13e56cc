import { allLists, familiarPhrases } from "../../../lexicon/lists.ts";
import { senseUsesOf } from "../../../lexicon/meaning.ts";
import { wordsAfter } from "../../../lexicon/phrases.ts";
import { termAt, terms } from "../../../lexicon/terms.ts";
import { lemmasOf, tierOf, zipfOf } from "../../../lexicon/words.ts";
import { isSmallWord, makeTerm, wordsIn } from "./term.ts";

const FAMILIARITY = {
  most: 4.6,
  knownMember: 3.3,
  rareMember: 2,
  phrase: 3.4,
  commonPair: 2.6,
  otherPhrase: 1.2,
};
const INFLECTION_COST = 0.9;

/** Hands over each word, name and phrase worth knowing, with its familiarity on the Zipf scale. */
export function takeStock(take: (text: string, familiarity: number) => void): void {
  const listed = listedTexts();
  for (let id = 0; id < terms().count; id++) {
    const term = termAt(id);
    const isWord = /^[a-z]+$/.test(term);
    const level = isWord ? wordFamiliarity(term) : phraseFamiliarity(term);
    if (level === undefined) continue;
    const text = isWord ? term : wordsIn(term).join(" ");
    // "Ice-cream" gives way to "ice cream".
    if (text !== term && phraseFamiliarity(text) !== undefined) continue;
    take(text, Math.max(level, listed.get(text) ?? level));
    listed.delete(text);
  }
  for (const [text, level] of listed) take(text, level);
}

function listedTexts(): Map<string, number> {
  const levels = new Map<string, number>();
  const add = (source: string, level: number): void => {
    const { text } = makeTerm(source);
    levels.set(text, Math.max(level, levels.get(text) ?? level));
  };
  for (const { known, members } of allLists()) {
    for (const [index, member] of members.entries())
      add(member, index < known.length ? FAMILIARITY.knownMember : FAMILIARITY.rareMember);
  }
  for (const phrase of familiarPhrases()) {
    const rarest = Math.min(...wordsIn(phrase).map(zipfOf));
    const level = FAMILIARITY.phrase + Math.max(0, rarest - 4) / 2;
    add(phrase, level);
    if (/^as \w+ as /.test(phrase)) add(phrase.slice("as ".length), level);
  }
  return levels;
}

function isDefined(term: string): boolean {
  return senseUsesOf(term).length > 0;
}

/** The terms come in alphabetical order, so a run of phrases shares one look-up. */
let latest = { first: "", followers: [] as string[] };

function followersOf(first: string): string[] {
  if (latest.first !== first) latest = { first, followers: wordsAfter(first).map(({ word }) => word) };
  return latest.followers;
}

function phraseFamiliarity(phrase: string): number | undefined {
  if (!/[ -]/.test(phrase) || /\d/.test(phrase)) return undefined;
  const words = wordsIn(phrase);
  if (words.some((word) => zipfOf(word) < 2.4) || !isDefined(phrase)) return undefined;
  const [first = "", second = ""] = words;
  const isCommon = words.length === 2 && !words.some(isSmallWord) && followersOf(first).includes(second);
  return isCommon ? FAMILIARITY.commonPair : FAMILIARITY.otherPhrase;
}

function wordFamiliarity(word: string): number | undefined {
  const tier = tierOf(word);
  const zipf = zipfOf(word);
  const isWorthKnowing =
    tier <= 35 || (zipf > 0 && tier <= 55) || ((zipf >= 2 || tier <= 50) && isDefined(word));
  if (!isWorthKnowing) return undefined;
  const floor = tier <= 20 ? 3 : tier <= 35 ? 2 : 1;
  const level = Math.min(FAMILIARITY.most, Math.max(zipf, floor));
  if (isSmallWord(word) || word.length < 3 || tier > 70) return level - 1.2;
  const isInflected = lemmasOf(word).length > 0;
  return isInflected ? level - INFLECTION_COST / (isDefined(word) ? 2 : 1) : level;
}
