import { lazy } from "../../../lexicon/columns.ts";
import { senseCount, senseUsesOf } from "../../../lexicon/meaning.ts";
import { idIn, tagged, tagIn } from "../../../lexicon/terms.ts";
import { lemmasOf } from "../../../lexicon/words.ts";
import { entryAt, placeOfText, shelf } from "./shelf.ts";
import { isPhrase, mainWordsOf, type Term } from "./term.ts";

/** Row `n` is `values` from `starts[n]` up to `starts[n + 1]`. */
interface Table {
  starts: Uint32Array;
  values: Uint32Array;
}

/** Room for the mean row; what is never written is never resident. */
const ROOM_A_ROW = 8;

function makeTable(rowOf: (entry: Term) => readonly number[]): Table {
  const { count } = shelf();
  const [starts, values] = [new Uint32Array(count + 1), new Uint32Array(count * ROOM_A_ROW)];
  for (let place = 0, end = 0; place < count; place++) {
    for (const value of rowOf(entryAt(place))) values[end++] = value;
    starts[place + 1] = end;
  }
  return { starts, values };
}

/** The word and whatever it is an inflection of. */
export function formsOf(word: string): string[] {
  return [word, ...lemmasOf(word)];
}

export function senseIdsOf(word: string): number[] {
  return formsOf(word).flatMap((form) => senseUsesOf(form).map(({ id }) => id));
}

/** For each entry of the shelf, its senses, the most used first. */
export const sensesOfEntries = lazy(() =>
  makeTable((entry) => {
    const { text } = entry;
    const uses = senseUsesOf(text);
    const others = isPhrase(entry) ? [text.replaceAll(" ", "-"), entry.letters] : lemmasOf(text);
    for (const form of others) uses.push(...senseUsesOf(form));
    if (uses.length > 1) uses.sort((one, other) => other.tagCount - one.tagCount);
    return uses.map(({ id }) => id);
  }),
);

/** For each sense, the entries that have it, each tagged with the sense's rank among its own. */
const entriesOfSenses = lazy((): Table => {
  const senses = sensesOfEntries();
  const total = senses.starts.at(-1) as number;
  const [starts, values] = [new Uint32Array(senseCount() + 1), new Uint32Array(total)];
  for (let at = 0; at < total; at++) (starts[senses.values[at] as number] as number)++;
  for (let row = 1; row < starts.length; row++) (starts[row] as number) += starts[row - 1] as number;
  for (let place = 0, at = 0; at < total; place++) {
    for (let rank = 0; at < (senses.starts[place + 1] as number); at++, rank++)
      values[--(starts[senses.values[at] as number] as number)] = tagged(place, rank);
  }
  return { starts, values };
});

export function visitEntriesOf(sense: number, visit: (place: number, rank: number) => void): void {
  const { starts, values } = entriesOfSenses();
  for (let at = starts[sense] as number; at < (starts[sense + 1] as number); at++)
    visit(idIn(values[at] as number), tagIn(values[at] as number));
}

export function hasSense(place: number | undefined, test: (sense: number) => boolean): boolean {
  if (place === undefined) return false;
  const { starts, values } = sensesOfEntries();
  for (let at = starts[place] as number; at < (starts[place + 1] as number); at++)
    if (test(values[at] as number)) return true;
  return false;
}

/** For each phrase on the shelf, the places of its main words. */
export const wordsOfEntries = lazy(() =>
  makeTable((entry) =>
    isPhrase(entry)
      ? mainWordsOf(entry)
          .map(placeOfText)
          .filter((place) => place !== undefined)
      : [],
  ),
);

export function wordPlacesOf(phrase: number): number[] {
  const { starts, values } = wordsOfEntries();
  const places: number[] = [];
  for (let at = starts[phrase] as number; at < (starts[phrase + 1] as number); at++)
    places.push(values[at] as number);
  return places;
}
