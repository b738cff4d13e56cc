import { openSync, readSync } from "node:fs";

/** A file of items: their number, each one's length, then the items. Only the lengths are held in memory. */
export interface ColumnFile {
  count: number;
  /** The sum of the lengths. */
  total: number;
  /** An index out of range has no length. */
  lengthOf(index: number): number;
  startOf(index: number): number;
  /** A buffer that begins with this stretch of the items. Unless one is given, the next read overwrites it. */
  read(start: number, length: number, bytes?: Buffer): Buffer;
}

/** Only one start in this many is kept. The rest are summed when they are needed. */
const STRIDE = 8;

const scratch = Buffer.alloc(2 ** 16);

/** Lengths compress far better than offsets. */
export function makeColumnFile(items: readonly { length: number }[], body: Buffer): Buffer {
  const header = Buffer.alloc(headerSize(items.length));
  header.writeUInt32LE(items.length);
  for (const [index, item] of items.entries()) header.writeUInt16LE(item.length, 4 + 2 * index);
  return Buffer.concat([header, body]);
}

/** The file stays open for as long as the thread lives. */
export function openColumnFile(path: URL): ColumnFile {
  const descriptor = openSync(path, "r");
  const count = readAt(descriptor, 0, 4).readUInt32LE();
  const lengths = new Uint16Array(count);
  readSync(descriptor, lengths, 0, lengths.byteLength, 4);
  const starts = new Uint32Array(Math.ceil(count / STRIDE));
  let total = 0;
  for (let index = 0; index < count; index++) {
    if (index % STRIDE === 0) starts[index / STRIDE] = total;
    total += lengths[index] as number;
  }
  return {
    count,
    total,
    lengthOf: (index) => (index >= 0 && index < count ? (lengths[index] as number) : 0),
    startOf(index) {
      if (!(index >= 0 && index < count)) return 0;
      const first = index - (index % STRIDE);
      let start = starts[first / STRIDE] as number;
      for (let earlier = first; earlier < index; earlier++) start += lengths[earlier] as number;
      return start;
    },
    read: (start, length, bytes) => readAt(descriptor, headerSize(count) + start, length, bytes),
  };
}

function readAt(
  descriptor: number,
  start: number,
  length: number,
  bytes: Buffer = length <= scratch.length ? scratch : Buffer.alloc(length),
): Buffer {
  readSync(descriptor, bytes, 0, length, start);
  return bytes;
}

function headerSize(count: number): number {
  return 4 + 4 * Math.ceil(count / 2);
}
