/** Fits the Connections solver. Usage: tsx scripts/fit-connections/main.ts BOARDS.json [--cross-validate] */
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { KNOWLEDGE } from "../../src/game/connections/solver/knowledge.ts";
import type { Network } from "../../src/game/connections/solver/network.ts";
import { makePlayer } from "../../src/game/connections/solver/player.ts";
import { study } from "../../src/game/connections/solver/study.ts";
import { setOf } from "../../src/game/connections/solver/subsets.ts";
import { makeWeights, WEIGHTS_FILE } from "../../src/game/connections/solver/weights.ts";
import { LEVELS } from "../../src/game/player.ts";
import { type Board, readBoards } from "./boards.ts";
import { describeRate, wins } from "./measure.ts";
import { type Example, train } from "./train.ts";

const NETWORKS = 3;
const FOLDS = 5;
const LAST_EARLY_DATE = "2024-09-21";

function toExample(board: Board): Board & Example {
  const groups = board.puzzle.groups.map(({ words }) => words);
  const tiles = groups.flat().sort();
  const { features } = study(tiles, KNOWLEDGE.hard);
  return { ...board, features, groups: groups.map((words) => setOf(words, tiles)) };
}

function trainAll(examples: readonly Example[]): Network[] {
  return Array.from({ length: NETWORKS }, (_, index) => train(examples, `network ${index}`));
}

/** Each board is played by networks that were fitted without it. */
async function crossValidate(examples: readonly (Board & Example)[]): Promise<void> {
  const fits = Array.from({ length: FOLDS }, (_, fold) =>
    trainAll(examples.filter((_, index) => index % FOLDS !== fold)),
  );
  for (const level of LEVELS) {
    const results = { early: [] as boolean[], later: [] as boolean[] };
    for (const [index, { puzzle, date }] of examples.entries()) {
      const player = makePlayer(fits[index % FOLDS] as Network[], KNOWLEDGE[level]);
      results[date <= LAST_EARLY_DATE ? "early" : "later"].push(await wins(puzzle, player));
    }
    for (const [period, each] of Object.entries(results))
      console.log(`${level}, ${period}: ${describeRate(each)}`);
  }
}

const { values, positionals } = parseArgs({
  options: { "cross-validate": { type: "boolean" } },
  allowPositionals: true,
});
if (!positionals[0]) throw new Error("Give the path of a file of boards.");
const examples = readBoards(positionals[0]).map(toExample);
if (values["cross-validate"]) await crossValidate(examples);
else writeFileSync(WEIGHTS_FILE, makeWeights(trainAll(examples)));
