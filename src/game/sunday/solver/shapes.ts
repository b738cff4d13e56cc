import { partOfSpeechAt } from "../../../lexicon/meaning.ts";
import { lemmasOf } from "../../../lexicon/words.ts";
import type { Constraint } from "./constraints.ts";
import { oddsOf } from "./cues.ts";
import { hasSense, wordPlacesOf } from "./dictionary.ts";
import type { Test } from "./operations.ts";
import { operationsBetween } from "./operations-between.ts";
import { entryAt, termFor } from "./shelf.ts";
import { isPhrase, isSmallWord, mainWordsOf, maskOf, reversed, type Term, wordsOf } from "./term.ts";

const ALPHABET_RUN = /abc|def|efg|fgh|ghi|hij|lmn|mno|nop|rst|stu|tuv|xyz/;
const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** What answers may have in common whatever the question, as read off one of them. */
export function shapes(model: Term, rule: string): Constraint[] {
  const shape = (name: string, odds: number, test: Test): Constraint => ({
    odds,
    testFor: () => test,
    explain: () => name,
  });
  /** Only a term with all of these letters is spelt out and tested. */
  const using = (needed: string, test: Test): Test => {
    const mask = maskOf(needed);
    return (term) => (mask & ~term.mask) === 0 && test(term);
  };
  const cued = (cue: RegExp, rarity = 1): number => oddsOf({ cue, rarity }, rule);
  const named = (letters: string, cue: RegExp): number => oddsOf({ cue, letters, rarity: 1 }, rule);
  const { letters } = model;
  const size = letters.length;
  const words = mainWordsOf(model);
  const frameOf = (term: Term): string =>
    wordsOf(term)
      .map((word) => (isSmallWord(word) ? word : "_"))
      .join(" ");
  const initialsOf = (term: Term): string =>
    mainWordsOf(term)
      .map((word) => word[0])
      .join("");
  const [frame, initials] = [frameOf(model), initialsOf(model)];
  const found = [
    shape(
      "",
      isPhrase(model) || /phrase|name/.test(rule) ? 5 : 200,
      (term) => isPhrase(term) === isPhrase(model),
    ),
    shape("", cued(/plural/, 0.1), (term) => term.text.endsWith("s") && lemmasOf(term.text).length > 0),
    shape(
      `has ${size} letters`,
      new RegExp(`\\b(?:${size}|${NUMBERS[size]})[- ]letter`, "i").test(rule) ? 500 : 0.001,
      (term) => term.size === size,
    ),
    shape("", 0.15, ({ place }) => hasSense(place, (sense) => partOfSpeechAt(sense) === "adjective")),
    shape(
      "is a palindrome",
      cued(/palindrom|forward and backward/),
      (term) => term.letters === reversed(term.letters),
    ),
    shape("has a double letter", cued(/doubled? (?:letter|vowel|consonant)/, 0.2), (term) =>
      /(.)\1/.test(term.letters),
    ),
    shape("has two double letters", cued(/double|pairs/), (term) => /(.)\1.*(.)\2/.test(term.letters)),
    shape("ends as it begins", cued(/same (?:\w+ )?letter/, 0.5), (term) => /^(.).*\1$/.test(term.letters)),
    shape("ends as it begins", cued(/same (?:two|pair)/, 0.5), (term) => /^(..).*\1$/.test(term.letters)),
    shape(
      "is in alphabetical order",
      cued(/alphabet/),
      ({ letters }) => [...letters].sort().join("") === letters,
    ),
    shape("has three letters in a row from the alphabet", cued(/alphabet/), ({ letters }) =>
      ALPHABET_RUN.test(letters),
    ),
    shape("repeats a pair of letters", cued(/twice|repeat/), ({ letters }) => /(..).*\1/.test(letters)),
    shape("has one letter three times", cued(/three|triple/), ({ letters }) => /(.).*\1.*\1/.test(letters)),
    shape("has just one vowel", cued(/vowel/), (term) => new Set(term.letters.match(/[aeiou]/g)).size === 1),
  ];
  if (isPhrase(model)) {
    found.push(
      shape(
        "",
        1,
        using(frame, (term) => term.spaces === model.spaces && frameOf(term) === frame),
      ),
      shape(
        "alliterates",
        cued(/same letter|alliterat/, 0.2),
        (term) => isPhrase(term) && /^(.)\1+$/.test(initialsOf(term)),
      ),
      shape(
        `has the initials ${initials.toUpperCase()}`,
        named(initials, /(?:)/),
        using(initials, (term) => isPhrase(term) && initialsOf(term) === initials),
      ),
    );
    const modelEnds = words.length === 2 ? endsOf(model) : undefined;
    for (const operation of modelEnds ? operationsBetween(...modelEnds) : []) {
      found.push(
        shape(`has a second word that ${operation.name} its first`, oddsOf(operation, rule), (term) => {
          const ends = endsOf(term);
          return ends !== undefined && operation.from(ends[0])(ends[1]);
        }),
      );
    }
    for (const [at, word] of words.entries()) {
      for (const start of [1, 2, 3].map((length) => word.slice(0, length))) {
        found.push(
          shape(
            `has a word that begins with ${start.toUpperCase()}`,
            named(start, /start|begin/) / 2,
            using(start, (term) => mainWordsOf(term)[at]?.startsWith(start) === true),
          ),
        );
      }
    }
  }
  for (let length = 1; length <= Math.min(size, 5); length++) {
    const [start, end] = [letters.slice(0, length), letters.slice(-length)];
    found.push(
      shape(
        `begins with ${start.toUpperCase()}`,
        named(start, /start|begin|first|initial/),
        using(start, (term) => term.letters.startsWith(start)),
      ),
      shape(
        `ends with ${end.toUpperCase()}`,
        named(end, /\bend|last|final|finish/),
        using(end, (term) => term.letters.endsWith(end)),
      ),
    );
    for (let at = 0; at + length <= size; at++) {
      const inner = letters.slice(at, at + length);
      if (letters.indexOf(inner) < at) continue;
      found.push(
        shape(
          `holds ${inner.toUpperCase()}`,
          named(inner, length > 1 ? /(?:)/ : /contain|includ/) / 10,
          using(inner, (term) => term.letters.includes(inner)),
        ),
      );
    }
  }
  return found;
}

/** The first and last main words of a phrase that has two or more. */
function endsOf(term: Term): [Term, Term] | undefined {
  if (!isPhrase(term)) return undefined;
  const words =
    term.place === undefined ? mainWordsOf(term).map(termFor) : wordPlacesOf(term.place).map(entryAt);
  return words.length < 2 ? undefined : [words[0] as Term, words.at(-1) as Term];
}
