import { pronunciationsOf, rhymeKeysOf, withoutStress } from "../../../lexicon/sound.ts";

/** Makes the test of whether a word plays on any of the bases, as "pearl" starts with "pear". */
export type Play = (bases: readonly string[]) => (word: string) => boolean;

type Keys = (word: string) => string[];

const PATTERN_PREFIX = "matches ";

const whole: Keys = (word) => [word];
const beginnings: Keys = (word) => [...word].map((_, index) => word.slice(0, index + 1));
const endings: Keys = (word) => [...word].map((_, index) => word.slice(index));
const withoutFirst: Keys = (word) => [word.slice(1)];

const PLAYS: Record<string, Play> = {
  starts: sharingKey(beginnings, whole),
  ends: sharingKey(endings, whole),
  inside: sharingKey((word) => endings(word).flatMap(beginnings), whole),
  sounds: sharingKey((word) => pronunciationsOf(word).map(withoutStress)),
  rhymes: sharingKey(rhymeKeysOf),
  anagram: sharingKey((word) => [[...word].sort().join("")]),
  reversed: sharingKey((word) => [[...word].reverse().join("")], whole),
  "first added": sharingKey(withoutFirst, whole),
  "first changed": sharingKey(withoutFirst),
  "first dropped": sharingKey(whole, withoutFirst),
  "last added": sharingKey((word) => [word.slice(0, -1)], whole),
};

/** A word plays on a base when a key of the word is a key of the base. */
function sharingKey(keysOfWord: Keys, keysOfBase: Keys = keysOfWord): Play {
  return (bases) => {
    const keys = new Set(bases.flatMap(keysOfBase));
    return (word) => keysOfWord(word).some((key) => keys.has(key));
  };
}

/** A rule is the name of a play, or "matches" and a regular expression that needs no base. */
export function parsePlay(rule: string): Play | undefined {
  if (!rule.startsWith(PATTERN_PREFIX)) return PLAYS[rule];
  const pattern = new RegExp(rule.slice(PATTERN_PREFIX.length), "i");
  return () => (word) => pattern.test(word);
}
