import { Client, GatewayIntentBits, Options } from "discord.js";

/** The shards that one process runs, out of all the bot's. */
export interface Shards {
  ids: number[];
  count: number;
}

export function shardOwns({ ids, count }: Shards, guildId: string): boolean {
  return ids.includes(Number((BigInt(guildId) >> 22n) % BigInt(count)));
}

/** Without `shards`, it runs as many as Discord recommends. */
export function makeClient(apiUrl: string, shards: Shards | undefined): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: "auto" }),
    rest: {
      api: apiUrl,
      // discord.js would count edits of replies, which Discord exempts. Channel messages pace themselves.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // Each post and each edited reply leaves a handler behind.
      handlerSweepInterval: 10_000,
    },
    makeCache: Options.cacheWithLimits({ GuildMemberManager: 0, MessageManager: 0, UserManager: 0 }),
  });
}
