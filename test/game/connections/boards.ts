import { rules } from "../../../src/game/connections/rules.ts";

/** A pack line whose groups are the tiles taken four at a time. */
export function packLineOf(tiles) {
  const groups = [0, 1, 2, 3].map((level) => ({
    name: `Group ${level}`,
    level,
    words: tiles.slice(4 * level, 4 * level + 4),
  }));
  return { game: "connections", groups };
}

export function puzzleOf(tiles) {
  return rules.schema.parse(packLineOf(tiles));
}

export const TILES = "OAK ELM ASH FIR RED TAN BLUE PINK COD EEL RAY SOLE ONE TWO SIX TEN".split(" ");
