import type { Part, Standing } from "../game.ts";
import { TILE_LEVELS } from "../view.ts";
import { GROUP_COUNT, GROUP_SIZE } from "./puzzle.ts";
import { type ConnectionsState, foundAtLevel, mistakesLeft } from "./state.ts";
import { countShared } from "./tile.ts";

export const POINTS_A_GROUP = 15;
export const POINTS_A_SPARE_MISTAKE = 10;

export function standing(state: ConnectionsState): Standing {
  const solved = state.found.length === GROUP_COUNT;
  const bonus = solved ? mistakesLeft(state) * POINTS_A_SPARE_MISTAKE : 0;
  return {
    finished: state.reveal !== undefined,
    solved,
    score: state.found.length * POINTS_A_GROUP + bonus,
    assisted: false,
    parts: TILE_LEVELS.map(({ name }, level) => ({
      ...partAt(state, level),
      ...(state.reveal && { kind: name }),
    })),
    share: state.guesses
      .map(({ tiles }) => coloursOf(tiles, state))
      .filter(Boolean)
      .join("\n"),
  };
}

/** A group is found at the first try unless an earlier guess was one away from it. */
function partAt(state: ConnectionsState, level: number): Part {
  const group = foundAtLevel(state, level);
  if (!group) return { solved: false, firstTry: false };
  const firstTry = state.guesses.every(({ tiles }) => countShared(tiles, group.words) !== GROUP_SIZE - 1);
  return { solved: true, firstTry };
}

/** Empty until the round is finished. */
function coloursOf(tiles: readonly string[], { reveal }: ConnectionsState): string {
  const groupIndexOf = (tile: string): number =>
    reveal?.groups.findIndex(({ words }) => words.includes(tile)) ?? -1;
  return tiles.map((tile) => TILE_LEVELS[groupIndexOf(tile)]?.emoji ?? "").join("");
}
