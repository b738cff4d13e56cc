import { readFileSync } from "node:fs";
import { COMMITTED, lazy } from "../../../lexicon/columns.ts";
import { GIVE_UP } from "../../game.ts";
import type { Decision, Level, Solver } from "../../player.ts";
import { nameOf, wordAt } from "../grid.ts";
import { type CrosswordState, type Entry, isComplete } from "../state.ts";
import { type Line, propagate } from "./beliefs.ts";
import { rankCandidates, type Weights } from "./candidates.ts";
import { chanceGiven, searchFills } from "./fills.ts";
import { gatherEvidence } from "./knowledge.ts";
import { SKILLS } from "./levels.ts";

const MAX_FULL_GRIDS = 4;
const weights = lazy(
  (): Record<Level, Weights> =>
    JSON.parse(readFileSync(new URL("crossword-weights.json", COMMITTED), "utf8")),
);

interface Plan {
  lines: (Line & Entry)[];
  fills: string[];
}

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
  return { lines, fills: searchFills(propagate(lines, rounds), letters, beamWidth).slice(0, MAX_FULL_GRIDS) };
}

function decide(state: CrosswordState, { lines, fills }: Plan): Decision {
  const fill = fills.find((letters) => !state.wrongGrids.includes(letters));
  if (fill === undefined) return { move: GIVE_UP, reasoning: "I have no better grid to try." };
  const pending = lines
    .filter((line) => wordAt(state.letters, line) !== wordAt(fill, line))
    .map((line) => ({
      line,
      chance: chanceGiven(line, wordAt(state.letters, line).toLowerCase(), wordAt(fill, line).toLowerCase()),
    }))
    .sort((one, other) => other.chance - one.chance)
    .slice(0, isComplete(state.letters) ? undefined : Math.ceil(lines.length / 4));
  return {
    move: pending.map(({ line }) => `${nameOf(line)}: ${wordAt(fill, line)}`).join("\n"),
    reasoning: "These suit their clues best, given the letters that cross them.",
  };
}
