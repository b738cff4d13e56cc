import { lazy } from "../../../lexicon/columns.ts";
import { partOfSpeechAt, senseUsesOf } from "../../../lexicon/meaning.ts";
import {
  compoundBeginnings,
  compoundEndings,
  phraseBeginnings,
  phraseEndings,
  wordsAfter,
  wordsBefore,
} from "../../../lexicon/phrases.ts";
import { idOf } from "../../../lexicon/terms.ts";
import { borrowVector } from "../../../lexicon/vectors.ts";
import { isWord } from "../../../lexicon/words.ts";
import { bankRows } from "./bank.ts";
import { groupedBy } from "./letters.ts";
import type { Rule } from "./mechanism.ts";
import { isPleasant, pluralsOf } from "./vocabulary.ts";

interface Compound {
  first: string;
  second: string;
  /** As it is written: "HONEYMOON" or "FULL MOON". */
  written: string;
}

const rows = bankRows("compounds");

const compounds = lazy(() =>
  rows().map(([line = ""]): Compound => {
    const [first = "", second = ""] = line.toUpperCase().split(/[+ ]/);
    return { first, second, written: line.toUpperCase().replace("+", "") };
  }),
);

/** Our own compounds, which everybody knows. Questions are built from these alone. */
export const byFirstWord = lazy(() => groupedBy(compounds(), ({ first }) => first));
export const bySecondWord = lazy(() => groupedBy(compounds(), ({ second }) => second));

export function written(first: string, second: string): string {
  const ours = byFirstWord()
    .get(first)
    ?.find((compound) => compound.second === second);
  return ours?.written ?? (isWord((first + second).toLowerCase()) ? first + second : `${first} ${second}`);
}

/** A word of the question, and the side of it on which the answer goes. */
export interface Partner {
  word: string;
  side: "before" | "after";
}

const upper = (word: string): string => word.toUpperCase();

/** The words that surely join it: in our compounds, the dictionary's, or WordNet's phrases. */
function sureJoins({ word, side }: Partner): string[] {
  const lower = word.toLowerCase();
  const [ours, theirs] =
    side === "after"
      ? [
          byFirstWord()
            .get(word)
            ?.map(({ second }) => second),
          [compoundEndings, phraseEndings],
        ]
      : [
          bySecondWord()
            .get(word)
            ?.map(({ first }) => first),
          [compoundBeginnings, phraseBeginnings],
        ];
  return [...(ours ?? []), ...theirs.flatMap((lookUp) => lookUp(lower)).map(upper)];
}

/** WordNet knows these only as nouns, but in a frequent pair they are grammar: "house will". */
const GRAMMAR_WORDS = ["are", "being", "can", "it", "may", "might", "must", "while", "will"];

/** A frequent pair with any other kind of word, such as "own work", is seldom a phrase. */
function isMainlyNoun(word: string): boolean {
  const [commonest] = senseUsesOf(word).toSorted((a, b) => b.tagCount - a.tagCount);
  return commonest !== undefined && commonest.tagCount > 0 && partOfSpeechAt(commonest.id) === "noun";
}

/** The sure joins, and the nouns that often stand beside it. */
function likelyJoins(partner: Partner): string[] {
  const frequent = (partner.side === "after" ? wordsAfter : wordsBefore)(partner.word.toLowerCase())
    .map(({ word }) => word)
    .filter((word) => isMainlyNoun(word) && !GRAMMAR_WORDS.includes(word));
  return [...sureJoins(partner), ...frequent.map(upper)];
}

/** The two have been seen closed up or hyphenated, if only as a name or by accident. */
function isAttested({ word, side }: Partner, other: string): boolean {
  const halves = (side === "after" ? [word, other] : [other, word]).map((half) => half.toLowerCase());
  return idOf(halves.join("")) >= 0 || idOf(halves.join("-")) >= 0 || !!borrowVector(halves.join(""));
}

/** Above this many ways to pick a join for each of two words, some pair that no source lists is likely right. */
const MOST_PAIRINGS = 300;

/** The parts of a rule whose answer must join every word of the question. */
export function joiningRule(
  partnersIn: (question: string) => Partner[],
  suits: (answer: string) => boolean,
): Pick<Rule, "candidates" | "fits" | "isTooOpen"> {
  const candidates = (question: string): string[] => {
    const partners = partnersIn(question);
    const [first = [], ...others] = partners.map(sureJoins);
    const shared = first.filter((word) => others.every((list) => list.includes(word)) && isPleasant(word));
    const endsAll = partners.every(({ side }) => side === "after");
    return endsAll
      ? [...shared, ...shared.flatMap((word) => pluralsOf(word.toLowerCase()).map(upper))]
      : shared;
  };
  return {
    candidates,
    fits: (_question, answer) => suits(answer),
    isTooOpen(question) {
      const partners = partnersIn(question);
      const likely = partners.map((partner) => new Set(likelyJoins(partner).filter(suits)));
      const sure = candidates(question);
      const isArguable = (rival: string): boolean =>
        !sure.includes(rival) &&
        partners.every((partner, index) => likely[index]?.has(rival) || isAttested(partner, rival));
      const [one, other, third] = likely;
      const isCrowded = !third && (one?.size ?? 0) * (other?.size ?? 0) > MOST_PAIRINGS;
      return isCrowded || likely.some((rivals) => [...rivals].some(isArguable));
    },
  };
}
