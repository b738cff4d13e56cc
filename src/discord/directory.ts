import { deserialize, serialize } from "node:v8";
import {
  type APIOverwrite,
  type APIRole,
  ChannelType,
  type Client,
  type GatewayDispatchPayload,
  GatewayDispatchEvents as On,
  OverwriteType,
} from "discord.js";
import type { GuildAccess } from "./permissions.ts";

export const POSTABLE_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;

/** The guilds that this process is in, by id. */
export type Directory = Pick<ReadonlyMap<string, GuildAccess>, "get" | "has" | "size">;

export interface DirectoryListener {
  joined(guildId: string): void;
  left(guildId: string): void;
  channelDeleted(guildId: string, channelId: string): void;
}

function emptyGuild(id: string): GuildAccess {
  return { id, ownRoleIds: [], roles: new Map(), channels: new Map() };
}

function saveRole(guild: GuildAccess, { id, permissions, mentionable }: APIRole): void {
  guild.roles.set(id, { permissions: BigInt(permissions), mentionable });
}

/**
 * Follows the gateway for what the bot's permissions depend on. discord.js keeps a whole guild, at
 * ten times the size, which in 10,000 servers is a third of the process; so its copy is dropped.
 */
export function keepDirectory(client: Client, listener: DirectoryListener): Directory {
  // Serialised, a guild takes a third of the memory, and it is read only for an admin or a failed post.
  const guilds = new Map<string, string>();

  function put(guild: GuildAccess): void {
    guilds.set(guild.id, serialize(guild).toString("latin1"));
  }

  function get(guildId: string): GuildAccess | undefined {
    const stored = guilds.get(guildId);
    return stored && deserialize(Buffer.from(stored, "latin1"));
  }

  function change(guildId: string, apply: (guild: GuildAccess) => void): void {
    const guild = get(guildId);
    if (!guild) return;
    apply(guild);
    put(guild);
  }

  function saveChannel(
    guild: GuildAccess,
    channel: { id: string; type: ChannelType; permission_overwrites?: APIOverwrite[] },
  ): void {
    if (!POSTABLE_CHANNELS.some((type) => type === channel.type)) return;
    const overwrites = channel.permission_overwrites ?? [];
    guild.channels.set(
      channel.id,
      overwrites.filter(({ id, type }) => type === OverwriteType.Role || id === client.user?.id),
    );
  }

  function dropLibraryCopy(guildId: string): void {
    for (const id of client.guilds.cache.get(guildId)?.channels.cache.keys() ?? [])
      client.channels.cache.delete(id);
    client.guilds.cache.delete(guildId);
  }

  client.on("raw", ({ t: event, d: data }: GatewayDispatchPayload) => {
    switch (event) {
      case On.Ready:
        for (const { id } of data.guilds) if (!guilds.has(id)) put(emptyGuild(id));
        break;
      case On.GuildCreate: {
        const guild = emptyGuild(data.id);
        guild.ownRoleIds = data.members?.find(({ user }) => user.id === client.user?.id)?.roles ?? [];
        for (const role of data.roles ?? []) saveRole(guild, role);
        for (const channel of data.channels ?? []) saveChannel(guild, channel);
        if (!guilds.has(data.id)) listener.joined(data.id);
        put(guild);
        queueMicrotask(() => dropLibraryCopy(data.id));
        break;
      }
      case On.GuildDelete:
        if (!data.unavailable && guilds.delete(data.id)) listener.left(data.id);
        break;
      case On.GuildRoleCreate:
      case On.GuildRoleUpdate:
        change(data.guild_id, (guild) => saveRole(guild, data.role));
        break;
      case On.GuildRoleDelete:
        change(data.guild_id, (guild) => guild.roles.delete(data.role_id));
        break;
      case On.GuildMemberUpdate:
        if (data.user.id === client.user?.id)
          change(data.guild_id, (guild) => Object.assign(guild, { ownRoleIds: data.roles }));
        break;
      case On.ChannelCreate:
      case On.ChannelUpdate:
        change(data.guild_id, (guild) => saveChannel(guild, data));
        break;
      case On.ChannelDelete:
        change(data.guild_id, (guild) => guild.channels.delete(data.id));
        listener.channelDeleted(data.guild_id, data.id);
        break;
    }
  });
  return {
    get,
    has: (guildId) => guilds.has(guildId),
    get size() {
      return guilds.size;
    },
  };
}
