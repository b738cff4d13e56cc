import type { Reading } from "../reading.ts";

/** The kinds of knowledge. The scorer learns how far to trust each. */
export const KINDS = [
  "hypernym",
  "synonym",
  "definition",
  "field",
  "association",
  "list",
  "listPart",
  "phrase",
  "wordPair",
  "hiddenList",
  "hiddenSense",
  "wordList",
  "wordSense",
  "respeltList",
  "respeltSense",
  "editedList",
  "form",
] as const;
export type Kind = (typeof KINDS)[number];

/** One way in which tiles can have something in common. Tiles that give the same key are linked. */
export interface LinkSource<Key = unknown> {
  kind: Kind;
  /** Each key with a strength of at most 1. */
  keysOf(tile: Reading): Map<Key, number>;
  /** The strength of a key that `keysOf` could not list, but that can be checked once other tiles suggest it. */
  check?(tile: Reading, key: Key): number;
  /** The keys that stand for the tile itself, so that another tile with one of them names it outright. */
  ownKeysOf?(tile: Reading): Key[];
  /** About how many words have the key: the fewer, the less likely that tiles share it by chance. */
  breadthOf(key: Key): number;
  /** A clause about tiles that share the key, such as "all are kinds of boat". */
  describe(key: Key): string;
}
