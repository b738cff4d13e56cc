import type { ConnectionsPuzzle } from "../../src/game/connections/puzzle.ts";
import { rules } from "../../src/game/connections/rules.ts";
import type { ConnectionsState } from "../../src/game/connections/state.ts";
import { playOut } from "../../src/game/engine.ts";
import type { Game } from "../../src/game/game.ts";
import type { Player } from "../../src/game/player.ts";

const Z_95 = 1.96;

/** Plays a whole round through the live engine. */
export async function wins(puzzle: ConnectionsPuzzle, player: Player<ConnectionsState>): Promise<boolean> {
  return (await playOut(rules as Game, puzzle, player as Player)).standing.solved;
}

/** The win rate with its Wilson interval. */
export function describeRate(results: readonly boolean[]): string {
  const count = results.length;
  const rate = results.filter(Boolean).length / count;
  const centre = rate + Z_95 ** 2 / (2 * count);
  const spread = Z_95 * Math.sqrt((rate * (1 - rate)) / count + Z_95 ** 2 / (4 * count ** 2));
  const [low, high] = [centre - spread, centre + spread].map((end) =>
    ((100 * end) / (1 + Z_95 ** 2 / count)).toFixed(1),
  );
  return `${(100 * rate).toFixed(1)}% of ${count} (95% interval ${low} to ${high})`;
}
