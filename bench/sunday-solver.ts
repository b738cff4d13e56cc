/** Plays each level on generated dailies. Usage: tsx bench/sunday-solver.ts [DAYS] [SEED] */
import { makeSeries } from "../src/game/author.ts";
import { playOut } from "../src/game/engine.ts";
import type { Part } from "../src/game/game.ts";
import { LEVELS, type Level } from "../src/game/player.ts";
import { unwrap } from "../src/game/result.ts";
import { sunday } from "../src/game/sunday/index.ts";

const days = Number(process.argv[2] ?? 66);
const series = makeSeries(await sunday.loadAuthor(), { seed: process.argv[3] ?? "levels" });
const puzzles = Array.from({ length: days }, () => unwrap(series.next().value).puzzle);
const solver = await sunday.loadSolver();

async function play(puzzle: (typeof puzzles)[number], level: Level): Promise<{ parts: Part[]; ms: number }> {
  const start = process.cpuUsage();
  const { standing } = await playOut(sunday.rules, puzzle, solver.makePlayer(level));
  const { user, system } = process.cpuUsage(start);
  return { parts: [...standing.parts], ms: Math.round((user + system) / 1000) };
}

const cold = await play(unwrap(series.next().value).puzzle, "hard");
console.log(`The first game, which builds the indexes: ${cold.ms} ms of CPU`);

for (const level of LEVELS) {
  const games = [];
  for (const puzzle of puzzles) games.push(await play(puzzle, level));
  const parts = games.flatMap((game) => game.parts);
  const share = (kind: "solved" | "firstTry"): string =>
    `${((100 * parts.filter((part) => part[kind]).length) / parts.length).toFixed(1)}%`;
  const times = games.map(({ ms }) => ms).sort((one, other) => one - other);
  const mean = Math.round(times.reduce((sum, ms) => sum + ms, 0) / days);
  console.log(
    `${level}: ${share("solved")} solved, ${share("firstTry")} at first try, of ${parts.length} questions; ms of CPU a game: ${times[days >> 1]} median, ${mean} mean, ${times.at(-1)} most`,
  );
}
