import { lazy } from "../../../lexicon/columns.ts";
import type { Operation } from "./operations.ts";
import { shelf } from "./shelf.ts";
import { rhymesOf, soundOf, type Term } from "./term.ts";

const KEYS_OF = { sound: (term: Term) => [soundOf(term)], rhyme: rhymesOf };
type Likeness = keyof typeof KEYS_OF;

function hashOf(key: string | undefined): number {
  let hash = 0;
  for (const character of key ?? "") hash = (Math.imul(hash, 131) + character.charCodeAt(0)) | 0;
  return hash;
}

/** Looking up every entry's sound for each question would be slow, so each is kept as one number. */
function hashesOf(likeness: Likeness): () => Int32Array {
  return lazy(() => Int32Array.from(shelf().entries, (entry) => hashOf(KEYS_OF[likeness](entry)[0])));
}

const HASHES = { sound: hashesOf("sound"), rhyme: hashesOf("rhyme") };

/** A test for the other terms that sound the same as `source`, or rhyme with it. */
export function soundsLike(
  likeness: Likeness,
  source: Term,
  keys = KEYS_OF[likeness](source),
): (term: Term) => boolean {
  const wanted = new Set(keys.filter(Boolean).map(hashOf));
  return (term) => {
    if (wanted.size === 0 || term.text === source.text) return false;
    const isAlike =
      term.place === undefined
        ? KEYS_OF[likeness](term).some((key) => keys.includes(key))
        : wanted.has(HASHES[likeness]()[term.place] as number);
    return isAlike && !term.text.endsWith(` ${source.text}`) && !source.text.endsWith(` ${term.text}`);
  };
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
      const keys = olds.flatMap((old) =>
        [...sound.matchAll(new RegExp(old ? ` ${old}(?= )` : "(?= )", "g"))].flatMap(({ index, 0: found }) =>
          fresh.map((each) =>
            `${sound.slice(0, index)}${each && ` ${each}`}${sound.slice(index + found.length)}`.trim(),
          ),
        ),
      );
      return soundsLike("sound", source, sound.trim() ? keys.filter((key) => key !== sound.trim()) : []);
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
