/** Plays each level beside a greedy baseline. Usage: tsx bench/connections-solver.ts [BOARDS.json] */
import { readBoards } from "../scripts/fit-connections/boards.ts";
import { describeRate, wins } from "../scripts/fit-connections/measure.ts";
import { makeSeries } from "../src/game/author.ts";
import { author } from "../src/game/connections/author/index.ts";
import type { ConnectionsPuzzle } from "../src/game/connections/puzzle.ts";
import { solver } from "../src/game/connections/solver/index.ts";
import { GROUPS, membersOf, setOf } from "../src/game/connections/solver/subsets.ts";
import type { ConnectionsState } from "../src/game/connections/state.ts";
import { LEVELS, type Player } from "../src/game/player.ts";
import { unwrap } from "../src/game/result.ts";
import { makePickMove } from "../src/game/view.ts";
import { cosine, textVector } from "../src/lexicon/vectors.ts";

const DAILIES = 365;

/** Guesses the untried four whose vectors are closest. */
const greedyCosine: Player<ConnectionsState> = async ({ state: { tiles, guesses } }) => {
  const vectors = tiles.map(textVector);
  const cosines = vectors.map((one) =>
    vectors.map((other) => (one && other && one !== other ? cosine(one, other) : 0)),
  );
  const tried = guesses.map((guess) => setOf(guess.tiles, tiles));
  let best = { places: [0], total: Number.NEGATIVE_INFINITY };
  for (const group of GROUPS) {
    if (group >= 2 ** tiles.length || tried.includes(group)) continue;
    const places = membersOf(group);
    let total = 0;
    for (const one of places) for (const other of places) total += cosines[one]?.[other] ?? 0;
    if (total > best.total) best = { places, total };
  }
  return { move: makePickMove(best.places.map((place) => tiles[place] as string)), reasoning: "" };
};

function makeDailies(): ConnectionsPuzzle[] {
  const series = makeSeries(author, { seed: "bench" });
  return Array.from({ length: DAILIES }, () => unwrap(series.next().value).puzzle);
}

const [path] = process.argv.slice(2);
const puzzles = path ? readBoards(path).map(({ puzzle }) => puzzle) : makeDailies();
const players = [
  { name: "greedy cosine", make: () => greedyCosine },
  ...LEVELS.map((level) => ({ name: level, make: () => solver.makePlayer(level) })),
];
let baseline: number | undefined;
for (const { name, make } of players) {
  const results: boolean[] = [];
  const before = process.cpuUsage();
  for (const puzzle of puzzles) results.push(await wins(puzzle, make()));
  const { user, system } = process.cpuUsage(before);
  const ms = (user + system) / 1000 / puzzles.length;
  baseline ??= ms;
  console.log(
    `${name}: wins ${describeRate(results)}; ${ms.toFixed(1)} ms a game, ${(ms / baseline).toFixed(1)}× the baseline`,
  );
}
