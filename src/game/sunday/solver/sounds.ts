import { lazy } from "../../../lexicon/columns.ts";
import type { Operation } from "./operations.ts";
import { shelf, termFor } from "./shelf.ts";
import { isPhrase, rhymesOf, soundOf, soundsOf, type Term, wordsOf } from "./term.ts";

const KEYS_OF = { sound: soundsOf, rhyme: rhymesOf };
type Likeness = keyof typeof KEYS_OF;

function hashOf(key = ""): number {
  let hash = 1;
  for (let at = 0; at < key.length; at++) hash = (Math.imul(hash, 131) + key.charCodeAt(at)) | 0;
  return hash;
}

const NO_KEY = hashOf("");

/** Looking up an entry's sounds again for each question would be slow, so its first two are kept as numbers. */
function hashesOf(likeness: Likeness): (term: Term, which: 0 | 1) => number {
  const kept = lazy(() => new Int32Array(2 * shelf().count));
  return (term, which) => {
    if (term.place === undefined) return hashOf(KEYS_OF[likeness](term)[which]);
    const [hashes, at] = [kept(), 2 * term.place];
    if (hashes[at] === 0 && likeness === "rhyme" && isPhrase(term)) {
      const last = termFor(wordsOf(term).at(-1) as string);
      hashes.set([HASHES.rhyme(last, 0), HASHES.rhyme(last, 1)], at);
    } else if (hashes[at] === 0) {
      const keys = KEYS_OF[likeness](term);
      hashes[at] = hashOf(keys[0]);
      hashes[at + 1] = hashOf(keys[1]);
    }
    return hashes[at + which] as number;
  };
}

const HASHES: Record<Likeness, ReturnType<typeof hashesOf>> = {
  sound: hashesOf("sound"),
  rhyme: hashesOf("rhyme"),
};

/** A test for the other terms that sound the same as `source`, or rhyme with it, or have one of `keys`. */
export function soundsLike(
  likeness: Likeness,
  source: Term,
  keys?: readonly string[],
): (term: Term) => boolean {
  const hashAt = HASHES[likeness];
  const wanted = new Set(keys?.map(hashOf) ?? [hashAt(source, 0), hashAt(source, 1)]);
  wanted.delete(NO_KEY);
  // A phrase seldom sounds like one short word, and looking up all their sounds is dear.
  const admitsPhrases = likeness === "rhyme" || isPhrase(source) || source.size > 4;
  return (term) =>
    wanted.size > 0 &&
    (admitsPhrases || !isPhrase(term)) &&
    (wanted.has(hashAt(term, 0)) || (likeness === "sound" && !keys && wanted.has(hashAt(term, 1)))) &&
    term.text !== source.text &&
    !term.text.endsWith(` ${source.text}`) &&
    !source.text.endsWith(` ${term.text}`);
}

const VOWELS = "AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW".split(" ");
const CONSONANTS = "B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH".split(" ");

/** Every way to say `source` with one run of sounds, which may be empty, replaced by one of `fresh`. */
function resounding(
  name: string,
  rarity: number,
  olds: readonly string[],
  fresh: readonly string[],
): Operation {
  return {
    name,
    cue: /sound|pronounc|aloud|phonetic|syllable|\bear\b|listen/,
    rarity,
    from(source) {
      const sound = ` ${soundOf(source)} `;
      const keys: string[] = [];
      for (let gap = sound.trim() ? 0 : -1; gap >= 0; gap = sound.indexOf(" ", gap + 1)) {
        for (const old of olds.filter((each) => !each || sound.startsWith(`${each} `, gap + 1))) {
          const [before, after] = [sound.slice(0, gap), sound.slice(gap + (old ? old.length + 1 : 0))];
          for (const each of fresh)
            if (each !== old) keys.push(`${before}${each && ` ${each}`}${after}`.trim());
        }
      }
      return soundsLike("sound", source, keys);
    },
  };
}

const SOUND_CHANGES = [
  resounding("changes the vowel sound of", 2, VOWELS, VOWELS),
  resounding("changes a consonant sound of", 4, CONSONANTS, CONSONANTS),
  resounding("adds a sound to", 4, [""], [...VOWELS, ...CONSONANTS]),
  resounding("drops a sound from", 4, [...VOWELS, ...CONSONANTS], [""]),
];

/** The changes of sound that might make `made` from `source`, the very one between them included. */
export function soundOperations(source: Term, made: Term): Operation[] {
  const [old, fresh] = [source, made].map((term) => soundOf(term).split(" ")) as [string[], string[]];
  for (const end of ["shift", "pop"] as const) {
    const at = end === "shift" ? 0 : -1;
    while (old.length > 0 && old.at(at) === fresh.at(at)) for (const sounds of [old, fresh]) sounds[end]();
  }
  const isSmall = old.length + fresh.length > 0 && old.length < 3 && fresh.length < 3;
  return [
    ...SOUND_CHANGES,
    ...(isSmall
      ? [resounding("makes the examples' change of sound to", 3, [old.join(" ")], [fresh.join(" ")])]
      : []),
  ];
}
