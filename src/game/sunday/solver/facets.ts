import { isPhrase, mainWordsOf, makeTerm, reversed, soundOf, type Term, wordsOf } from "./term.ts";

/** One side of a word, such as its consonants. Many games say that a facet of one word is a facet of another. */
export interface Facet {
  name: string;
  /** What a rule that uses it tends to say. */
  cue: RegExp;
  of(term: Term): string;
}

function spelt(name: string, cue: RegExp, of: (letters: string) => string): Facet {
  return { name, cue, of: ({ letters }) => of(letters) };
}

function ofEachWord(name: string, cue: RegExp, of: (word: string) => string, words = mainWordsOf): Facet {
  return { name, cue, of: (term) => (isPhrase(term) ? words(term).map(of).join("") : "") };
}

function middleOf(letters: string, size: number): string {
  const margin = (letters.length - size) / 2;
  return margin >= 1 && Number.isInteger(margin) ? letters.slice(margin, -margin) : "";
}

function everyOther(letters: string, from: number): string {
  return letters.slice(from).replace(/(.).?/g, "$1");
}

/** The two main words' opening consonants change places. */
function spoonerised(parts: string[], opening: RegExp, separator: string): string {
  if (parts.length < 2) return "";
  const [first, last] = [parts[0], parts.at(-1)] as [string, string];
  const [one = "", other = ""] = [first, last].map((part) => opening.exec(part)?.[0]);
  return [other + first.slice(one.length), ...parts.slice(1, -1), one + last.slice(other.length)].join(
    separator,
  );
}

const START = /start|begin|first|initial|open/;
const END = /\bend|last|final|finish/;
const MOVE = /move|shift|rotat/;
const SPOONERISM = /spooner|(?:swap|switch|interchang|exchang|trad)/;
const COUNTS = ["letter", "two letters", "three letters", "four letters"];

export const LETTERS = spelt("letters", /(?:)/, (letters) => letters);
export const SOUND: Facet = { name: "sounds", cue: /sound|homophon|pronounc|aloud|phonetic/, of: soundOf };

export const SPOONERISED_SOUND: Facet = {
  name: "sounds, spoonerised,",
  cue: SPOONERISM,
  of: (term) =>
    spoonerised(
      wordsOf(term).map((text) => soundOf(makeTerm(text))),
      /^(?:[^AEIOU ]\w? )*/,
      " ",
    ),
};

export const FACETS: readonly Facet[] = [
  LETTERS,
  spelt("letters, read backward,", /revers|backward|right to left/, reversed),
  spelt("consonants", /conson|vowel/, (letters) => letters.replace(/[aeiou]/g, "")),
  spelt("consonants other than Y", /conson|vowel/, (letters) => letters.replace(/[aeiouy]/g, "")),
  spelt("vowels", /vowel/, (letters) => letters.replace(/[^aeiou]/g, "")),
  ...COUNTS.flatMap((count, index) => [
    spelt(`first ${count}`, START, (letters) => (letters.length > index ? letters.slice(0, index + 1) : "")),
    spelt(`last ${count}`, END, (letters) => (letters.length > index ? letters.slice(-index - 1) : "")),
    spelt(`middle ${count}`, /middle|cent(?:er|re|ral)/, (letters) => middleOf(letters, index + 1)),
  ]),
  spelt("first and last letters", /first and last|(?:start|begin).*\bend|outer/, (letters) =>
    letters.length > 1 ? letters.charAt(0) + letters.slice(-1) : "",
  ),
  spelt("last and first letters", /(?:start|begin|first).*(?:\bend|last)|revers/, (letters) =>
    letters.length > 1 ? letters.slice(-1) + letters.charAt(0) : "",
  ),
  spelt("outer pairs of letters", /first two.*last two|outer/, (letters) =>
    letters.length > 3 ? letters.slice(0, 2) + letters.slice(-2) : "",
  ),
  spelt("inner letters", /inside|inner|interior|first and last|middle|each end|both ends/, (letters) =>
    letters.slice(1, -1),
  ),
  spelt("letters after the first", /behead|first letter|front/, (letters) => letters.slice(1)),
  spelt("letters before the last", /curtail|last letter|final letter|\bend/, (letters) =>
    letters.slice(0, -1),
  ),
  spelt("letters, with the first moved to the end,", MOVE, (letters) => letters.slice(1) + letters.charAt(0)),
  spelt(
    "letters, with the last moved to the front,",
    MOVE,
    (letters) => letters.slice(-1) + letters.slice(0, -1),
  ),
  spelt("letters, with the ends swapped,", SPOONERISM, (letters) =>
    letters.replace(/^(.)(.*)(.)$/, "$3$2$1"),
  ),
  spelt("odd letters", /alternat|every other|odd/, (letters) => everyOther(letters, 0)),
  spelt("even letters", /alternat|every other|every second|even/, (letters) => everyOther(letters, 1)),
  ofEachWord("initials", /initial|start|begin|first letter|acronym/, (word) => word.charAt(0), wordsOf),
  ofEachWord("main initials", /initial|start|begin|first letter/, (word) => word.charAt(0)),
  ofEachWord("words' first two letters", /first two/, (word) => word.slice(0, 2)),
  ofEachWord("words' first three letters", /first three/, (word) => word.slice(0, 3)),
  ofEachWord("words' last letters", END, (word) => word.slice(-1), wordsOf),
  { name: "first word", cue: /first word/, of: (term) => mainWordsOf(term)[0] ?? "" },
  { name: "last word", cue: /(?:last|second) word/, of: (term) => mainWordsOf(term).at(-1) ?? "" },
  {
    name: "letters, spoonerised,",
    cue: SPOONERISM,
    of: (term) => spoonerised(wordsOf(term), /^[^aeiou]*/, ""),
  },
];
