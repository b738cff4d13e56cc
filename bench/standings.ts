import { makeRandom } from "../src/game/random.ts";
import { startStandIn } from "../src/sandbox/stand-in.ts";
import { median, rounded } from "./support/numbers.ts";
import { FULL_SIZE, populate } from "./support/population.ts";
import { launchWordspar, newDatabasePath } from "./support/processes.ts";

const SAMPLES = 400;
const COMMANDS = { leaderboard: { period: "all" }, stats: {} };
const OLD_SERVERS = { servers: 20, members: 20, days: 100 };
const BIG_SERVERS = { servers: 5, members: 500, days: 3 };
const GROWTH = [
  { more: "servers", full: FULL_SIZE, tenth: { ...FULL_SIZE, servers: 1000 } },
  { more: "days", full: OLD_SERVERS, tenth: { ...OLD_SERVERS, days: 10 } },
  { more: "members", full: BIG_SERVERS, tenth: { ...BIG_SERVERS, members: 50 } },
];
const random = makeRandom("standings");

async function startAtSize(
  size: typeof FULL_SIZE,
): Promise<{ time(command: keyof typeof COMMANDS): Promise<number>; stop(): Promise<void> }> {
  const standIn = await startStandIn({});
  const databasePath = newDatabasePath();
  const members = (await populate(standIn, databasePath, size)).servers.flat();
  const bot = launchWordspar(standIn, databasePath);
  await bot.ready;
  return {
    time: async (command) => (await random.pick(members).run(command, COMMANDS[command])).latencyMs,
    stop: () => bot.stop().then(() => standIn.close()),
  };
}

const rows = [];
for (const { more, full, tenth } of GROWTH) {
  const [small, large] = [await startAtSize(tenth), await startAtSize(full)];
  for (const command of ["leaderboard", "stats"] as const) {
    const times = { small: [] as number[], large: [] as number[] };
    for (let sample = 0; sample < SAMPLES; sample++) {
      times.small.push(await small.time(command));
      times.large.push(await large.time(command));
    }
    const [tenthMs, fullMs] = [median(times.small), median(times.large)];
    rows.push({
      more,
      command,
      tenthMs: rounded(tenthMs, 2),
      fullMs: rounded(fullMs, 2),
      ratio: rounded(fullMs / tenthMs, 2),
    });
  }
  await Promise.all([small.stop(), large.stop()]);
}
console.table(rows);
