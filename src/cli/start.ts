import { inviteLink } from "../discord/permissions.ts";
import { plural } from "../game/spelling.ts";
import { Problem } from "./problem.ts";
import { runBot } from "./run-bot.ts";
import type { Settings } from "./settings.ts";

const HOW_TO_GET_A_TOKEN =
  "create an application at https://discord.com/developers/applications, press Reset Token on its Bot page, " +
  "and put DISCORD_TOKEN=<the token> in .env";

export async function start(settings: Settings): Promise<void> {
  const { DISCORD_TOKEN, NODE_ENV } = settings;
  if (DISCORD_TOKEN !== undefined) {
    return runBot({ ...settings, DISCORD_TOKEN }, ({ client, directory }) => {
      console.log(`Logged in as ${client.user.username}, in ${plural(directory.size, "server")}.`);
      console.log(`Invite it with ${inviteLink(client.application.id)}`);
    });
  }
  if (NODE_ENV === "production") throw new Problem(`DISCORD_TOKEN is not set: ${HOW_TO_GET_A_TOKEN}.`);
  console.log(`DISCORD_TOKEN is not set, so this is the sandbox.\nFor a real bot, ${HOW_TO_GET_A_TOKEN}.`);
  await (await import("./run-sandbox.ts")).runSandbox(settings);
}
