import { once } from "node:events";
import { Client, Events, GatewayIntentBits, MessageFlags } from "discord.js";
import { onTestFinished } from "vitest";
import { startStandIn } from "../../src/sandbox/stand-in.ts";

export const V2 = MessageFlags.IsComponentsV2;
export const text = (content) => ({ type: 10, content });
export const button = (custom_id, more = {}) => ({ type: 2, style: 1, label: "Go", custom_id, ...more });
export const row = (...components) => ({ type: 1, components });
export const gallery = (name) => ({ type: 12, items: [{ media: { url: `attachment://${name}` } }] });
export const field = (custom_id, more = {}) => ({
  type: 18,
  label: `Field ${custom_id}`.slice(0, 45),
  component: { type: 4, style: 1, custom_id, ...more },
});
export const option = (type, name, more = {}) => ({ type, name, description: name, ...more });
export const command = (name, more = {}) => ({ name, description: name, ...more });

/** A stand-in with one member in one channel, and no bot yet. */
export async function startWorld(options = {}) {
  const standIn = await startStandIn({ deadlineMs: 30_000, ...options });
  onTestFinished(() => standIn.close());
  const { world } = standIn;
  const guild = world.addGuild();
  const channel = world.addChannel(guild);
  const member = world.addMember(guild, { name: "Player One", nick: "One" });
  async function call(method, path, body?) {
    const headers = { authorization: `Bot ${standIn.token}`, "content-type": "application/json" };
    const response = await fetch(`${standIn.apiUrl}/v10${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }
  const post = (body) => call("POST", `/channels/${channel.id}/messages`, body);
  return { standIn, world, guild, channel, member, player: standIn.as(member, channel), call, post };
}

export function makeClient(standIn, options = {}) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { api: standIn.apiUrl },
    ...options,
  });
  onTestFinished(() => client.destroy());
  return client;
}

export async function logIn(standIn, options = {}) {
  const client = makeClient(standIn, options);
  await Promise.all([once(client, Events.ClientReady), client.login(standIn.token)]);
  return client;
}

/** The same, with discord.js logged in. `receive` gives the bot's side of a member's action, and the member's. */
export async function startBot(options = {}, commands = [command("go")]) {
  const rig = await startWorld(options);
  const client = await logIn(rig.standIn);
  await client.application.commands.set(commands);
  async function receive(reply) {
    reply.catch(() => {});
    const [interaction] = await once(client, Events.InteractionCreate);
    return [interaction, reply];
  }
  return { ...rig, client, receive, botChannel: client.channels.cache.get(rig.channel.id) };
}
