import { lazy } from "../../../lexicon/columns.ts";
import { allLists, familiarPhrases } from "../../../lexicon/lists.ts";
import { multiWordLemmas, senseUsesOf } from "../../../lexicon/meaning.ts";
import { pairCount } from "../../../lexicon/phrases.ts";
import { termAt, terms } from "../../../lexicon/terms.ts";
import { isWord, lemmasOf, tierOf, zipfOf } from "../../../lexicon/words.ts";
import { isSmallWord, makeTerm, type Term, wordsIn } from "./term.ts";

/** Every word, name and phrase that the solver could answer. Other tables refer to one by its place here. */
export interface Shelf {
  entries: Term[];
  /** How likely each is as an answer before any evidence, on the Zipf scale of word frequency. */
  familiarity: Float32Array;
  places: Map<string, number>;
}

const FAMILIARITY = {
  most: 4.6,
  knownMember: 3.3,
  rareMember: 2,
  phrase: 3.4,
  commonPair: 2.6,
  otherPhrase: 1.2,
};
const INFLECTION_COST = 0.9;

export const shelf = lazy((): Shelf => {
  const entries: Term[] = [];
  const familiarity: number[] = [];
  const places = new Map<string, number>();
  for (const [text, level] of stock()) {
    const term = makeTerm(text);
    const place = places.get(term.text) ?? entries.length;
    if (term.letters.length < 2) continue;
    term.place = place;
    entries[place] = term;
    familiarity[place] = Math.max(level, familiarity[place] ?? level);
    places.set(term.text, place);
  }
  return { entries, familiarity: Float32Array.from(familiarity), places };
});

export function entryAt(place: number): Term {
  return shelf().entries[place] as Term;
}

/** The shelf's own term where it has one, since its sounds and senses are already known. */
export function termFor(text: string): Term {
  const term = makeTerm(text);
  return shelf().entries[shelf().places.get(term.text) ?? -1] ?? term;
}

/** People close up, open out and shorten a phrase as they please, so each of those spellings is tried. */
export function placeOf({ text, letters }: Term): number | undefined {
  const { places } = shelf();
  return places.get(text) ?? places.get(letters) ?? places.get(text.replace(/^(?:a|an|the) /, ""));
}

function* stock(): Generator<[text: string, familiarity: number]> {
  for (let id = 0; id < terms().count; id++) {
    const word = termAt(id);
    if (/^[a-z]+$/.test(word) && isWorthKnowing(word)) yield [word, wordFamiliarity(word)];
  }
  for (const { known, members } of allLists()) {
    for (const [index, member] of members.entries()) {
      yield [member, index < known.length ? FAMILIARITY.knownMember : FAMILIARITY.rareMember];
    }
  }
  for (const phrase of familiarPhrases()) {
    const rarest = Math.min(...wordsIn(phrase).map(zipfOf));
    const level = FAMILIARITY.phrase + Math.max(0, rarest - 4) / 2;
    yield [phrase, level];
    if (/^as \w+ as /.test(phrase)) yield [phrase.slice("as ".length), level];
  }
  for (const phrase of multiWordLemmas()) {
    const words = wordsIn(phrase);
    if (/\d/.test(phrase) || words.some((word) => zipfOf(word) < 2.4)) continue;
    const [first = "", second = ""] = words;
    const isCommon = words.length === 2 && !words.some(isSmallWord) && pairCount(first, second) > 0;
    yield [phrase, isCommon ? FAMILIARITY.commonPair : FAMILIARITY.otherPhrase];
  }
}

function isWorthKnowing(word: string): boolean {
  const zipf = zipfOf(word);
  if (isWord(word, 35) || (zipf > 0 && isWord(word, 55))) return true;
  return (zipf >= 2 || isWord(word, 50)) && senseUsesOf(word).length > 0;
}

function wordFamiliarity(word: string): number {
  const tier = tierOf(word);
  const floor = tier <= 20 ? 3 : tier <= 35 ? 2 : 1;
  const level = Math.min(FAMILIARITY.most, Math.max(zipfOf(word), floor));
  if (isSmallWord(word) || word.length < 3 || !isWord(word)) return level - 1.2;
  const isInflected = lemmasOf(word).length > 0;
  return isInflected ? level - INFLECTION_COST / (senseUsesOf(word).length > 0 ? 2 : 1) : level;
}
