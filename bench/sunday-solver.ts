/** Plays each level on generated dailies. Usage: tsx bench/sunday-solver.ts [DAYS] */
import { makeSeries } from "../src/game/author.ts";
import { playOut } from "../src/game/engine.ts";
import type { Part } from "../src/game/game.ts";
import { LEVELS } from "../src/game/player.ts";
import { unwrap } from "../src/game/result.ts";
import { sunday } from "../src/game/sunday/index.ts";

const days = Number(process.argv[2] ?? 66);
const series = makeSeries(await sunday.loadAuthor(), { seed: "bench" });
const puzzles = Array.from({ length: days }, () => unwrap(series.next().value).puzzle);
const solver = await sunday.loadSolver();

for (const level of LEVELS) {
  const parts: Part[] = [];
  const start = process.cpuUsage();
  for (const puzzle of puzzles) {
    parts.push(...(await playOut(sunday.rules, puzzle, solver.makePlayer(level))).standing.parts);
  }
  const share = (kind: "solved" | "firstTry"): string =>
    `${((100 * parts.filter((part) => part[kind]).length) / parts.length).toFixed(1)}%`;
  const milliseconds = Math.round(process.cpuUsage(start).user / 1000 / parts.length);
  console.log(
    `${level}: ${share("solved")} solved, ${share("firstTry")} at first try, of ${parts.length} questions; ${milliseconds} ms of CPU each`,
  );
}
