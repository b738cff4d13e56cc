import { execFileSync } from "node:child_process";
import { type Authored, makeSeries } from "../src/game/author.ts";
import { type Result, unwrap } from "../src/game/result.ts";
import { author } from "../src/game/sunday/author/index.ts";
import { MECHANISMS } from "../src/game/sunday/author/mechanisms/index.ts";
import type { SundayPuzzle } from "../src/game/sunday/puzzle.ts";

const DAYS = 1095;

function timed(make: () => Result<Authored<SundayPuzzle>>): { mechanism: string | undefined; ms: number } {
  const before = process.cpuUsage();
  const { mechanism } = unwrap(make()).puzzle;
  const { user, system } = process.cpuUsage(before);
  return { mechanism, ms: (user + system) / 1000 };
}

/** A process's first puzzle, when every other mechanism was used yesterday. */
function coldMs(wanted: string): number {
  const others = MECHANISMS.filter(({ name }) => name !== wanted);
  const lastUsed = new Map(others.map(({ name }) => [`mechanism:${name}`, 0]));
  return timed(() => author.make({ seed: "bench", history: { today: 1, lastUsed } })).ms;
}

function report(): void {
  const series = makeSeries(author, { seed: "bench" });
  const days = Array.from({ length: DAYS }, () => timed(() => series.next().value));
  const rows = MECHANISMS.map(({ name, gives }) => ({
    name,
    gives,
    days: days.filter(({ mechanism }) => mechanism === name).length,
    coldMs: Math.round(
      Number(execFileSync(process.execPath, [...process.execArgv, import.meta.filename, name])),
    ),
  }));
  console.table(rows);
  const times = days.map(({ ms }) => ms).sort((a, b) => a - b);
  const median = times[DAYS >> 1] ?? 0;
  const cold = Math.max(...rows.map((row) => row.coldMs));
  const meaning = rows.filter(({ gives }) => gives === "meaning").reduce((sum, row) => sum + row.days, 0);
  console.log(`Definition games: ${((100 * meaning) / DAYS).toFixed(1)}% of ${DAYS} days`);
  console.log(`CPU a day: median ${median.toFixed(1)} ms, slowest ${times.at(-1)?.toFixed(0)} ms`);
  console.log(`Slowest cold start: ${cold} ms, ${Math.round(cold / median)} times the median`);
}

const [wanted] = process.argv.slice(2);
if (wanted) console.log(coldMs(wanted));
else report();
