import { Command } from "commander";
import { type APIApplication, DiscordAPIError, REST, Routes } from "discord.js";
import { Problem, reportingProblems } from "./src/cli/problem.ts";
import { loginProblem } from "./src/cli/run-bot.ts";
import { readSettings } from "./src/cli/settings.ts";
import { COMMANDS } from "./src/commands/index.ts";
import { registerCommands } from "./src/discord/registration.ts";

async function deploy({ guild }: { guild?: string }): Promise<void> {
  const settings = readSettings();
  if (!settings.DISCORD_TOKEN) throw new Problem("DISCORD_TOKEN is not set.");
  if (guild !== undefined && !/^\d+$/.test(guild))
    throw new Problem("--guild must be a server's id, which is all digits.");
  const rest = new REST({ api: settings.DISCORD_API_URL }).setToken(settings.DISCORD_TOKEN);
  const where = guild ? `in server ${guild}` : "globally";
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    const changed = await registerCommands(rest, application.id, COMMANDS, guild);
    console.log(`${COMMANDS.length} commands ${changed ? "are now" : "were already"} registered ${where}.`);
  } catch (error) {
    if (!(error instanceof DiscordAPIError) || error.status === 401) throw loginProblem(error, settings);
    throw new Problem(`Discord refused to register the commands ${where}: ${error.message}.`);
  }
}

const program = new Command("deploy-commands")
  .description("register the slash commands without starting the bot")
  .option("--guild <id>", "in one server only (default: globally)")
  .action(deploy);

await reportingProblems(() => program.parseAsync());
