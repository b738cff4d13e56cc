import { lemmasAt, senseUsesOf } from "../../../lexicon/meaning.ts";

/** Ways in which two spellings of one word differ, as COLOUR does from COLOR, and WHISKEY from WHISKY. */
const DIFFERENCES: [RegExp, string][] = [
  [/our/, "or"],
  [/(?:re|or)$/, "er"],
  [/([iy])s(?=e|ing|ation)/, "$1z"],
  [/nce$/, "nse"],
  [/que$/, "ck"],
  [/gue$/, "g"],
  [/ey$/, "y"],
  [/[ao]e(?=.)/, "e"],
  [/ll/, "l"],
];

function plainest(word: string): string {
  return DIFFERENCES.reduce((spelling, [from, to]) => spelling.replace(from, to), word);
}

function otherSpellingsOf(word: string): string[] {
  const plain = plainest(word);
  const names = new Set(senseUsesOf(word).flatMap(({ id }) => lemmasAt(id)));
  return [...names].filter((name) => name !== word && plainest(name) === plain);
}

/** The answer, then the same with one word spelled another way that WordNet gives for one of its senses. */
export function inEverySpelling(answer: string): string[] {
  const words = answer.toLowerCase().split(" ");
  const others = words.flatMap((word, place) =>
    otherSpellingsOf(word).map((other) => words.with(place, other).join(" ")),
  );
  const isCapitals = answer === answer.toUpperCase();
  return [answer, ...others.map((other) => (isCapitals ? other.toUpperCase() : other))];
}
