import { readFileSync } from "node:fs";
import type { Solver } from "../../player.ts";
import type { ConnectionsState } from "../state.ts";
import { KNOWLEDGE } from "./knowledge.ts";
import { makePlayer } from "./player.ts";
import { parseWeights, WEIGHTS_FILE } from "./weights.ts";

const networks = parseWeights(readFileSync(WEIGHTS_FILE, "utf8"));

export const solver: Solver<ConnectionsState> = {
  makePlayer: (level) => makePlayer(networks, KNOWLEDGE[level]),
};
