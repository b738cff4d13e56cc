import { lazy } from "../../../lexicon/columns.ts";
import { makeFinder } from "../../../lexicon/search.ts";
import { terms } from "../../../lexicon/terms.ts";
import { takeStock } from "./stock.ts";
import { makeTerm, maskOf, type Term } from "./term.ts";

/**
 * Every word, name and phrase that the solver could answer, the most familiar first. Other tables refer
 * to one by its place here.
 */
interface Shelf {
  count: number;
  /** How likely each is as an answer before any evidence, on the Zipf scale of word frequency. */
  familiarity: Float32Array;
  /** All the texts, a line each, since a string and an object for each would take several times the memory. */
  lines: string;
  starts: Uint32Array;
  masks: Uint32Array;
  sizes: Uint8Array;
}

/** No text is longer on average, so this much room is enough; what is never written is never resident. */
const ROOM_A_TERM = 16;
const PLACE_BITS = 19;
const NEWLINE = 10;
const SPACE = 32;

export const shelf = lazy((): Shelf => {
  const bytes = Buffer.alloc(terms().count * ROOM_A_TERM);
  const offsets = new Uint32Array(terms().count);
  const levels = new Float32Array(terms().count);
  let [count, end] = [0, 0];
  takeStock((text, level) => {
    if (text.length < 2) return;
    offsets[count] = end;
    levels[count++] = level;
    for (let at = 0; at < text.length; at++) bytes[end++] = text.charCodeAt(at);
    bytes[end++] = NEWLINE;
  });
  // Packed with its key into one number, each index can be sorted natively.
  const order = new Uint32Array(count)
    .map((_, index) => (Math.round((10 - (levels[index] as number)) * 300) << PLACE_BITS) | index)
    .sort()
    .map((packed) => packed % 2 ** PLACE_BITS);
  const [sorted, starts, sizes] = [Buffer.alloc(end), new Uint32Array(count + 1), new Uint8Array(count)];
  for (let place = 0, to = 0; place < count; place++) {
    for (let from = offsets[order[place] as number] as number; bytes[from] !== NEWLINE; from++) {
      sorted[to++] = bytes[from] as number;
      if (bytes[from] !== SPACE) (sizes[place] as number)++;
    }
    sorted[to++] = NEWLINE;
    starts[place + 1] = to;
  }
  const lines = sorted.toString("latin1");
  return {
    count,
    familiarity: new Float32Array(count).map((_, place) => levels[order[place] as number] as number),
    lines,
    starts,
    masks: order.map((_, place) => maskOf(lines.slice(starts[place], starts[place + 1]))),
    sizes,
  };
});

/** Cheap to make, since it spells itself out only when asked. */
class Entry implements Term {
  declare readonly shelf: Shelf;
  declare readonly place: number;

  constructor(from: Shelf, place: number) {
    this.shelf = from;
    this.place = place;
  }

  get mask(): number {
    return this.shelf.masks[this.place] as number;
  }

  get size(): number {
    return this.shelf.sizes[this.place] as number;
  }

  get spaces(): number {
    const { starts } = this.shelf;
    return (starts[this.place + 1] as number) - (starts[this.place] as number) - 1 - this.size;
  }

  get text(): string {
    const { lines, starts } = this.shelf;
    return lines.slice(starts[this.place], (starts[this.place + 1] as number) - 1);
  }

  get letters(): string {
    return this.spaces > 0 ? this.text.replaceAll(" ", "") : this.text;
  }
}

export function entryAt(place: number): Term & { place: number } {
  return new Entry(shelf(), place);
}

const finder = lazy(() => {
  const at = (place: number): string => entryAt(place).text;
  return makeFinder({ count: shelf().count, at, lengthOf: (place) => at(place).length });
});

/** The place of exactly this text. */
export function placeOfText(text: string): number | undefined {
  const place = finder()(text);
  return place < 0 ? undefined : place;
}

/** The shelf's own term where it has one, since its sounds and senses are already known. */
export function termFor(text: string): Term {
  const term = makeTerm(text);
  const place = placeOfText(term.text);
  return place === undefined ? term : entryAt(place);
}

/** People close up, open out and shorten a phrase as they please, so each of those spellings is tried. */
export function placeOf({ text, letters }: Term): number | undefined {
  return placeOfText(text) ?? placeOfText(letters) ?? placeOfText(text.replace(/^(?:a|an|the) /, ""));
}

/** How many entries are at least this familiar. */
export function countAsFamiliarAs(level: number): number {
  const { count, familiarity } = shelf();
  return firstWhere(count, (place) => (familiarity[place] as number) < level);
}

/** The entries in whose line a match ends, for a regular expression's source. */
export function* entriesMatching(source: string): Generator<Term & { place: number }> {
  const { count, lines, starts } = shelf();
  const pattern = new RegExp(source, "g");
  while (pattern.test(lines)) {
    const place = firstWhere(count, (each) => (starts[each + 1] as number) > pattern.lastIndex);
    pattern.lastIndex = (starts[place + 1] as number) - 1;
    yield entryAt(place);
  }
}

/** A search that has found plenty among this many entries leaves the obscure ones alone. */
const USUAL_ENTRIES = 40_000;
const PLENTY = 20;

/** The most familiar `limit` places, of the first `known`, that pass a test. */
export function searchShelf(test: (term: Term) => boolean, limit: number, known = shelf().count): number[] {
  const [from, found]: [Shelf, number[]] = [shelf(), []];
  for (let place = 0; place < known && found.length < limit; place++) {
    if (place === USUAL_ENTRIES && found.length >= PLENTY) break;
    if (test(new Entry(from, place))) found.push(place);
  }
  return found;
}

function firstWhere(count: number, isPast: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
