import { connections } from "./connections/index.ts";
import { crossword } from "./crossword/index.ts";
import type { GameModule } from "./game-module.ts";
import { sunday } from "./sunday/index.ts";

export const GAMES: readonly GameModule[] = [sunday, connections, crossword];

export const GAME_NAMES: readonly string[] = GAMES.map(({ rules }) => rules.name);

export function gameNamed(name: string): GameModule {
  const game = GAMES.find(({ rules }) => rules.name === name);
  if (!game) throw new RangeError(`There is no game called ${name}`);
  return game;
}
