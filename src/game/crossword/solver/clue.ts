import { senseUsesOf } from "../../../lexicon/meaning.ts";
import { foldCase } from "../../spelling.ts";
import { NO_SENSE, type Reading, readingsOf } from "./readings.ts";
import { isFunctionWord, stemOf, weightOf, wordsIn } from "./stems.ts";

/** A word of a clue that carries meaning, or a phrase of several that the dictionary knows. */
export interface Keyword {
  text: string;
  stem: string;
  /** Its part of the clue's meaning. The weights of a clue's single words sum to 1. */
  weight: number;
  readings: Reading[];
  /** The answer may be another word for it, or a kind of it: "fruit" in "Red fruit of the orchard". */
  leads: boolean;
}

/** The phrase that a clue asks to have completed, and its words on each side of the gap. */
export interface Blank {
  text: string;
  before: string[];
  after: string[];
}

export interface Clue {
  text: string;
  words: string[];
  keywords: Keyword[];
  phrases: Keyword[];
  /** The first word, and the last of the opening phrase: one of them shows the answer's tense or number. */
  first: string;
  head: string;
  blank: Blank | undefined;
  asksOpposite: boolean;
  /** As in "Oak or elm" and "Oak, for one". */
  givesExample: boolean;
  /** As in "Like a desert" and "Press, as a shirt". */
  describes: boolean;
  hasObject: boolean;
}

const MAX_KEYWORDS = 8;
const MAX_SENSES = 10;
const MAX_PHRASE_WORDS = 3;
const BLANK = /_+/;
const ASIDE = /[,(:;]/;
const EXAMPLE_CUE = /,? (for (one|example|instance)|e\.g\.)|, (say|perhaps|maybe)\b/;
const OPPOSITE_CUE =
  /^(not|no longer|far from|neither|hardly|anything but)\b|\b(opposite|counterpart|partner)\b/;
const DESCRIPTION_CUE = /^(like|not|in|on|at|out|full|without|with|having|very|far|ready|able|made of)\b/;
const LINKS =
  /^(of|to|in|on|at|by|for|from|with|without|as|or|and|that|who|which|where|a|an|the|into|over|under|after|before|around|between|through|like|used|made|you)$/;
const ARTICLES = /^(a|an|the)$/;

export function parseClue(original: string): Clue {
  const text = foldCase(original).toLowerCase();
  const meant = text.replace(EXAMPLE_CUE, "").replace(/^opposite of/, "");
  const words = wordsIn(meant);
  const main = wordsIn(meant.split(ASIDE)[0] ?? "");
  const opening = main.slice(ARTICLES.test(main[0] ?? "") ? 1 : 0);
  const end = opening.findIndex((word, place) => place > 0 && LINKS.test(word));
  const [first = "", head = ""] = [opening[0], opening.at(end < 0 ? -1 : end - 1)];
  const telling = words.filter((word) => !isFunctionWord(word));
  const chosen = [...new Set(telling.length > 0 ? telling : words)].slice(0, MAX_KEYWORDS);
  const total = chosen.reduce((sum, word) => sum + weightOf(word), 0) || 1;
  const makeKeyword = (parts: string[], spelling: string): Keyword => ({
    text: spelling,
    stem: stemOf(spelling),
    weight: parts.reduce((sum, word) => sum + (weightOf(word) || 0.1), 0) / total,
    readings: readingsOf(spelling),
    leads: parts.includes(first) || parts.includes(head),
  });
  return {
    text,
    words,
    keywords: chosen.map((word) => makeKeyword([word], word)),
    phrases: [...findPhrases(words)].map(({ parts, lemma }) => makeKeyword(parts, lemma)),
    first,
    head,
    blank: findBlank(text),
    asksOpposite: OPPOSITE_CUE.test(text),
    givesExample: EXAMPLE_CUE.test(text) || (main.includes("or") && main.length <= 5),
    describes: DESCRIPTION_CUE.test(text),
    hasObject: /, (as|like) /.test(text) || ARTICLES.test(main[1] ?? ""),
  };
}

function findBlank(clue: string): Blank | undefined {
  const text = clue.split(/[():]/).find((part) => BLANK.test(part));
  if (text === undefined) return undefined;
  const [before = [], after = []] = text.split(BLANK).map(wordsIn);
  return { text, before, after };
}

/** `usual` is 1 for a word's only sense, and falls slowly: clues like a word's rarer senses. */
export function forEachSense({ readings }: Keyword, visit: (sense: number, usual: number) => void): void {
  for (const { sense, share } of readings.slice(0, MAX_SENSES)) {
    if (sense !== NO_SENSE) visit(sense, share ** 0.25);
  }
}

/** Runs of words that are one dictionary entry, such as "ice cream" or "gave up". */
function* findPhrases(words: readonly string[]): Generator<{ parts: string[]; lemma: string }> {
  for (let start = 0; start < words.length; start++) {
    for (let end = start + 2; end <= Math.min(start + MAX_PHRASE_WORDS, words.length); end++) {
      const parts = words.slice(start, end);
      const spellings = [
        parts,
        parts.with(0, stemOf(parts[0] as string)),
        parts.with(-1, stemOf(parts.at(-1) as string)),
      ];
      const lemma = spellings
        .map((spelling) => spelling.join(" "))
        .find((phrase) => senseUsesOf(phrase).length > 0);
      if (lemma) yield { parts, lemma };
    }
  }
}
