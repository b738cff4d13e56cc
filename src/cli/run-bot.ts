import { once } from "node:events";
import { DiscordjsErrorCodes, GatewayCloseCodes } from "discord.js";
import cron from "node-cron";
import { COMMANDS } from "../commands/index.ts";
import { type Bot, startBot } from "../discord/bot.ts";
import type { Shards } from "../discord/client.ts";
import { warmUp } from "../discord/pictures/index.ts";
import { makeServices, type Services } from "../rounds/services.ts";
import { makeLogger } from "./log.ts";
import { messageOf, Problem } from "./problem.ts";
import { hasLanguageModel, type Settings } from "./settings.ts";
import { openStorage, processNameOf } from "./storage.ts";
import { openWorkshop } from "./workshop.ts";

/** node-cron drops a tick that is later than this. */
const TICK_TOLERANCE_MS = 30_000;

export type BotSettings = Settings & { DISCORD_TOKEN: string };

function shardsOf({ SHARD_IDS: ids, SHARD_COUNT: count }: Settings): Shards | undefined {
  return count === undefined
    ? undefined
    : { count, ids: ids ?? Array.from({ length: count }, (_, id) => id) };
}

export function loginProblem(error: unknown, { DISCORD_API_URL }: Settings): Problem {
  const { code, status } = error as { code?: unknown; status?: unknown };
  if (
    code === DiscordjsErrorCodes.TokenInvalid ||
    status === 401 ||
    /authentication failed/i.test(messageOf(error))
  ) {
    return new Problem(
      "DISCORD_TOKEN was refused by Discord. Reset it on your application's Bot page, and copy it again.",
    );
  }
  if (/shard/i.test(messageOf(error)))
    return new Problem(`SHARD_COUNT was refused by Discord: ${messageOf(error)}.`);
  return new Problem(
    `Discord could not be reached at DISCORD_API_URL ${DISCORD_API_URL}: ${messageOf(error).split("\n")[0]}.`,
  );
}

/** Runs one connection to Discord, until `shutdown` or until Discord ends it. Gives the close code in that case. */
async function runConnection(
  settings: BotSettings,
  shutdown: AbortSignal,
  onReady: (bot: Bot, services: Services) => Promise<void> | void,
): Promise<number | undefined> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, OPENAI_API_KEY } = settings;
  const log = makeLogger(settings.LOG_LEVEL, [token, OPENAI_API_KEY], process.stdout);
  const db = openStorage(settings.DATABASE_PATH);
  const ending = new AbortController();
  const stopping = ending.signal;
  const provider = hasLanguageModel(settings)
    ? (await import("./provider.ts")).makeProvider(settings, stopping)
    : undefined;
  const workshop = openWorkshop(stopping);
  const processName = processNameOf(settings);
  const services = makeServices({ db, log, now: Date.now, workshop, provider, processName, stopping });
  try {
    const bot = await startBot(services, {
      token,
      apiUrl,
      shards: shardsOf(settings),
      commands: COMMANDS,
    }).catch((error) => Promise.reject(loginProblem(error, settings)));
    const ticks = cron.schedule("* * * * *", () => void bot.tick(), {
      timezone: "UTC",
      missedExecutionTolerance: TICK_TOLERANCE_MS,
    });
    try {
      void bot.tick();
      await onReady(bot, services);
      warmUp();
      const asked = shutdown.aborted ? Promise.resolve() : once(shutdown, "abort");
      return await Promise.race([bot.disconnected, asked.then(() => undefined)]);
    } finally {
      ending.abort();
      await ticks.destroy();
      await bot.stop();
    }
  } finally {
    await workshop.close();
    db.close();
  }
}

/** Runs the bot until SIGTERM or SIGINT, then finishes the work in hand and closes the database. */
export async function runBot(
  settings: BotSettings,
  onReady: Parameters<typeof runConnection>[2],
): Promise<void> {
  const shutdown = new AbortController();
  for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => shutdown.abort());
  // A log on a full disk must not take the bot down.
  process.stdout.on("error", () => {});

  for (;;) {
    const closeCode = await runConnection(settings, shutdown.signal, onReady);
    if (closeCode === undefined) return;
    // Logging in again asks Discord how many shards the bot needs now.
    if (closeCode === GatewayCloseCodes.ShardingRequired && settings.SHARD_COUNT === undefined) continue;
    throw loginProblem(new Error(GatewayCloseCodes[closeCode]?.replace(/(?<=.)(?=[A-Z])/g, " ")), settings);
  }
}
