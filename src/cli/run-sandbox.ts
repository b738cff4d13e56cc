import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { scheduleStatus, setSchedule } from "../rounds/schedule.ts";
import { startSandbox } from "../sandbox/sandbox.ts";
import { messageOf, Problem } from "./problem.ts";
import { runBot } from "./run-bot.ts";
import type { Settings } from "./settings.ts";

/** Fixed, so that an open page finds the sandbox again after a restart. */
const USUAL_PORT = 4817;

/** The same bot on the stand-in for Discord, with files of its own beside the real database. */
export async function runSandbox(settings: Settings): Promise<void> {
  const stem = `${settings.DATABASE_PATH.replace(/\.sqlite$/, "")}.sandbox`;
  const listen = (port: number): ReturnType<typeof startSandbox> =>
    startSandbox({ botName: "Wordspar", port, stateFile: `${stem}.json` });
  mkdirSync(dirname(stem), { recursive: true });
  const sandbox = await listen(settings.SANDBOX_PORT ?? USUAL_PORT).catch((error) => {
    if (error.code !== "EADDRINUSE") throw new Problem(`The sandbox could not start: ${messageOf(error)}.`);
    if (settings.SANDBOX_PORT !== undefined)
      throw new Problem(`SANDBOX_PORT ${settings.SANDBOX_PORT} is in use.`);
    return listen(0);
  });

  const { guildId, channelId } = sandbox;
  const sandboxSettings = {
    ...settings,
    DISCORD_TOKEN: sandbox.token,
    DISCORD_API_URL: sandbox.apiUrl,
    DATABASE_PATH: `${stem}.sqlite`,
    SHARD_COUNT: undefined,
    SHARD_IDS: undefined,
  };
  try {
    await runBot(sandboxSettings, async ({ poster }, services) => {
      if (!scheduleStatus(services, guildId).schedule) setSchedule(services, guildId, channelId, {});
      await poster.postNow(guildId);
      console.log(`\nPlay at ${sandbox.pageUrl}\n`);
    });
  } finally {
    await sandbox.close();
  }
}
