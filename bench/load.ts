import { setTimeout as sleep } from "node:timers/promises";
import { makeRandom } from "../src/game/random.ts";
import type { Actor } from "../src/sandbox/actor.ts";
import { startStandIn } from "../src/sandbox/stand-in.ts";
import { median, quantile, rounded } from "./support/numbers.ts";
import { FULL_SIZE, populate } from "./support/population.ts";
import { launchWordspar, newDatabasePath } from "./support/processes.ts";
import { visit, watched } from "./support/visits.ts";

const PHASE_SECONDS = Number(process.argv[2] ?? 90);
const RATE = 200;
const VISITORS = 600;
const BURST = 300;

const standIn = await startStandIn({ maxMessages: 12_000 });
const databasePath = newDatabasePath();
const { db, servers, guesses } = await populate(standIn, databasePath, FULL_SIZE);
const random = makeRandom("load");
const members = random.shuffled(servers.flat());
const bot = launchWordspar(standIn, databasePath);
await bot.ready;
console.log(`${servers.length} servers, ${members.length} members, ${guesses} guesses.`);

let latencies: number[] = [];
let failedVisits = 0;
let isOver = false;
let nextTurnAt = performance.now();
let posts = 0;
let lastPostAt = 0;
let firstPostAt = 0;
let rateLimited = 0;
standIn.onRequest(({ method, path, status }) => {
  if (status === 429) rateLimited++;
  if (method !== "POST" || !path.includes("/channels/") || status !== 200) return;
  lastPostAt = performance.now();
  if (++posts === 1) firstPostAt = lastPostAt;
});

/** Turns come at a fixed rate, however slowly the bot answers, so that a stall shows in the figures. */
async function visitor(): Promise<void> {
  while (!isOver) {
    const hands = watched(members.pop() as Actor, async (_, act) => {
      nextTurnAt += 1000 / RATE;
      await sleep(nextTurnAt - performance.now());
      const reply = await act();
      latencies.push(reply.latencyMs);
      return reply;
    });
    await visit(db, hands, random).catch((error) => ++failedVisits <= 3 && console.error(error));
  }
}

async function phase(name: string, isDone: (seconds: number) => boolean): Promise<void> {
  latencies = [];
  const memory: number[] = [];
  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  while (!isDone(seconds())) {
    await sleep(2500);
    memory.push(bot.residentMegabytes());
  }
  const quarters = [0, 1, 2, 3].map((part) =>
    median(memory.slice((part * memory.length) / 4, ((part + 1) * memory.length) / 4)),
  );
  const [p50, p99, worst] = [0.5, 0.99, 1].map((fraction) => rounded(quantile(latencies, fraction)));
  console.log(
    `${name}: ${Math.round(seconds())} s at ${Math.round(latencies.length / seconds())} interactions a second; ` +
      `median ${p50} ms, p99 ${p99} ms, worst ${worst} ms; resident MB by quarter ${quarters.join(", ")}.`,
  );
}

const visitors = Array.from({ length: VISITORS }, visitor);
await phase("Play while the solvers load", (seconds) => seconds >= 15);
await phase("Play", (seconds) => seconds >= PHASE_SECONDS);

const today = new Date().toISOString().slice(0, 10);
const schedules = servers.map(([actor]) => [actor?.channel.guild.id, actor?.channel.id]);
db.run(
  `INSERT INTO schedules SELECT value ->> 0, value ->> 1, '00:00', 'UTC', 'sunday,connections,crossword', NULL,
     :today, :today, 0, NULL, 0, NULL FROM json_each(:schedules)`,
  { today, schedules: JSON.stringify(schedules) },
);
await phase("Play during the daily posts", (seconds) => posts >= servers.length || seconds > 600);
console.log(
  `Posts: ${posts} at ${rounded(((posts - 1) * 1000) / (lastPostAt - firstPostAt))} a second; ${rateLimited} answers of 429.`,
);
isOver = true;
await Promise.all(visitors);

const burstAt = performance.now();
const replies = await Promise.all(
  members.splice(0, BURST).map((actor) => actor.run("crossword", { mode: "practice" })),
);
await Promise.all(replies.map((reply) => reply.settled()));
console.log(
  `${BURST} practice crosswords at once: the last acknowledged in ${Math.round(Math.max(...replies.map(({ latencyMs }) => latencyMs)))} ms, ` +
    `and delivered in ${Math.round(performance.now() - burstAt)} ms.`,
);
console.log(
  `Peak resident ${bot.residentMegabytes("VmHWM")} MB. Missed deadlines and other broken rules: ${standIn.violations.length}. ` +
    `Failed visits: ${failedVisits}. Errors logged: ${bot.errors.length}.`,
);
for (const line of [...standIn.violations, ...bot.errors].slice(0, 3)) console.log(line);
await bot.stop();
await standIn.close();
