import { withoutStress } from "../../src/lexicon/sound.ts";

const SHORT_PARTS = new Set("up in on by go do no ox".split(" "));
/** Words that are mostly affixes when they begin or end a longer one. */
const PREFIXES = new Set("con dis inter mis non per pre pro sub super trans".split(" "));
const SUFFIXES = new Set(
  "able ably age ages ally ant ants ate dom est ful hood ion ions ism ist less ness ship ships ting".split(
    " ",
  ),
);

interface Knowledge {
  isPart(word: string): boolean;
  isFamiliar(word: string): boolean;
  lemmasOf(word: string): string[];
  pronunciations: ReadonlyMap<string, string[]>;
}

/** The ways in which a word is two words closed up. Sound rules out most accidents, such as "heat" + "her". */
export function splitCompound(
  word: string,
  { isPart, isFamiliar, lemmasOf, pronunciations }: Knowledge,
): [string, string][] {
  const soundsOf = (part: string): string[] => (pronunciations.get(part) ?? []).map(withoutStress);
  const splits: [string, string][] = [];
  for (let cut = 2; cut <= word.length - 2; cut++) {
    const [first, second] = [word.slice(0, cut), word.slice(cut)];
    if (![first, second].every((part) => (part.length > 2 || SHORT_PARTS.has(part)) && isPart(part)))
      continue;
    if (PREFIXES.has(first) || SUFFIXES.has(second)) continue;
    if (lemmasOf(word).some((lemma) => lemma.length <= cut + 1)) continue;
    const whole = soundsOf(word).map(blurred);
    const joined = soundsOf(first).flatMap((start) =>
      soundsOf(second).map((end) => blurred(`${start} ${end}`)),
    );
    const isLikely = isFamiliar(word) || Math.min(first.length, second.length) > 3;
    if (whole.length === 0 ? isLikely : joined.some((sound) => whole.includes(sound)))
      splits.push([first, second]);
  }
  return splits;
}

/** Merges a doubled sound, the vowels of "cot" and "caught", and the full and weak "-man" and "-land". */
function blurred(sound: string): string {
  return sound
    .replace(/\b(\w+) \1\b/g, "$1")
    .replaceAll("AO", "AA")
    .replace(/(?<= [ML] )AE(?= N( D)?$)/, "AH");
}
