import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { localWorkshop } from "../../src/cli/local-workshop.ts";
import { makeLogger } from "../../src/cli/log.ts";
import { COMMANDS } from "../../src/commands/index.ts";
import { openDatabase } from "../../src/db/database.ts";
import { startBot } from "../../src/discord/bot.ts";
import { playOut } from "../../src/game/engine.ts";
import { gameNamed } from "../../src/game/registry.ts";
import { makeServices } from "../../src/rounds/services.ts";
import { startStandIn } from "../../src/sandbox/stand-in.ts";
import { checkAgainstSpec } from "./openapi.ts";
import { rightMoves } from "./playing.ts";
import { temporaryFolder } from "./temporary.ts";

export function makeGate() {
  let open = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  return { opened, open };
}

/** The real authors and solvers. The bot's random seeds are replaced, so that a test meets the same puzzles each time. */
export function seededWorkshop() {
  const made = {};
  return {
    ...localWorkshop,
    make(game, commission) {
      made[game] = (made[game] ?? 0) + 1;
      return localWorkshop.make(game, { ...commission, seed: `${game} ${made[game]}` });
    },
  };
}

/** The real authors, with a scripted opponent that gets `parts` parts right and then gives up. */
export function scriptedWorkshop(parts = (_puzzle) => 1) {
  return {
    ...seededWorkshop(),
    solve(puzzle) {
      const moves = [...rightMoves(puzzle).slice(0, parts(puzzle)), "give up"];
      return playOut(gameNamed(puzzle.game).rules, puzzle, async ({ turns }) => ({
        move: moves[turns.length],
        reasoning: `Scripted reason ${turns.length + 1}`,
      }));
    },
  };
}

/**
 * The whole bot, on real discord.js and SQLite, against the stand-in and on a clock that the test moves.
 * The test fails if the bot breaks a rule of Discord's, or logs an error that `expectErrors` does not allow.
 */
export async function startRig({
  at = "2027-03-10T12:00:00Z",
  workshop = scriptedWorkshop(),
  makeProvider = (_stopping) => undefined,
  expectErrors = false,
  checkSpec = true,
} = {}) {
  const clock = { time: Date.parse(at) };
  const now = () => clock.time;
  const standIn = await startStandIn({ now, rateLimit: false });
  if (checkSpec) standIn.onRequest(checkAgainstSpec(standIn.violations));
  const databasePath = join(temporaryFolder(), "wordspar.sqlite");
  const logLines = [];
  const running = new Set();

  function addServer() {
    const { world } = standIn;
    const guild = world.addGuild({});
    const channel = world.addChannel(guild, { name: "puzzles" });
    const join = (name, options = {}) => {
      const member = world.addMember(guild, { name, ...options });
      return Object.assign(standIn.as(member, channel), { member });
    };
    return { guild, channel, join, admin: join("Admin", { manageServer: true }) };
  }

  async function startProcess(shards = undefined) {
    const ending = new AbortController();
    const services = makeServices({
      db: openDatabase(databasePath),
      log: makeLogger("warn", [], { write: (line) => logLines.push(JSON.parse(line)) }),
      now,
      workshop,
      provider: makeProvider(ending.signal),

      processName: `shards ${shards?.ids ?? "all"}`,
      stopping: ending.signal,
    });
    const { token, apiUrl } = standIn;
    const bot = await startBot(services, {
      token,
      apiUrl,
      shards,
      commands: COMMANDS,
      channelRequestsASecond: 1e6,
    });
    const process = {
      bot,
      services,
      async stop() {
        running.delete(process);
        ending.abort();
        await bot.stop();
        services.db.close();
      },
    };
    running.add(process);
    return process;
  }

  const server = addServer();
  const rig = {
    ...server,
    ...(await startProcess()),
    ann: server.join("Ann"),
    bob: server.join("Bob"),
    standIn,
    world: standIn.world,
    clock,
    databasePath,
    logLines,
    addServer,
    startProcess,
    async start() {
      Object.assign(rig, await startProcess());
    },
    async restart() {
      await rig.stop();
      await standIn.gateway.disconnected();
      await rig.start();
    },
    pass(milliseconds) {
      clock.time += milliseconds;
    },
    /** Runs the minute's tick, at another time if one is given. */
    async tick(time = undefined) {
      if (time) clock.time = Date.parse(time);
      await rig.bot.tick();
      await rig.services.jobs.idle();
    },
    /** Waits until the bot has handled all that the gateway has sent it. */
    async caughtUp(actor = rig.ann) {
      await actor.run("help");
      await rig.services.jobs.idle();
    },
    posts: (channel = server.channel) =>
      standIn.messages
        .in(channel)
        .filter((message) => JSON.stringify(message.components).includes("Wordspar for")),
  };

  onTestFinished(async () => {
    for (const process of [...running]) await process.stop();
    await standIn.close();
    expect(standIn.violations).toEqual([]);
    if (!expectErrors) expect(logLines.filter(({ level }) => level === "error")).toEqual([]);
  });
  return rig;
}
