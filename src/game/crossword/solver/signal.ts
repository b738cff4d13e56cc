import type { Shelf, Subject } from "./shelf.ts";

/** One kind of evidence from one clue: a value for each word, lemma, sense, shape or reading of a shelf. */
export interface Signal {
  name: string;
  subject: Subject;
  values: Float32Array;
  /** The words of the clue that gave each value, for explanations. */
  cues?: Map<number, string>;
}

/** Gives a word, lemma or sense some evidence. One that is not on the shelf is ignored. */
export type Raise<Key> = (key: Key, strength: number) => void;

interface Keys {
  word: string;
  lemma: string;
  sense: number;
}

/** Sums the evidence of several sources, such as a clue's words. Each gives a key only its strongest. */
export function gather<S extends keyof Keys, Source extends { text: string }>(
  shelf: Shelf,
  name: string,
  subject: S,
  sources: readonly Source[],
  collect: (source: Source, raise: Raise<Keys[S]>) => void,
): Signal {
  const numbers = shelf[`${subject}Numbers`] as Map<Keys[S], number>;
  const values = new Float32Array(numbers.size);
  const cues = new Map<number, string>();
  for (const source of sources) {
    const strongest = new Map<number, number>();
    collect(source, (key, strength) => {
      const number = numbers.get(key);
      if (number !== undefined && strength > (strongest.get(number) ?? 0)) strongest.set(number, strength);
    });
    strongest.forEach((strength, number) => {
      if (strength > (values[number] as number)) cues.set(number, source.text);
      (values[number] as number) += strength;
    });
  }
  return { name, subject, values, cues };
}

export function valueFor(shelf: Shelf, { subject, values }: Signal, reading: number): number {
  return values[shelf.subjects[subject][reading] as number] as number;
}
