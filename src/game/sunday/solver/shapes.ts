import { fileAt } from "../../../lexicon/meaning.ts";
import { lemmasOf } from "../../../lexicon/words.ts";
import type { Constraint } from "./constraints.ts";
import { oddsOf } from "./cues.ts";
import { rowAt, sensesOfEntries } from "./dictionary.ts";
import type { Test } from "./operations.ts";
import { operationsBetween } from "./operations-between.ts";
import { isPhrase, isSmallWord, mainWordsOf, makeTerm, reversed, type Term, wordsOf } from "./term.ts";

const ALPHABET_RUN = /abc|def|efg|fgh|ghi|hij|lmn|mno|nop|rst|stu|tuv|xyz/;
const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");

/** What answers may have in common whatever the question, as read off one of them. */
export function shapes(model: Term, rule: string): Constraint[] {
  const shape = (name: string, odds: number, test: Test): Constraint => ({
    odds,
    testFor: () => test,
    explain: () => name,
  });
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
    shape("", cued(/plural/, 0.1), (term) => lemmasOf(term.text).length > 0 && term.text.endsWith("s")),
    shape(
      `has ${size} letters`,
      new RegExp(`\\b(?:${size}|${NUMBERS[size]})[- ]letter`, "i").test(rule) ? 500 : 0.001,
      (term) => term.letters.length === size,
    ),
    shape("", 0.15, ({ place = -1 }) =>
      rowAt(sensesOfEntries(), place).some((sense) => fileAt(sense).startsWith("adj")),
    ),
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
      shape("", 1, (term) => isPhrase(term) && frameOf(term) === frame),
      shape("alliterates", cued(/same letter|alliterat/, 0.2), (term) => /^(.)\1+$/.test(initialsOf(term))),
      shape(
        `has the initials ${initials.toUpperCase()}`,
        named(initials, /(?:)/),
        (term) => term.letters.includes(initials.charAt(0)) && initialsOf(term) === initials,
      ),
    );
    for (const operation of words.length === 2 ? operationsBetween(...endsOf(model)) : []) {
      found.push(
        shape(`has a second word that ${operation.name} its first`, oddsOf(operation, rule), (term) => {
          if (!isPhrase(term) || mainWordsOf(term).length < 2) return false;
          const [first, last] = endsOf(term);
          return operation.from(first)(last);
        }),
      );
    }
    for (const [at, word] of words.entries()) {
      for (const start of [1, 2, 3].map((length) => word.slice(0, length))) {
        found.push(
          shape(
            `has a word that begins with ${start.toUpperCase()}`,
            named(start, /start|begin/) / 2,
            (term) => term.letters.includes(start) && mainWordsOf(term)[at]?.startsWith(start) === true,
          ),
        );
      }
    }
  }
  for (let length = 1; length <= Math.min(size, 5); length++) {
    const [start, end] = [letters.slice(0, length), letters.slice(-length)];
    found.push(
      shape(`begins with ${start.toUpperCase()}`, named(start, /start|begin|first|initial/), (term) =>
        term.letters.startsWith(start),
      ),
      shape(`ends with ${end.toUpperCase()}`, named(end, /\bend|last|final|finish/), (term) =>
        term.letters.endsWith(end),
      ),
    );
    for (let at = 0; at + length <= size; at++) {
      const inner = letters.slice(at, at + length);
      if (letters.indexOf(inner) < at) continue;
      found.push(
        shape(
          `holds ${inner.toUpperCase()}`,
          named(inner, length > 1 ? /(?:)/ : /contain|includ/) / 10,
          (term) => term.letters.includes(inner),
        ),
      );
    }
  }
  return found;
}

function endsOf(phrase: Term): [Term, Term] {
  const words = mainWordsOf(phrase);
  return [makeTerm(words[0] ?? ""), makeTerm(words.at(-1) ?? "")];
}
