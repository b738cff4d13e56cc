import type { Reading } from "../reading.ts";
import { sizeOf, type TileSet } from "../subsets.ts";
import { LIST_SOURCES } from "./lists.ts";
import { MEANING_SOURCES } from "./meaning.ts";
import { PHRASE_SOURCES } from "./phrases.ts";
import type { Kind, LinkSource } from "./source.ts";
import { WORDPLAY_SOURCES } from "./wordplay.ts";

/** Something that two or more tiles of a board have in common. */
export interface Link {
  source: LinkSource;
  key: unknown;
  tiles: TileSet;
  /** The tiles that are themselves the key, as BOAT is among KAYAK and CANOE. */
  named: TileSet;
  /** By place on the board. */
  strengths: number[];
  /** From 1, for a key that hardly any word has, down to 0. */
  rarity: number;
}

const SOURCES = [...MEANING_SOURCES, ...LIST_SOURCES, ...PHRASE_SOURCES, ...WORDPLAY_SOURCES];
const VOCABULARY = 20_000;
/** What more tiles than this share tells none of them apart. */
const MOST_TILES = 9;

export function findLinks(readings: readonly Reading[], kinds: readonly Kind[]): Link[] {
  return SOURCES.filter(({ kind }) => kinds.includes(kind)).flatMap((source) => linksFrom(source, readings));
}

function linksFrom(source: LinkSource, readings: readonly Reading[]): Link[] {
  const keysByTile = readings.map((reading) => source.keysOf(reading));
  const named = holdersOf(readings.map((reading) => source.ownKeysOf?.(reading) ?? []));
  const links: Link[] = [];
  holdersOf(keysByTile.map((keys) => keys.keys())).forEach((listed, key) => {
    if (sizeOf(listed) < 2) return;
    const strengths = readings.map(
      (reading, place) => keysByTile[place]?.get(key) ?? source.check?.(reading, key) ?? 0,
    );
    const tiles = strengths.reduce((set, strength, place) => (strength > 0 ? set | (1 << place) : set), 0);
    const rarity = 1 - Math.log(source.breadthOf(key)) / Math.log(VOCABULARY);
    if (rarity <= 0 || sizeOf(tiles) > MOST_TILES) return;
    links.push({ source, key, tiles, named: named.get(key) ?? 0, strengths, rarity });
  });
  return links;
}

function holdersOf(keysByTile: readonly Iterable<unknown>[]): Map<unknown, TileSet> {
  const holders = new Map<unknown, TileSet>();
  for (const [place, keys] of keysByTile.entries()) {
    for (const key of keys) holders.set(key, (holders.get(key) ?? 0) | (1 << place));
  }
  return holders;
}
