/**
 * Lends an array of zeros, which is good until the next loan. Each clue needs several that are as long as a
 * shelf, and new ones would pile up outside the heap, where the collector is slow to notice them.
 */
export function makeRoom<T extends Float32Array | Float64Array | Int32Array>(
  Kind: new (length: number) => T,
): (length: number) => T {
  let room = new Kind(0);
  return (length) => {
    if (room.length < length) room = new Kind(length);
    return room.subarray(0, length).fill(0) as T;
  };
}
