import { once } from "node:events";
import { type Client, Events, RESTEvents, Status } from "discord.js";
import { guildJoined, guildLeft, reconcileGuilds } from "../rounds/privacy.ts";
import { channelDeleted } from "../rounds/schedule.ts";
import type { Services } from "../rounds/services.ts";
import { keepUp } from "../rounds/upkeep.ts";
import { makeChannelMessages } from "./channel-messages.ts";
import { makeClient, type Shards, shardOwns } from "./client.ts";
import { type Directory, keepDirectory } from "./directory.ts";
import type { Command } from "./handler.ts";
import { makePoster, type Poster } from "./poster.ts";
import { registerCommands } from "./registration.ts";
import { makeRouter } from "./router.ts";

/** Just under Discord's global limit of 50, which all of a bot's processes share. */
const CHANNEL_REQUESTS_A_SECOND = 49;

export interface BotOptions {
  token: string;
  apiUrl: string;
  shards: Shards | undefined;
  commands: readonly Command[];
  channelRequestsASecond?: number;
}

export interface Bot {
  client: Client<true>;
  directory: Directory;
  poster: Poster;
  /** The work of each minute. It never rejects. */
  tick(): Promise<void>;
  /** Settles with the close code if Discord ends the connection for good. */
  disconnected: Promise<number>;
  /** Finishes the work in hand, and logs out. `services.stopping` must be aborted first. */
  stop(): Promise<void>;
}

/** discord.js recovers from all of these by itself. */
function logTroubles(client: Client, { log, stopping }: Services): void {
  client.on(Events.Error, (err) => log.error({ err }, "The Discord client reported an error"));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, "The gateway reported an error"));
  client.on(Events.ShardReconnecting, (shard) => {
    if (!stopping.aborted) log.warn({ shard }, "The gateway dropped; reconnecting");
  });
  client.rest.on(RESTEvents.Response, ({ route, retries }, { status }) => {
    if (status === 429 || status >= 500) log.warn({ route, retries }, `Discord answered ${status}`);
  });
}

/** Logs in and registers the commands. */
export async function startBot(services: Services, options: BotOptions): Promise<Bot> {
  const { jobs, log, stopping } = services;
  const { token, apiUrl, shards, commands, channelRequestsASecond = CHANNEL_REQUESTS_A_SECOND } = options;
  const client = makeClient(apiUrl, shards);
  const ownsGuild = (guildId: string): boolean => !shards || shardOwns(shards, guildId);
  const share = shards ? shards.ids.length / shards.count : 1;
  const directory = keepDirectory(client, {
    joined: (guildId) => attempt("Recording a join", () => guildJoined(services, guildId)),
    left: (guildId) => attempt("Recording a removal", () => guildLeft(services, guildId)),
    channelDeleted: (...ids) => attempt("Pausing a schedule", () => channelDeleted(services, ...ids)),
  });
  const messages = makeChannelMessages(client, channelRequestsASecond * share);
  const poster = makePoster(services, directory, messages, ownsGuild);
  const route = makeRouter(commands, { services, poster, directory });
  const isConnected = (): boolean => client.ws.shards.every(({ status }) => status === Status.Ready);

  async function attempt(what: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (err) {
      if (!stopping.aborted) log.error({ err }, `${what} failed`);
    }
  }

  client.on(Events.InteractionCreate, (interaction) => jobs.run(interaction.id, () => route(interaction)));
  logTroubles(client, services);
  const disconnected = new Promise<number>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) => resolve(code)),
  );

  try {
    await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    await registerCommands(client.rest, (client as Client<true>).application.id, commands);
  } catch (error) {
    await client.destroy();
    throw error;
  }
  await attempt("Checking for removals", () =>
    reconcileGuilds(services, (guildId) => (ownsGuild(guildId) ? directory.has(guildId) : undefined)),
  );

  return {
    client: client as Client<true>,
    directory,
    poster,
    disconnected,
    async tick() {
      await Promise.all([
        attempt("Upkeep", () => jobs.run("upkeep", () => keepUp(services, isConnected()))),
        attempt("Posting", () => poster.postWhatIsDue()),
      ]);
    },
    async stop() {
      // Posts need the login; answers to interactions do not, and more of those come until it ends.
      await jobs.settled();
      await client.destroy();
      await jobs.idle();
    },
  };
}
