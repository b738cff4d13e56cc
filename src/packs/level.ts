import { TILE_LEVELS } from "../game/view.ts";

const COLOURS = ["yellow", "green", "blue", "purple"];

/** A Connections level from its number, name, colour or emoji. NaN if it is none of these. */
export function parseLevel(written: string): number {
  const text = written.normalize("NFKC").trim().toLowerCase();
  const named = TILE_LEVELS.findIndex(({ name, emoji }, level) =>
    [name, emoji, COLOURS[level]].includes(text),
  );
  return named < 0 ? Number(text.replace(",", ".")) : named;
}
