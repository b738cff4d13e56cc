import { setTimeout as sleep } from "node:timers/promises";
import { openDatabase } from "../src/db/database.ts";
import { searchTopics } from "../src/game/crossword/author/topic-search.ts";
import { makeRandom } from "../src/game/random.ts";
import { GAME_NAMES, gameNamed } from "../src/game/registry.ts";
import type { Actor } from "../src/sandbox/actor.ts";
import { type StandIn, startStandIn } from "../src/sandbox/stand-in.ts";
import { giveUp, type Hands, openBoard, press, run } from "../test/support/playing.ts";
import { median, rounded } from "./support/numbers.ts";
import { launchIdleBot, launchWordspar, newDatabasePath } from "./support/processes.ts";
import { playBoard, watched } from "./support/visits.ts";

const WARM_UP_TOURS = 5;
const TOURS = Number(process.argv[2] ?? 15);
const TARGETS = { text: 4, picture: 20 };

/** After a fresh puzzle, as people take: the worker's own work is not to be timed as part of the next answer. */
const PAUSE_MS = 300;

const [standIn, idleStandIn] = [await startStandIn({ rateLimit: false }), await startStandIn({})];
const databasePath = newDatabasePath();
const db = openDatabase(databasePath);
// Each is asked for once, since the author remembers recent topics.
const topics = searchTopics("", makeRandom("latency"));

function newServer({ world }: StandIn): ReturnType<typeof world.addChannel> {
  return world.addChannel(world.addGuild({}), {});
}

function newMember(where: StandIn, channel: Actor["channel"]): Actor {
  return where.as(where.world.addMember(channel.guild, { manageServer: true }), channel);
}

const channel = newServer(standIn);
const pinger = newMember(idleStandIn, newServer(idleStandIn));
const bots = [launchWordspar(standIn, databasePath), launchIdleBot(idleStandIn)];
await Promise.all(bots.map(({ ready }) => ready));

const times = new Map<string, number[]>();
const idleTimes: number[] = [];

/** A new member, each of whose interactions is followed by one with the idle bot. */
function timedMember(where = channel): Hands {
  return watched(newMember(standIn, where), async (name, act) => {
    const reply = await act();
    const key = `${name}\t${reply.message?.attachments.some(({ filename }) => filename.endsWith(".png")) ? "picture" : "text"}`;
    times.set(key, [...(times.get(key) ?? []), reply.latencyMs]);
    idleTimes.push((await pinger.run("ping")).latencyMs);
    if (/challenge|together|Rematch|practice|crossword /.test(name)) await sleep(PAUSE_MS);
    return reply;
  });
}

async function tour(): Promise<void> {
  for (const game of GAME_NAMES) {
    const hands = timedMember();
    await press(hands, await playBoard(db, hands, await openBoard(hands, game)), "Share");
    await run(hands, game, { mode: "practice" });
    await press(hands, await giveUp(hands, await run(hands, "challenge-ai", { game })), "Rematch");
    await giveUp(hands, await run(hands, game, { mode: "together" }));
  }
  const wisher = timedMember(newServer(standIn));
  await run(wisher, "crossword", { size: "7" });
  await run(wisher, "crossword", { topic: topics.pop() as string });
  await run(wisher, "crossword", { topic: topics.pop() as string, size: "themed" });

  const hands = timedMember();
  await press(hands, await run(hands, "leaderboard"), "Challenges");
  await press(hands, await run(hands, "stats"), "Only me");
  await run(hands, "help");
  const privacy = await run(hands, "privacy");
  await press(hands, privacy, "Export my data");
  await press(hands, await press(hands, privacy, "Delete my data"), "Yes, delete it");

  const admin = timedMember(newServer(standIn));
  const panel = await run(admin, "daily", { time: "09:00", zone: "Europe/Paris" });
  await press(admin, panel, "Post now");
  await press(admin, await press(admin, await run(admin, "daily"), "Pause"), "Resume");
  const data = Buffer.from(JSON.stringify(gameNamed("connections").example.puzzle));
  await run(admin, "pack import", { file: { name: "pack.json", data } });
  await run(admin, "pack list");
  await run(admin, "pack remove", { name: "pack.json" });
}

for (let done = 0; done < WARM_UP_TOURS + TOURS; done++) {
  if (done === WARM_UP_TOURS) {
    times.clear();
    idleTimes.length = 0;
  }
  await tour();
}

const idle = median(idleTimes);
const rows = [...times].map(([key, values]) => {
  const [interaction, kind] = key.split("\t") as [string, keyof typeof TARGETS];
  const ratio = median(values) / idle;
  return {
    interaction,
    kind,
    ms: rounded(median(values), 2),
    ratio: rounded(ratio),
    met: ratio <= TARGETS[kind],
  };
});
console.table(rows.sort((a, b) => b.ratio / TARGETS[b.kind] - a.ratio / TARGETS[a.kind]));
console.log(`The idle bot's median: ${rounded(idle, 2)} ms. Broken rules: ${standIn.violations.length}.`);
await Promise.all(bots.map((bot) => bot.stop()));
await Promise.all([standIn.close(), idleStandIn.close()]);
