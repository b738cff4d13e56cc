import { readFileSync } from "node:fs";
import { makeColumnFile, openColumnFile } from "./column-file.ts";

export const COMPILED = new URL("../../generated/lexicon/", import.meta.url);
export const COMMITTED = new URL("../../data/", import.meta.url);

/** Many short texts. An index out of range has an empty one. */
export interface Texts {
  count: number;
  lengthOf(index: number): number;
  at(index: number): string;
}

/** Many short lists of whole numbers. An index out of range has an empty list. */
export interface Rows {
  count: number;
  lengthOf(index: number): number;
  at(index: number): number[];
}

/** A table on disk costs a system call for each look-up, and next to no memory. */
export type Storage = "memory" | "disk";

export function lazy<T>(load: () => T): () => T {
  let value: T | undefined;
  return () => {
    value ??= load();
    return value;
  };
}

export function makeTexts(texts: readonly string[]): Buffer {
  return makeColumnFile(texts, Buffer.from(texts.join(""), "latin1"));
}

export function openTexts(path: URL, storage: Storage = "memory"): Texts {
  const { count, total, startOf, lengthOf, read } = openColumnFile(path);
  const readText = (start: number, length: number): string =>
    read(start, length).toString("latin1", 0, length);
  const joined = storage === "memory" ? readText(0, total) : undefined;
  return {
    count,
    lengthOf,
    at(index) {
      const length = lengthOf(index);
      if (length === 0) return "";
      const start = startOf(index);
      return joined?.slice(start, start + length) ?? readText(start, length);
    },
  };
}

/** All the numbers' lowest bytes come first, then their next, which compresses a sixth smaller. */
export function makeRows(rows: readonly (readonly number[])[]): Buffer {
  const values = Uint32Array.from(rows.flat());
  const planes = [0, 8, 16, 24].map((shift) => new Uint8Array(values.map((value) => value >>> shift)));
  return makeColumnFile(rows, Buffer.concat(planes));
}

export function openRows(path: URL, storage: Storage = "memory"): Rows {
  const { count, total, startOf, lengthOf, read } = openColumnFile(path);
  const planes = storage === "memory" && read(0, 4 * total, Buffer.alloc(4 * total));
  return {
    count,
    lengthOf,
    at(index) {
      const length = lengthOf(index);
      if (length === 0) return [];
      const start = startOf(index);
      const row = new Array<number>(length);
      for (let plane = 0; plane < 4; plane++) {
        const bytes = planes || read(plane * total + start, length);
        const from = planes ? plane * total + start : 0;
        for (let at = 0; at < length; at++) {
          const byte = bytes[from + at] as number;
          row[at] = plane === 0 ? byte : ((row[at] as number) | (byte << (8 * plane))) >>> 0;
        }
      }
      return row;
    },
  };
}

/** The gaps between ascending numbers, which compress to half the size. */
export function makeGaps(ascending: readonly number[]): number[] {
  return ascending.map((value, place) => value - (ascending[place - 1] ?? 0));
}

export function parseGaps(gaps: readonly number[]): number[] {
  let sum = 0;
  return gaps.map((gap) => {
    sum += gap;
    return sum;
  });
}

export function compiledBytes(name: string): () => Buffer {
  return lazy(() => readFileSync(compiledPath(name)));
}

export function compiledTexts(name: string, storage?: Storage): () => Texts {
  return lazy(() => openTexts(compiledPath(name), storage));
}

export function compiledRows(name: string, storage?: Storage): () => Rows {
  return lazy(() => openRows(compiledPath(name), storage));
}

export function committedPath(name: string): URL {
  return new URL(`${name}.bin`, COMMITTED);
}

function compiledPath(name: string): URL {
  return new URL(`${name}.bin`, COMPILED);
}
