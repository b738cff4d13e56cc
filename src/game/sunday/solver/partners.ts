import { LRUCache } from "lru-cache";
import { lemmasAt, related } from "../../../lexicon/meaning.ts";
import {
  compoundBeginnings,
  compoundEndings,
  type Partner,
  pairCount,
  wordsAfter,
  wordsBefore,
} from "../../../lexicon/phrases.ts";
import { zipfOf } from "../../../lexicon/words.ts";
import { senseIdsOf } from "./dictionary.ts";
import { BLANK, capitalsIn } from "./reading.ts";
import { entriesMatching, placeOf, shelf } from "./shelf.ts";
import { isPhrase, isSmallWord, mainWordsOf, makeTerm, type Term, wordsIn } from "./term.ts";

/** Log-odds for some places on the shelf; the rest have 0. */
type Boosts = Map<number, number>;
type Side = "before" | "after";

const MAX_KEYS = 4;
const MAX_PHRASE_KEYS = 6;

function boost(boosts: Boosts, text: string, odds: number): void {
  const place = placeOf(makeTerm(text));
  if (place !== undefined) boosts.set(place, Math.max(odds, boosts.get(place) ?? 0));
}

function summed(all: readonly Boosts[]): Boosts {
  const sum: Boosts = new Map();
  for (const boosts of all) for (const [place, odds] of boosts) sum.set(place, odds + (sum.get(place) ?? 0));
  return sum;
}

/** A word such as "like" goes with anything, so its company says little. */
function vagueness(word: string): number {
  return 1.5 * Math.max(0, zipfOf(word) - 5.4);
}

function strengthAt(place: number): number {
  return 4.5 + 0.8 * (shelf().familiarity[place] as number);
}

/** The words that make a compound or a two-word phrase on one side of a word. */
function partnersOf(word: string, side: Side): Boosts {
  return recentPartners.memo(`${side} ${word}`, { context: { word, side } });
}

const recentPartners = new LRUCache<string, Boosts, { word: string; side: Side }>({
  max: 24,
  memoMethod: (_key, _old, { context }) => findPartners(context.word, context.side),
});

function findPartners(word: string, side: Side): Boosts {
  const boosts: Boosts = new Map();
  const isAfter = side === "after";
  const pairs: Partner[] = isAfter ? wordsAfter(word) : wordsBefore(word);
  for (const { word: partner, count } of pairs) {
    const odds = 4 + Math.log10(count / 6e6) - vagueness(partner);
    if (!isSmallWord(partner)) boost(boosts, partner, odds);
  }
  const compounds = new Set(isAfter ? compoundEndings(word) : compoundBeginnings(word));
  for (const partner of compounds) boost(boosts, partner, 6 - vagueness(partner));
  for (const { text, place } of entriesMatching(isAfter ? `\n${word}` : `${word}(?=\n)`)) {
    if (text.length < word.length + 3) continue;
    const rest = isAfter ? text.slice(word.length) : text.slice(0, -word.length);
    const partner = rest.trim();
    if (partner.includes(" ") || isSmallWord(partner)) continue;
    boost(
      boosts,
      partner,
      strengthAt(place) - (rest !== partner || compounds.has(partner) ? 0 : 3) - vagueness(partner),
    );
  }
  return boosts;
}

function keysOf(question: string): string[] {
  const capitals = capitalsIn(question).filter((word) => word.length > 1);
  const words =
    capitals.length > 0
      ? wordsIn(capitals.join(" "))
      : wordsIn(question).filter((word) => !isSmallWord(word));
  return words.length > MAX_KEYS ? [] : words;
}

function goTogether(first: string, second: string): boolean {
  return placeOf(makeTerm(`${first} ${second}`)) !== undefined || pairCount(first, second) > 0;
}

function linking(sideOf: (index: number) => Side[]): Pick<Association, "mayFavour" | "boostsFor"> {
  return {
    mayFavour: (question, { text }) =>
      keysOf(question).some((key) => goTogether(key, text) || goTogether(text, key)),
    boostsFor: (question) =>
      summed(
        keysOf(question).map((key, index) => {
          const boosts: Boosts = new Map();
          for (const side of sideOf(index))
            for (const [place, odds] of partnersOf(key, side))
              boosts.set(place, Math.max(odds, boosts.get(place) ?? 0));
          return boosts;
        }),
      ),
  };
}

/** The words of a frame that its phrase may lack. */
const LOOSE_WORD = /^(?:an?|your|ones|my|his|her|someones)$/;

function longestFirst(words: readonly string[]): string[] {
  return words.toSorted((one, other) => other.length - one.length);
}

/** What fills the blanks of a familiar phrase, and the phrase itself. */
function fillers(question: string): Boosts {
  const boosts: Boosts = new Map();
  const frame = question.split(/[:;(]/).find((part) => part.match(BLANK)) ?? "";
  const pieces = frame.split(BLANK).map((piece) => wordsIn(piece).join(" "));
  const [anchor] = longestFirst(pieces.flatMap(wordsIn).filter((word) => !LOOSE_WORD.test(word)));
  if (pieces.length < 2 || pieces.length > MAX_KEYS || anchor === undefined) return boosts;
  const source = pieces
    .join(" ?(\\w+(?: \\w+)??) ?")
    .replace(/^(?:as|an?|the|to) (?!\?)/, "")
    .replace(/\b(?:your|ones|my|his|her|someones)\b/g, "\\w+");
  const pattern = new RegExp(`^(?:(?:as|an?|the) )?${source}$`);
  for (const { text, place } of entriesMatching(anchor)) {
    for (const filler of pattern.exec(text) ?? []) boost(boosts, filler, strengthAt(place) + 4);
  }
  const [before, after] = [pieces[0]?.split(" ").at(-1), pieces[1]?.split(" ")[0]];
  const beside = (word: string | undefined, side: Side): Boosts =>
    word && !isSmallWord(word) ? partnersOf(word, side) : new Map();
  return summed([boosts, beside(before, "after"), beside(after, "before")]);
}

/** The phrases that hold the question's words, and the other words of those phrases. */
function companions(question: string): Boosts {
  const boosts: Boosts = new Map();
  const keys = wordsIn(question).filter((word) => !isSmallWord(word));
  if (keys.length === 0 || keys.length > MAX_PHRASE_KEYS) return boosts;
  // A phrase may lack only one key, so it holds one of any two.
  for (const entry of entriesMatching(`(?:${longestFirst(keys).slice(0, 2).join("|")})\\b`)) {
    if (!isPhrase(entry)) continue;
    const words = mainWordsOf(entry);
    const others = words.filter((word) => !keys.includes(word));
    const shared = words.length - others.length;
    if (shared < keys.length - 1 || shared === 0) continue;
    const isJoined = entry.spaces + 1 > words.length;
    const odds =
      (strengthAt(entry.place) + (isJoined ? 3 : -2)) * (shared / keys.length) ** 0.5 - others.length;
    for (const text of [entry.text, ...others]) boost(boosts, text, odds + shared);
  }
  return boosts;
}

function opposites(question: string): Boosts {
  const boosts: Boosts = new Map();
  for (const sense of keysOf(question).flatMap(senseIdsOf)) {
    const direct = related(sense, "antonym");
    const indirect = related(sense, "similar").flatMap((similar) => related(similar, "antonym"));
    const loose = [...direct, ...indirect].flatMap((opposite) =>
      related(opposite, "similar", "seeAlso", "hyponym"),
    );
    for (const [senses, odds] of [
      [direct, 8],
      [indirect, 6.5],
      [loose, 5],
    ] as const) {
      for (const lemma of senses.flatMap(lemmasAt)) boost(boosts, lemma, odds);
    }
  }
  return boosts;
}

/** A way that an answer may go with the question's words, other than by being defined by them. */
interface Association {
  /** Completes a sentence that begins with the answer. */
  name: string;
  /** What a rule that uses it tends to say. */
  cue: RegExp;
  /** How much the cue counts, where it leaves little doubt. */
  cueGain?: number;
  /** A quick test that an answer must pass to gain anything. */
  mayFavour?(question: string, answer: Term): boolean;
  boostsFor(question: string): Boosts;
}

const COMPOUND = /compound|two-word|follow|preced|before|after|in front/;

export const ASSOCIATIONS: readonly Association[] = [
  {
    name: "links the words",
    cue: /between|follow.*preced|after.*before|middle/,
    ...linking((index) => [index === 0 ? "after" : "before"]),
  },
  { name: "can follow each word", cue: COMPOUND, ...linking(() => ["after"]) },
  { name: "can come before each word", cue: COMPOUND, ...linking(() => ["before"]) },
  { name: "goes with each word", cue: COMPOUND, ...linking(() => ["before", "after"]) },
  { name: "completes the phrase", cue: /blank|complet|fill|missing|finish/, boostsFor: fillers },
  {
    name: "makes a familiar phrase",
    cue: /phrase|saying|proverb|idiom|simile|pair|title/,
    boostsFor: companions,
  },
  { name: "is the opposite", cue: /opposite|antonym/, cueGain: 4, boostsFor: opposites },
];
