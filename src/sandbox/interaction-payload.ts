import { BOT_ID } from "./ids.ts";
import type { Interaction } from "./interactions.ts";
import { MAX_FILE_BYTES } from "./messages.ts";
import { channelPayload, memberPayload, messagePayload, userPayload } from "./payloads.ts";
import { permissionsIn } from "./permissions.ts";
import type { Message } from "./types.ts";

export const INTERACTION_TYPES = { command: 2, component: 3, autocomplete: 4, modal: 5 } as const;
const MessageType = { Reply: 19, CommandReply: 20 } as const;

export function originOf({ id, kind, member, channel, name }: Interaction): Partial<Message> {
  const isCommand = kind === "command";
  return {
    type: isCommand ? MessageType.CommandReply : MessageType.Reply,
    visibleTo: member.id,
    interaction_metadata: {
      id,
      type: INTERACTION_TYPES[kind],
      user: userPayload(member),
      authorizing_integration_owners: { 0: channel.guild.id },
      ...(isCommand && { name }),
    },
  };
}

export function interactionPayload(
  { id, kind, member, channel, source }: Interaction,
  token: string,
  data: object,
): object {
  const { guild } = channel;
  const permissions = String(permissionsIn(channel, member));
  return {
    id,
    token,
    data,
    version: 1,
    type: INTERACTION_TYPES[kind],
    application_id: BOT_ID,
    guild_id: guild.id,
    guild: { id: guild.id, locale: "en-US", features: [] },
    channel_id: channel.id,
    channel: { ...channelPayload(channel), permissions },
    member: { ...memberPayload(member), user: userPayload(member), permissions },
    message: source && messagePayload(source, guild.bot.name),
    app_permissions: String(permissionsIn(channel, guild.bot)),
    attachment_size_limit: MAX_FILE_BYTES,
    locale: "en-US",
    guild_locale: "en-US",
    entitlements: [],
    authorizing_integration_owners: { 0: guild.id },
    context: 0,
  };
}
