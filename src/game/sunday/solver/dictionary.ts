import { lazy } from "../../../lexicon/columns.ts";
import { senseAt, senseCount, senseUsesOf } from "../../../lexicon/meaning.ts";
import { idOf, terms } from "../../../lexicon/terms.ts";
import { DIMENSIONS, vectorOf } from "../../../lexicon/vectors.ts";
import { lemmasOf } from "../../../lexicon/words.ts";
import { shelf } from "./shelf.ts";
import { isPhrase, isSmallWord, mainWordsOf } from "./term.ts";

/** Row `n` is `values` from `starts[n]` up to `starts[n + 1]`. */
interface Table {
  starts: Uint32Array;
  values: Uint32Array;
}

function makeTable(count: number, rowOf: (index: number) => readonly number[]): Table {
  const starts = new Uint32Array(count + 1);
  const values: number[] = [];
  for (let index = 0; index < count; index++) starts[index + 1] = values.push(...rowOf(index));
  return { starts, values: Uint32Array.from(values) };
}

function transposed({ starts, values }: Table, count: number): Table {
  const flipped = { starts: new Uint32Array(count + 1), values: new Uint32Array(values.length) };
  for (const value of values) (flipped.starts[value] as number)++;
  for (let row = 1; row <= count; row++) (flipped.starts[row] as number) += flipped.starts[row - 1] as number;
  for (let row = 0; row + 1 < starts.length; row++) {
    for (const value of rowAt({ starts, values }, row))
      flipped.values[--(flipped.starts[value] as number)] = row;
  }
  return flipped;
}

export function rowAt({ starts, values }: Table, row: number): Uint32Array {
  return values.subarray(starts[row] ?? 0, row < 0 ? 0 : starts[row + 1]);
}

/** The word and whatever it is an inflection of. */
export function formsOf(word: string): string[] {
  return [word, ...lemmasOf(word)];
}

export function senseIdsOf(word: string): number[] {
  return formsOf(word).flatMap((form) => senseUsesOf(form).map(({ id }) => id));
}

/** For each term of the lexicon, the senses whose definitions use it or an inflection of it. */
export const sensesDefinedBy = lazy(() => {
  const known = new Map<string, number[]>();
  const idsOf = (word: string): number[] => {
    const ids =
      known.get(word) ??
      (isSmallWord(word)
        ? []
        : formsOf(word)
            .map(idOf)
            .filter((id) => id >= 0));
    known.set(word, ids);
    return ids;
  };
  const wordsOfSense = (sense: number): number[] =>
    (
      senseAt(sense)
        .definition.toLowerCase()
        .match(/[a-z]+/g) ?? []
    ).flatMap(idsOf);
  return transposed(makeTable(senseCount(), wordsOfSense), terms().count);
});

/** For each entry of the shelf, its senses, the most used first. */
export const sensesOfEntries = lazy(() => {
  const { entries } = shelf();
  return makeTable(entries.length, (place) => {
    const text = entries[place]?.text ?? "";
    const forms = text.includes(" ")
      ? [text, text.replaceAll(" ", "-"), text.replaceAll(" ", "")]
      : formsOf(text);
    return forms
      .flatMap(senseUsesOf)
      .sort((one, other) => other.tagCount - one.tagCount)
      .map(({ id }) => id);
  });
});

/** For each phrase on the shelf, the places of its main words. */
export const wordsOfEntries = lazy(() => {
  const { entries, places } = shelf();
  return makeTable(entries.length, (place) => {
    const entry = entries[place];
    return entry && isPhrase(entry) ? mainWordsOf(entry).flatMap((word) => places.get(word) ?? []) : [];
  });
});

export const VECTOR_SCALE = 127;

/** The places of the shelf's words that have a vector, and those vectors end to end. */
export const entryVectors = lazy(() => {
  const { entries } = shelf();
  const places: number[] = [];
  const values = new Int8Array(entries.length * DIMENSIONS);
  for (const [place, entry] of entries.entries()) {
    const vector = isPhrase(entry) ? undefined : vectorOf(entry.text);
    if (!vector) continue;
    const start = (places.push(place) - 1) * DIMENSIONS;
    for (let axis = 0; axis < DIMENSIONS; axis++)
      values[start + axis] = (vector[axis] as number) * VECTOR_SCALE;
  }
  return { places: Uint32Array.from(places), values: values.slice(0, places.length * DIMENSIONS) };
});
