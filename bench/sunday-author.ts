import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { unwrap } from "../src/game/result.ts";
import { author } from "../src/game/sunday/author/index.ts";
import { MECHANISMS } from "../src/game/sunday/author/mechanisms/index.ts";

const DAYS = 1095;
const DAYS_BETWEEN_COLD_STARTS = 100;

/** Makes the day's puzzle and adds it to the history. */
function makeDay(
  today: number,
  lastUsed: Map<string, number>,
): { mechanism: string | undefined; ms: number } {
  const before = process.cpuUsage();
  const { puzzle, keys } = unwrap(author.make({ seed: `bench/${today}`, history: { today, lastUsed } }));
  const { user, system } = process.cpuUsage(before);
  for (const key of keys) lastUsed.set(key, today);
  return { mechanism: puzzle.mechanism, ms: (user + system) / 1000 };
}

/** The same day as the first work of a new process. */
function coldMs(today: number, lastUsed: Map<string, number>): number {
  const command = [...process.execArgv, import.meta.filename, `${today}`];
  return Number(execFileSync(process.execPath, command, { input: JSON.stringify([...lastUsed]) }));
}

function summary(times: number[]): { median: number; slowest: number } {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return { median: sorted[sorted.length >> 1] ?? 0, slowest: sorted.at(-1) ?? 0 };
}

function report(): void {
  const lastUsed = new Map<string, number>();
  const cold: number[] = [];
  const days = Array.from({ length: DAYS }, (_, today) => {
    if (today % DAYS_BETWEEN_COLD_STARTS === 0) cold.push(coldMs(today, lastUsed));
    return makeDay(today, lastUsed);
  });
  const rows = MECHANISMS.map(({ name, gives }) => ({
    name,
    gives,
    days: days.filter(({ mechanism }) => mechanism === name).length,
  }));
  const meaning = rows.filter(({ gives }) => gives === "meaning").reduce((sum, row) => sum + row.days, 0);
  console.table(rows);
  console.log(`Definition games: ${((100 * meaning) / DAYS).toFixed(1)}% of ${DAYS} days`);
  console.table({ "warm, ms of CPU": summary(days.map(({ ms }) => ms)), "cold, ms of CPU": summary(cold) });
}

const [coldDay] = process.argv.slice(2);
if (coldDay) console.log(makeDay(Number(coldDay), new Map(JSON.parse(readFileSync(0, "utf8")))).ms);
else report();
