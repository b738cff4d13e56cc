/** A fit for each of a few keys among very many. One is reused, where a Map would be garbage. */
export interface Tally {
  raise(key: number, fit: number): void;
  add(key: number, fit: number): void;
  /** Hands over each key that has a fit, and is left empty. */
  drain(take: (key: number, fit: number) => void): void;
}

/** Keys are below `count`, and fits above 0. */
export function makeTally(count: number): Tally {
  const [fits, keys] = [new Float32Array(count), new Uint32Array(count)];
  let used = 0;
  const raise = (key: number, fit: number): void => {
    if (fit <= (fits[key] as number)) return;
    if (fits[key] === 0) keys[used++] = key;
    fits[key] = fit;
  };
  return {
    raise,
    add: (key, fit) => raise(key, (fits[key] as number) + fit),
    drain(take) {
      while (used > 0) {
        const key = keys[--used] as number;
        take(key, fits[key] as number);
        fits[key] = 0;
      }
    },
  };
}
