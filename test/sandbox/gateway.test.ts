import { once } from "node:events";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { logIn, makeClient, startBot, startWorld } from "./rig.ts";

test.each([
  [4004, { token: "wrong" }, 0],
  [4010, { shard: [1, 1] }, 0],
  [4011, {}, 2500],
  [4014, { intents: 1 << 15 }, 0],
])("a bad IDENTIFY closes with %i", async (code, change, moreGuilds) => {
  const { standIn, world } = await startWorld();
  for (let count = 0; count < moreGuilds; count++) world.addGuild();
  const socket = new WebSocket(`${standIn.origin}/gateway`);
  await once(socket, "open");
  socket.send(JSON.stringify({ op: 2, d: { token: standIn.token, intents: 1, ...change } }));
  expect((await once(socket, "close"))[0]).toBe(code);
});

test("discord.js is told that a token is bad", async () => {
  const { standIn } = await startWorld();
  await expect(makeClient(standIn).login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });
});

test("shards split the guilds", async () => {
  const { standIn, world, call } = await startWorld();
  for (let count = 1; count < 1002; count++) world.addGuild();
  expect((await call("GET", "/gateway/bot")).body.shards).toBe(2);
  const clients = await Promise.all(
    [0, 1].map((shard) => logIn(standIn, { shards: [shard], shardCount: 2 })),
  );
  await standIn.gateway.connected();
  expect(clients.map(({ guilds }) => guilds.cache.size)).toEqual([501, 501]);
});

test("a dropped client resumes and gets what it missed", async () => {
  const { standIn, client, player } = await startBot();
  client.on("interactionCreate", (slash) => slash.reply("here"));
  standIn.gateway.drop();
  expect((await player.run("go")).message.content).toBe("here");
  expect(standIn.gateway.identified).toEqual([{ intents: 1, shard: [0, 1] }]);
});

test("an outage differs from a removal", async () => {
  const { world, guild, client } = await startBot();
  const events = ["guildUnavailable", "guildAvailable", "guildDelete"].map((name) => once(client, name));
  world.removeGuild(guild, { unavailable: true });
  world.restoreGuild(guild);
  world.removeGuild(guild);
  expect((await Promise.all(events)).map(([{ id }]) => id)).toEqual([guild.id, guild.id, guild.id]);
});
