import { setTimeout as sleep } from "node:timers/promises";
import { readMoves } from "../src/db/attempts.ts";
import { openDatabase } from "../src/db/database.ts";
import { addGuild } from "../src/db/guilds.ts";
import { saveSchedule } from "../src/db/schedules.ts";
import type { ConnectionsPuzzle } from "../src/game/connections/puzzle.ts";
import { makeRandom } from "../src/game/random.ts";
import { utcDate } from "../src/rounds/calendar.ts";
import type { Actor } from "../src/sandbox/actor.ts";
import { startStandIn } from "../src/sandbox/stand-in.ts";
import { attemptIdOf, openBoard, press, puzzleOf, wrongTiles } from "../test/support/playing.ts";
import { launchWordspar, newDatabasePath } from "./support/processes.ts";

const KILLS = Number(process.argv[2] ?? 200);
const PLAYERS = 12;
const POSTS_A_LIFE = 5;
const START_UP_MS = 800;
const LONGEST_LIFE_REQUESTS = 80;

// The nonce has always expired by the restart, so only the bot's own care can stop a double post.
const standIn = await startStandIn({ nonceLifeMs: 50, maxMessages: 1e6 });
const { world } = standIn;
const databasePath = newDatabasePath();
const db = openDatabase(databasePath);
const random = makeRandom("kills");
const arena = world.addChannel(world.addGuild({}), {});
const postChannels: Actor["channel"][] = [];

function addServersWithPostDue(): void {
  const today = utcDate(Date.now());
  const settings = {
    time: "00:00",
    zone: "UTC",
    games: ["connections"],
    roleId: null,
    since: today,
    nextDate: today,
  };
  db.transact(() => {
    for (let added = 0; added < POSTS_A_LIFE; added++) {
      const channel = world.addChannel(world.addGuild({}), {});
      const guildId = channel.guild.id;
      addGuild(db, guildId);
      saveSchedule(db, {
        ...settings,
        guildId,
        channelId: channel.id,
        dueAt: 0,
        pausedBecause: null,
        failures: 0,
        lastFailure: null,
      });
      postChannels.push(channel);
    }
  });
}

function requestsHeard(count: number): Promise<void> {
  let heard = 0;
  return new Promise((resolve) => {
    const stopListening = standIn.onRequest(() => {
      if (++heard < count) return;
      stopListening();
      resolve();
    });
  });
}

interface Life {
  ready: Promise<void>;
  /** Settles when the next life has been launched. */
  over: Promise<void>;
}

let life: Life;
let isOver = false;
const counts = { acknowledged: 0, cutShort: 0, lost: 0, doubled: 0 };
const postsInDoubt = new Set<string>();

/** Does what a person does: if the bot dies before it answers, tries the same again when it is back. */
async function persist<T>(act: () => Promise<T>, onCutShort = (): void => {}): Promise<T> {
  for (;;) {
    const { ready, over } = life;
    const done = await Promise.race([
      ready.then(act).then(
        (value) => ({ value }),
        () => over,
      ),
      over,
    ]);
    if (done) return done.value;
    onCutShort();
  }
}

async function player(): Promise<void> {
  while (!isOver) {
    const actor = standIn.as(world.addMember(arena.guild, {}), arena);
    let board = await persist(() => openBoard(actor, "connections"));
    const attemptId = attemptIdOf(board);
    const puzzle = puzzleOf(db, board) as ConnectionsPuzzle;
    const guesses = [
      ...[0, 1, 2].map((nth) => wrongTiles(puzzle, nth)),
      ...puzzle.groups.map(({ words }) => words),
    ];
    for (const [turn, tiles] of guesses.entries()) {
      const picked = await persist(async () => (await actor.choose(board, tiles)).settled());
      board = await persist(
        () => press(actor, picked, "Submit"),
        () => counts.cutShort++,
      );
      counts.acknowledged++;
      const stored = readMoves(db, attemptId).length;
      if (stored !== turn + 1) counts[stored > turn + 1 ? "doubled" : "lost"]++;
    }
  }
}

let endLife = (): void => {};
let players: Promise<void>[] = [];
for (let kill = 0; kill <= KILLS; kill++) {
  if (kill < KILLS) addServersWithPostDue();
  const bot = launchWordspar(standIn, databasePath);
  const endLastLife = endLife;
  life = { ready: bot.ready, over: new Promise((resolve) => (endLife = resolve)) };
  endLastLife();
  if (kill === 0) players = Array.from({ length: PLAYERS }, player);

  if (kill < KILLS) {
    // One kill in ten comes during start-up, and the rest in the thick of the work.
    if (random.below(10) === 0) await sleep(random.below(START_UP_MS));
    else await bot.ready.then(() => requestsHeard(1 + random.below(LONGEST_LIFE_REQUESTS)));
    if (random.below(2) === 0) await sleep(random.below(10));
    await bot.stop("SIGKILL");
    for (const id of db.column<string>("SELECT guildId FROM posts WHERE sendingAt IS NOT NULL"))
      postsInDoubt.add(id);
  } else {
    isOver = true;
    await Promise.all(players);
    for (
      let waited = 0;
      waited < 300 && db.get("SELECT 1 FROM schedules WHERE dueAt <= ?", Date.now());
      waited++
    )
      await sleep(1000);
    await bot.stop();
  }
}

const postsIn = postChannels.map((channel) => standIn.messages.in(channel).length);
const sumOf = (sql: string): number => db.column<number>(sql)[0] ?? 0;
const faults = {
  guessesLost: Math.max(counts.lost, counts.acknowledged - sumOf("SELECT count(*) FROM moves")),
  guessesDoubled: counts.doubled,
  pointsMiscounted: Math.abs(
    sumOf("SELECT sum(outcome ->> 'score') FROM attempts") -
      sumOf("SELECT sum(points) FROM totals WHERE period = 'all' AND player NOT LIKE 'model:%'"),
  ),
  postsDoubled: postsIn.filter((count) => count > 1).length,
  postsMissing: postsIn.filter((count) => count === 0).length,
};
console.log(
  `${KILLS} kills, ${counts.acknowledged} guesses (${counts.cutShort} cut short and sent again), ` +
    `${postChannels.length} posts (${postsInDoubt.size} left in doubt by a kill).`,
);
console.table(faults);
await standIn.close();
process.exitCode = Object.values(faults).some((count) => count > 0) ? 1 : 0;
