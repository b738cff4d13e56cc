import { foldCase, spellingOf } from "../spelling.ts";

const SMALL_NUMBERS = (
  "ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE THIRTEEN FOURTEEN FIFTEEN " +
  "SIXTEEN SEVENTEEN EIGHTEEN NINETEEN"
).split(" ");
const TENS = "TWENTY THIRTY FORTY FIFTY SIXTY SEVENTY EIGHTY NINETY".split(" ");
const ORDINALS = "FIRST SECOND THIRD FOURTH FIFTH SIXTH SEVENTH EIGHTH NINTH TENTH".split(" ");

const DIGITS = new Map<string, string>([
  ...SMALL_NUMBERS.map((word, value) => [word, `${value}`] as const),
  ...TENS.flatMap((tens, index) =>
    SMALL_NUMBERS.slice(0, 10).map(
      (unit, value) => [value === 0 ? tens : `${tens} ${unit}`, `${index + 2}${value}`] as const,
    ),
  ),
  ...ORDINALS.map((word, index) => [word, `${index + 1}${word.slice(-2)}`] as const),
  ["ONE HUNDRED", "100"],
  ["HUNDRED", "100"],
  ["ONE THOUSAND", "1000"],
  ["THOUSAND", "1000"],
]);
const NUMBER_WORDS = new RegExp(
  `\\b(?:${[...DIGITS.keys()].sort((a, b) => b.length - a.length).join("|")})\\b`,
  "g",
);

/** A word of its own before a longer one: not the A of AHEAD, A-LIST or A H E A D. */
const ARTICLE = /^[^\p{L}\p{N}]*(?:THE|AN|A)[*_|~`]*\s(?!\s*\p{L}(?:\s+\p{L})*\s*$)(?=.*[\p{L}\p{N}])/su;

/** Upper-case words with single spaces, and no punctuation or markdown. */
export function tidyAnswer(text: string): string {
  return foldCase(text.replace(/['‘’ʼ´`]/g, ""))
    .replaceAll("&", " AND ")
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .join(" ");
}

export function withoutArticle(text: string): string {
  return foldCase(text).replace(ARTICLE, "");
}

/** As in "rock 'n' roll". */
const SHORT_AND = /(?<=\p{L}{2}) N (?=\p{L}{2})/gu;

/** Number words become digits, never the reverse, so that "of 10" cannot spell OFTEN. */
function spellingsOf(text: string): string[] {
  return [text, withoutArticle(text)]
    .map(tidyAnswer)
    .flatMap((words) => [words, words.replace(NUMBER_WORDS, (number) => DIGITS.get(number) ?? number)])
    .flatMap((words) => [words, words.replace(SHORT_AND, " AND ")])
    .map(spellingOf);
}

/** The halves of "cat, dog", "cat/dog", "cat and dog" or "cat dog". */
export function splitPair(text: string): [string, string] | undefined {
  for (const separator of [/[,/;]/, /&|\+|\band\b/i, /\s-\s/, /\s/, /-/]) {
    const [first, second, third] = text.split(separator).filter((half) => spellingOf(half) !== "");
    if (first && second && !third) return [first, second];
  }
  return undefined;
}

/** Packs write a pair as "Cat, Dog" or "Cat/Dog". A number such as 1,000 or 24/7 is no pair. */
export function looksLikePair(answer: string): boolean {
  return answer.split(/[,/]/).length === 2 && !/\d[,/]\d/.test(answer);
}

/** Cuts the guess at each gap in turn, since any separator will do, and a space is one. */
function isSamePair(guess: string, [first, second]: [string, string]): boolean {
  const words = tidyAnswer(guess).split(" ");
  return words.some((word, gap) => {
    const left = words.slice(0, gap).join(" ");
    const right = words.slice(word === "AND" ? gap + 1 : gap).join(" ");
    return (
      (isSameAnswer(left, first) && isSameAnswer(right, second)) ||
      (isSameAnswer(left, second) && isSameAnswer(right, first))
    );
  });
}

export function isSameAnswer(guess: string, answer: string, unordered = false): boolean {
  const guessed = spellingsOf(guess).filter(Boolean);
  if (spellingsOf(answer).some((spelling) => guessed.includes(spelling))) return true;
  const pair = unordered ? splitPair(answer) : undefined;
  return pair !== undefined && isSamePair(guess, pair);
}
