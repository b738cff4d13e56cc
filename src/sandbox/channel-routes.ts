import { parseMessageBody } from "./checks/message.ts";
import { ensure, Refusal } from "./errors.ts";
import type { Clock } from "./ids.ts";
import type { Draft, Messages } from "./messages.ts";
import { channelPayload, messagePayload } from "./payloads.ts";
import { botCan, type Permission } from "./permissions.ts";
import type { Call, Routes } from "./rest.ts";
import { Flag, type Message } from "./types.ts";
import type { Channel, World } from "./world.ts";

interface Settings {
  world: World;
  messages: Messages;
  clock: Clock;
  nonceLifeMs: number;
}

export function makeChannelRoutes({ world, messages, clock, nonceLifeMs }: Settings): Routes {
  const nonces = new Map<string, { message: Message; sentAt: number }>();
  const payload = (message: Message): object => messagePayload(message, world.botName);

  function channelOf({ params: [id = ""] }: Call): Channel {
    const channel = world.channels.get(id);
    if (!channel) throw new Refusal("unknownChannel");
    if (!world.guilds.has(channel.guild.id) || !botCan(channel, "ViewChannel"))
      throw new Refusal("missingAccess");
    return channel;
  }

  function messageOf(call: Call): Message {
    const channel = channelOf(call);
    const message = messages.get(call.params[1]);
    if (message.channel_id !== channel.id) throw new Refusal("unknownMessage");
    if (message.flags & Flag.Ephemeral) throw new Refusal("ephemeralByChannel");
    return message;
  }

  function post(call: Call): Message {
    const channel = channelOf(call);
    if (channel.type === "forum") throw new Refusal("notTextChannel");
    if (channel.locked) throw new Refusal("threadLocked");
    demand(channel, channel.type === "thread" ? "SendMessagesInThreads" : "SendMessages");
    const draft = draftOf(call, channel);
    const { nonce, enforce_nonce, message_reference } = draft.body;
    if (message_reference && !botCan(channel, "ReadMessageHistory")) throw new Refusal("replyWithoutHistory");
    for (const [oldest, { sentAt }] of nonces) {
      if (clock.now() - sentAt <= nonceLifeMs) break;
      nonces.delete(oldest);
    }
    // A nonce belongs to its author, not to a channel.
    const earlier = nonces.get(String(nonce));
    if (earlier && enforce_nonce) return earlier.message;
    const message = messages.create(channel, draft);
    if (nonce !== undefined && !earlier) nonces.set(String(nonce), { message, sentAt: clock.now() });
    return message;
  }

  function list(call: Call): Message[] {
    const channel = channelOf(call);
    const limit = Number(call.query.get("limit") ?? 50);
    ensure(Number.isInteger(limit) && limit >= 1 && limit <= 100, "limit must be from 1 to 100");
    const [before, after] = ["before", "after"].map((name) => {
      const id = call.query.get(name);
      ensure(id === null || /^\d+$/.test(id), `${name} must be a snowflake`);
      return id === null ? undefined : BigInt(id);
    });
    if (!botCan(channel, "ReadMessageHistory")) return [];
    const found = messages
      .in(channel)
      .filter(({ id }) => BigInt(id) > (after ?? 0n) && (before === undefined || BigInt(id) < before));
    return (after === undefined ? found.slice(-limit) : found.slice(0, limit)).reverse();
  }

  return {
    "GET /channels/{channel_id}": (call) => channelPayload(channelOf(call)),
    "GET /channels/{channel_id}/messages": (call) => list(call).map(payload),
    "POST /channels/{channel_id}/messages": (call) => payload(post(call)),
    "GET /channels/{channel_id}/messages/{message_id}": (call) => {
      if (!botCan(channelOf(call), "ReadMessageHistory")) throw new Refusal("missingAccess");
      return payload(messageOf(call));
    },
    "PATCH /channels/{channel_id}/messages/{message_id}": (call) => {
      const channel = channelOf(call);
      return payload(messages.edit(channel, messageOf(call), draftOf(call, channel)));
    },
    "DELETE /channels/{channel_id}/messages/{message_id}": (call) => void messages.delete(messageOf(call)),
  };
}

function demand(channel: Channel, permission: Permission): void {
  if (!botCan(channel, permission)) throw new Refusal("missingPermissions");
}

function draftOf({ body: sent, files }: Call, channel: Channel): Draft {
  const body = parseMessageBody(sent);
  ensure(!((body.flags ?? 0) & Flag.Ephemeral), "Only the answer to an interaction can be ephemeral");
  if (files.size > 0) demand(channel, "AttachFiles");
  if (body.embeds?.length) demand(channel, "EmbedLinks");
  return { body, files, isFromInteraction: false };
}
