import { makeRoom } from "./room.ts";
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

const strongestRoom = makeRoom(Float64Array);
const totalsRoom = makeRoom(Float32Array);
const placesRoom = makeRoom(Int32Array);

/** Sums the evidence of several sources, such as a clue's words. Each gives a key only its strongest. */
export function gather<S extends keyof Keys, Source extends { text: string }>(
  shelf: Shelf,
  name: string,
  subject: S,
  sources: readonly Source[],
  collect: (source: Source, raise: Raise<Keys[S]>) => void,
): Signal {
  const numbers = shelf[`${subject}Numbers`] as Numbers<Keys[S]>;
  const items: number[] = [];
  const cues: string[] = [];
  const [strongest, totals] = [strongestRoom(shelf.counts[subject]), totalsRoom(shelf.counts[subject])];
  const places = placesRoom(shelf.counts[subject]);
  for (const source of sources) {
    const raised: number[] = [];
    collect(source, (key, strength) => {
      const item = numbers.get(key);
      if (item === undefined || !(strength > (strongest[item] as number))) return;
      if (strongest[item] === 0) raised.push(item);
      strongest[item] = strength;
    });
    for (const item of raised) {
      const strength = strongest[item] as number;
      if (totals[item] === 0) places[item] = items.push(item) - 1;
      if (strength > (totals[item] as number)) cues[places[item] as number] = source.text;
      (totals[item] as number) += strength;
      strongest[item] = 0;
    }
  }
  return { name, subject, items, values: items.map((item) => totals[item] as number), cues };
}

/** Where a reading's value stands among a signal's values, or -1. */
export function placeFor(shelf: Shelf, { subject, items }: Signal, reading: number): number {
  const item = shelf.subjects[subject][reading] as number;
  return items ? items.indexOf(item) : item;
}

export function valueFor(shelf: Shelf, signal: Signal, reading: number): number {
  return signal.values[placeFor(shelf, signal, reading)] ?? 0;
}
