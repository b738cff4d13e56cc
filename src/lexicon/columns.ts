import { readFileSync } from "node:fs";

export const COMPILED = new URL("../../generated/lexicon/", import.meta.url);
export const COMMITTED = new URL("../../data/", import.meta.url);

/** Many short texts, kept as one string. */
export interface Texts {
  count: number;
  at(index: number): string;
}

/** Many short lists of whole numbers, kept as one array. An index out of range has an empty list. */
export interface Rows {
  count: number;
  at(index: number): Uint32Array;
}

export function lazy<T>(load: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= load();
    return value;
  };
}

export function makeTexts(texts: readonly string[]): Buffer {
  return makeColumn(texts, Buffer.from(texts.join(""), "latin1"));
}

export function parseTexts(file: Buffer): Texts {
  const { starts, body } = parseColumn(file);
  const joined = body.toString("latin1");
  return {
    count: starts.length - 1,
    at: (index) => joined.slice(starts[index] ?? 0, starts[index + 1] ?? 0),
  };
}

/** All the numbers' lowest bytes come first, then their next, which compresses a sixth smaller. */
export function makeRows(rows: readonly (readonly number[])[]): Buffer {
  const values = Uint32Array.from(rows.flat());
  const planes = [0, 8, 16, 24].map((shift) => new Uint8Array(values.map((value) => value >>> shift)));
  return makeColumn(rows, Buffer.concat(planes));
}

export function parseRows(file: Buffer): Rows {
  const { starts, body } = parseColumn(file);
  const values = new Uint32Array(body.length / 4);
  for (let plane = 0; plane < 4; plane++) {
    const bytes = body.subarray(plane * values.length);
    for (let at = 0; at < values.length; at++) {
      values[at] = (values[at] as number) | ((bytes[at] as number) << (8 * plane));
    }
  }
  return {
    count: starts.length - 1,
    at: (index) => values.subarray(starts[index] ?? 0, index < 0 ? 0 : (starts[index + 1] ?? 0)),
  };
}

export function compiledBytes(name: string): () => Buffer {
  return lazy(() => readCompiled(name));
}

export function compiledTexts(name: string): () => Texts {
  return lazy(() => parseTexts(readCompiled(name)));
}

export function compiledRows(name: string): () => Rows {
  return lazy(() => parseRows(readCompiled(name)));
}

/** The index of `text` among sorted texts, or -1. */
export function search(sorted: Texts, text: string): number {
  let [low, high] = [0, sorted.count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted.at(middle) < text) low = middle + 1;
    else high = middle;
  }
  return low < sorted.count && sorted.at(low) === text ? low : -1;
}

export function readCommitted(name: string): Buffer {
  return readFileSync(new URL(`${name}.bin`, COMMITTED));
}

function readCompiled(name: string): Buffer {
  return readFileSync(new URL(`${name}.bin`, COMPILED));
}

/** The number of items, each one's length, then the items. Lengths compress far better than offsets. */
function makeColumn(items: readonly { length: number }[], body: Buffer): Buffer {
  const header = Buffer.alloc(headerSize(items.length));
  header.writeUInt32LE(items.length);
  for (const [index, item] of items.entries()) header.writeUInt16LE(item.length, 4 + 2 * index);
  return Buffer.concat([header, body]);
}

function parseColumn(file: Buffer): { starts: Uint32Array; body: Buffer } {
  const count = file.readUInt32LE();
  const lengths = new Uint16Array(file.buffer, file.byteOffset + 4, count);
  const starts = new Uint32Array(count + 1);
  for (let index = 0; index < count; index++)
    starts[index + 1] = (starts[index] ?? 0) + (lengths[index] ?? 0);
  return { starts, body: file.subarray(headerSize(count)) };
}

function headerSize(count: number): number {
  return 4 + 4 * Math.ceil(count / 2);
}
