import { readFileSync } from "node:fs";
import { lazy } from "../../../lexicon/columns.ts";
import type { Level, Solver } from "../../player.ts";
import { BLANK } from "../grid.ts";
import type { CrosswordState } from "../state.ts";
import { propagate } from "./beliefs.ts";
import { rankCandidates, type Weights } from "./candidates.ts";
import { decide, type Plan } from "./decide.ts";
import { searchFills } from "./fills.ts";
import { gatherEvidence } from "./knowledge.ts";
import { SKILLS, WEIGHTS_FILE } from "./levels.ts";

const MAX_FULL_GRIDS = 4;

const weights = lazy((): Record<Level, Weights> => JSON.parse(readFileSync(WEIGHTS_FILE, "utf8")));

export const solver: Solver<CrosswordState> = {
  makePlayer(level) {
    let plan: Plan | undefined;
    return async ({ state }) => {
      plan ??= makePlan(state, level);
      return decide(state, plan);
    };
  },
};

function makePlan({ entries, letters }: CrosswordState, level: Level): Plan {
  const { knowledge, rarestWord, rounds, beamWidth } = SKILLS[level];
  const lines = entries.map((entry) => {
    const evidence = gatherEvidence(entry.clue, entry.cells.length, knowledge);
    return { ...entry, ...rankCandidates(evidence, weights()[level], rarestWord) };
  });
  const fills = searchFills(propagate(lines, rounds), letters.replace(/[A-Z]/g, BLANK), beamWidth);
  return { lines, fills: fills.slice(0, MAX_FULL_GRIDS) };
}
