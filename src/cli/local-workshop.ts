import { playOut } from "../game/engine.ts";
import { gameNamed } from "../game/registry.ts";
import type { Workshop } from "../rounds/services.ts";

/** The workshop's work, done on the calling thread. */
export const localWorkshop: Workshop = {
  async make(game, commission) {
    return (await gameNamed(game).loadAuthor()).make(commission);
  },
  async solve(puzzle, level) {
    const { rules, loadSolver } = gameNamed(puzzle.game);
    return playOut(rules, puzzle, (await loadSolver()).makePlayer(level));
  },
  async readPack(fileName, bytes) {
    return (await import("../packs/read.ts")).readPack(fileName, bytes);
  },
};
