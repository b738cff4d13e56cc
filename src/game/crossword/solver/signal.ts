import type { Numbers, Shelf, Subject } from "./shelf.ts";

/** One kind of evidence from one clue, about the words, lemmas, senses or other subjects of a shelf. */
export interface Signal {
  name: string;
  subject: Subject;
  /** The numbers of those that it has a value for. Without this, it has one for each. */
  items?: number[];
  values: Float32Array | number[];
  /** The words of the clue that gave each value, for explanations. */
  cues?: string[];
}

/** Gives a word, lemma or sense some evidence. One that is not on the shelf is ignored. */
export type Raise<Key> = (key: Key, strength: number) => void;

interface Keys {
  word: string;
  lemma: string;
  sense: number;
}

/** Where each item stands in the signal being gathered. Stale places are recognised, so it is never cleared. */
let places = new Int32Array();

/** Sums the evidence of several sources, such as a clue's words. Each gives a key only its strongest. */
export function gather<S extends keyof Keys, Source extends { text: string }>(
  shelf: Shelf,
  name: string,
  subject: S,
  sources: readonly Source[],
  collect: (source: Source, raise: Raise<Keys[S]>) => void,
): Signal {
  const numbers = shelf[`${subject}Numbers`] as Numbers<Keys[S]>;
  if (places.length < shelf.counts[subject]) places = new Int32Array(shelf.counts[subject]);
  const items: number[] = [];
  const values: number[] = [];
  const cues: string[] = [];
  const strongest: number[] = [];
  const raise: Raise<Keys[S]> = (key, strength) => {
    const item = numbers.get(key);
    if (item === undefined || !(strength > 0)) return;
    const place = places[item] as number;
    if (place < items.length && items[place] === item) {
      strongest[place] = Math.max(strongest[place] as number, strength);
    } else {
      places[item] = items.push(item) - 1;
      values.push(0);
      strongest.push(strength);
    }
  };
  for (const source of sources) {
    collect(source, raise);
    for (let place = 0; place < items.length; place++) {
      const strength = strongest[place] as number;
      if (strength > (values[place] as number)) cues[place] = source.text;
      (values[place] as number) += strength;
      strongest[place] = 0;
    }
  }
  return { name, subject, items, values, cues };
}

/** Where a reading's value stands among a signal's values, or -1. */
export function placeFor(shelf: Shelf, { subject, items }: Signal, reading: number): number {
  const item = shelf.subjects[subject][reading] as number;
  return items ? items.indexOf(item) : item;
}

export function valueFor(shelf: Shelf, signal: Signal, reading: number): number {
  return signal.values[placeFor(shelf, signal, reading)] ?? 0;
}
