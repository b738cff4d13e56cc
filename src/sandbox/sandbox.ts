import { makePageHandler } from "./page-server.ts";
import { type StandIn, startStandIn } from "./stand-in.ts";
import { keepState } from "./state-file.ts";

const KEPT_MESSAGES = 200;

interface Options {
  botName: string;
  port?: number;
  /** Where the channels' messages and the bot's commands outlive the process. */
  stateFile?: string;
}

interface Sandbox extends Pick<StandIn, "apiUrl" | "token" | "close"> {
  pageUrl: string;
  guildId: string;
  channelId: string;
  standIn: StandIn;
}

/** Starts a stand-in with one small guild, whose ids never change, and the page that shows it. */
export async function startSandbox({ botName, port, stateFile }: Options): Promise<Sandbox> {
  const standIn = await startStandIn({ botName, port, maxMessages: KEPT_MESSAGES });
  const { world, apiUrl, token, origin } = standIn;
  const guild = world.addGuild({ name: "Sandbox" });
  const channel = world.addChannel(guild, { name: "puzzles" });
  world.addChannel(guild, { name: "general" });
  const roles = [world.addRole(guild, { name: "Puzzlers", mentionable: true })];
  world.addMember(guild, { name: "Admin", manageServer: true });
  world.addMember(guild, { name: "Player One", roles });
  world.addMember(guild, { name: "Player Two", roles });
  try {
    if (stateFile) keepState(standIn, stateFile);
  } catch (error) {
    await standIn.close();
    throw error;
  }
  standIn.page = makePageHandler(standIn, guild);
  return {
    pageUrl: `${origin}/`,
    apiUrl,
    token,
    guildId: guild.id,
    channelId: channel.id,
    standIn,
    close: () => standIn.close(),
  };
}
