import { expect, onTestFinished, test, vi } from "vitest";
import { parseCommands } from "../../src/sandbox/checks/commands.ts";
import { parseModal } from "../../src/sandbox/checks/components.ts";
import { checkAgainstSpec } from "../support/openapi.ts";
import { sharedData } from "../support/shared-data.ts";
import { button, command, field, gallery, option, row, startBot, startWorld, text, V2 } from "./rig.ts";

const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`));
const long = (length) => "x".repeat(length);
const select = (count) => ({
  type: 3,
  custom_id: "s",
  options: many(count, (value) => ({ label: value, value })),
});
const v2 = (...components) => ({ flags: V2, components });

test.each([
  ["content", 2000, (n) => ({ content: long(n) })],
  ["a nonce", 25, (n) => ({ content: "x", nonce: long(n) })],
  ["a custom id", 100, (n) => v2(row(button(long(n))))],
  ["a label", 80, (n) => v2(row(button("a", { label: long(n) })))],
  ["buttons in a row", 5, (n) => v2(row(...many(n, button)))],
  ["options", 25, (n) => v2(row(select(n)))],
  ["components", 40, (n) => v2({ type: 17, components: many(n - 1, text) })],
  ["text in all", 4000, (n) => v2(text(long(2000)), text(long(n - 2000)))],
  ["legacy rows", 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
  ["embed text", 6000, (n) => ({ embeds: [{ description: long(3000) }, { description: long(n - 3000) }] })],
])("the limit on %s is %i", async (_, limit, make) => {
  const { standIn, post } = await startWorld();
  expect((await post(make(limit))).status).toBe(200);
  expect(await post(make(limit + 1))).toMatchObject({ status: 400, body: { code: 50035 } });
  expect(standIn.violations).toHaveLength(1);
});

test.each([
  ["used twice", v2(row(button("a"), button("a")))],
  ["cannot be used with", { ...v2(text("a")), content: "b" }],
  ["need the IS_COMPONENTS_V2", { components: [text("a")] }],
  ["link button", v2(row(button("a", { style: 5, url: "https://example.com" })))],
  ["alone in its row", v2(row(button("a"), select(1)))],
  ["empty message", {}],
  ["Unrecognized key", { content: "a", colour: 1 }],
  ["can be ephemeral", { content: "a", flags: 64 }],
  ["list of ids", { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } }],
  ["not among the attachments", v2(gallery("gone.png"))],
  ["Invalid emoji", v2(row(button("a", { emoji: { name: "star" } })))],
])("a message is refused: %s", async (reason, body) => {
  const { standIn, post } = await startWorld();
  expect((await post(body)).status).toBe(400);
  expect(standIn.violations).toEqual([expect.stringContaining(reason)]);
});

test("modals and commands keep the rules that the spec leaves out", () => {
  const modal = (components) => () => parseModal({ custom_id: "m", title: "M", components });
  expect(modal(many(5, field))).not.toThrow();
  expect(modal(many(6, field))).toThrow("50035");
  expect(modal([{ type: 18, label: "L", component: { ...select(1), disabled: true } }])).toThrow("disabled");
  expect(() => parseCommands([command("A b")])).toThrow("valid name");
  expect(() => parseCommands(many(101, command))).toThrow("30032");
  const options = [option(3, "a"), option(3, "b", { required: true })];
  expect(() => parseCommands([command("a", { options })])).toThrow("come first");
});

test("the bot's permissions reach discord.js and are enforced", async () => {
  const { standIn, world, channel, client, botChannel } = await startBot();
  const updated = new Promise((resolve) => client.once("channelUpdate", resolve));
  world.setBotPermissions(channel, { deny: ["AttachFiles", "ReadMessageHistory"] });
  await updated;
  expect(botChannel.permissionsFor(client.user).missing(["SendMessages", "AttachFiles"])).toEqual([
    "AttachFiles",
  ]);
  await botChannel.send("plain");
  await expect(botChannel.send({ files: [Buffer.from("x")] })).rejects.toMatchObject({ code: 50013 });
  expect((await botChannel.messages.fetch()).size).toBe(0);
  world.setBotPermissions(channel, { deny: ["ViewChannel"] });
  await expect(botChannel.send("plain")).rejects.toMatchObject({ code: 50001 });
  world.deleteChannel(channel);
  await expect(botChannel.send("plain")).rejects.toMatchObject({ code: 10003 });
  expect(standIn.violations).toEqual([]);
});

test("a lost answer posts twice, unless a nonce that has not expired stops it", async () => {
  let now = Date.UTC(2027, 0, 2);
  const { standIn, player, botChannel } = await startBot({ now: () => now });
  const guarded = { content: "guarded", nonce: "n", enforceNonce: true };
  for (const message of ["bare", guarded]) {
    standIn.faults.fail(/^POST \/channels/, { status: 502, after: true });
    await botChannel.send(message);
  }
  expect(player.messages().map(({ content }) => content)).toEqual(["bare", "bare", "guarded"]);
  now += 3_600_000;
  await botChannel.send(guarded);
  expect(player.messages()).toHaveLength(4);
});

test("a held request waits for its release", async () => {
  const { standIn, player, post } = await startWorld();
  const { arrived, release } = standIn.faults.hold(/^POST/);
  const posted = post({ content: "held" });
  await arrived;
  expect(player.messages()).toEqual([]);
  release();
  expect((await standIn.waitForMessage(({ content }) => content === "held")).id).toBe((await posted).body.id);
});

test("a message records whom it pinged", async () => {
  const { world, guild, channel, member, player, post } = await startWorld();
  const role = world.addRole(guild);
  const content = `@everyone <@${member.id}> <@&${role.id}>`;
  await post({ content });
  await post({ content, allowed_mentions: { parse: [] } });
  world.setBotPermissions(channel, { deny: ["MentionEveryone"] });
  await post({ content });
  expect(player.messages().map(({ pinged }) => pinged)).toEqual([
    { everyone: true, users: [member.id], roles: [role.id] },
    { everyone: false, users: [], roles: [] },
    { everyone: false, users: [member.id], roles: [] },
  ]);
});

test("the 51st request in a second is rate limited", async () => {
  const { call } = await startWorld();
  const stopped = vi.spyOn(performance, "now").mockReturnValue(1000);
  onTestFinished(() => stopped.mockRestore());
  const answers = await Promise.all(many(51, () => call("GET", "/users/@me")));
  expect(answers.filter(({ status }) => status !== 200)).toMatchObject([
    { status: 429, body: { global: true, retry_after: 1 } },
  ]);
});

test.skipIf(!sharedData("discord-openapi.json"))("the spec's listener reports a bad body", async () => {
  const { standIn, post } = await startWorld();
  const problems = [];
  standIn.onRequest(checkAgainstSpec(problems));
  await post(v2(row(button("a"))));
  await post(v2(row(button(long(101)))));
  expect(problems).toEqual([expect.stringContaining("against the spec")]);
});
