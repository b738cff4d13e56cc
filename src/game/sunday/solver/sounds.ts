import { lazy } from "../../../lexicon/columns.ts";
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
  const wanted = keys.filter(Boolean).map(hashOf);
  return (term) => {
    if (wanted.length === 0 || term.text === source.text) return false;
    if (term.place !== undefined) return wanted.includes(HASHES[likeness]()[term.place] as number);
    return KEYS_OF[likeness](term).some((key) => keys.includes(key));
  };
}
