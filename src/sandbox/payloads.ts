import { BOT_ID, OWNER_ID } from "./ids.ts";
import type { Message, User } from "./types.ts";
import type { Channel, Guild, Member, Role } from "./world.ts";

export const CHANNEL_TYPES = { text: 0, announcement: 5, thread: 11, forum: 15 } as const;
const JOINED = "2022-06-01T00:00:00.000Z";
const MEMBER_OVERWRITE = 1;

export function userPayload({ id, name }: Pick<Member, "id" | "name">): User {
  const bot = id === BOT_ID;
  const username = bot ? name : name.toLowerCase().replaceAll(" ", "_");
  return { id, username, global_name: bot ? null : name, discriminator: "0", avatar: null, bot };
}

/** Without `user`, which some events put beside the member and some inside. */
export function memberPayload({ nick, roles }: Member): object {
  return {
    nick: nick ?? null,
    roles: roles.map(({ id }) => id),
    joined_at: JOINED,
    flags: 0,
    deaf: false,
    mute: false,
  };
}

export function rolePayload({ id, name, permissions, mentionable }: Role): object {
  return {
    id,
    name,
    permissions: String(permissions),
    mentionable,
    position: 0,
    color: 0,
    hoist: false,
    managed: false,
    flags: 0,
  };
}

export function channelPayload({
  id,
  name,
  type,
  guild,
  parent,
  locked = false,
  botOverwrite,
}: Channel): object {
  const shared = {
    id,
    name,
    type: CHANNEL_TYPES[type],
    guild_id: guild.id,
    parent_id: parent?.id ?? null,
    flags: 0,
  };
  if (type === "thread") {
    return {
      ...shared,
      thread_metadata: { archived: locked, locked, auto_archive_duration: 1440, archive_timestamp: JOINED },
    };
  }
  const permission_overwrites = botOverwrite
    ? [
        {
          id: BOT_ID,
          type: MEMBER_OVERWRITE,
          allow: String(botOverwrite.allow),
          deny: String(botOverwrite.deny),
        },
      ]
    : [];
  return { ...shared, position: 0, permission_overwrites };
}

export function guildPayload(guild: Guild): object {
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    owner_id: OWNER_ID,
    unavailable: false,
    joined_at: JOINED,
    preferred_locale: "en-US",
    member_count: guild.members.size + 1,
    features: [],
    emojis: [],
    stickers: [],
    roles: guild.roles.map(rolePayload),
    channels: guild.channels.filter(({ type }) => type !== "thread").map(channelPayload),
    threads: guild.channels.filter(({ type }) => type === "thread").map(channelPayload),
    members: [{ ...memberPayload(guild.bot), user: userPayload(guild.bot) }],
  };
}

export function messagePayload({ visibleTo: _, pinged, ...message }: Message, botName: string): object {
  return {
    ...message,
    ...(message.interaction_metadata && { webhook_id: BOT_ID, application_id: BOT_ID }),
    author: userPayload({ id: BOT_ID, name: botName }),
    mention_everyone: pinged.everyone,
    mention_roles: pinged.roles,
    mentions: [],
    pinned: false,
    tts: false,
  };
}
