import { zipfOf } from "../../../lexicon/words.ts";
import type { Level } from "../../player.ts";
import { KINDS, type Kind } from "./links/source.ts";
import { type Reading, readTile } from "./reading.ts";

/** What a level knows. Every level reasons alike, and tries its best. */
export interface Knowledge {
  kinds: readonly Kind[];
  /** The rarest words that it can read, on the Zipf scale. */
  rarestWord: number;
  sensesAWord: number;
}

const MEANINGS: readonly Kind[] = ["hypernym", "synonym", "definition", "field", "list", "form"];

export const KNOWLEDGE: Record<Level, Knowledge> = {
  easy: { kinds: MEANINGS, rarestWord: 2.5, sensesAWord: 4 },
  medium: {
    kinds: [...MEANINGS, "phrase", "wordPair", "association", "hiddenList", "hiddenSense"],
    rarestWord: 2.5,
    sensesAWord: 6,
  },
  hard: { kinds: KINDS, rarestWord: 0, sensesAWord: Number.POSITIVE_INFINITY },
};

const UNKNOWN: Reading = { text: "", words: [], letters: "", lemmas: [], senses: [] };

export function readWith({ rarestWord, sensesAWord }: Knowledge, tile: string): Reading {
  const reading = readTile(tile);
  if (reading.words.some((word) => zipfOf(word) < rarestWord)) return UNKNOWN;
  return { ...reading, senses: reading.senses.slice(0, sensesAWord) };
}
