import { MessageFlags } from "discord.js";
import { expect, test } from "vitest";
import { textOf } from "../../src/sandbox/components.ts";
import { checkAgainstSpec } from "../support/openapi.ts";
import { button, command, field, gallery, option, row, startBot, text, V2 } from "./rig.ts";

const { Ephemeral } = MessageFlags;
const picture = (content) => [{ name: "board.png", attachment: Buffer.from(content) }];

test("a command, a button, a modal and a select make a round trip that the spec accepts", async () => {
  const { standIn, player, receive } = await startBot();
  standIn.onRequest(checkAgainstSpec(standIn.violations));
  const [slash, replied] = await receive(player.run("go"));
  expect(slash.member.displayName).toBe("One");
  const components = [text("first"), gallery("board.png"), row(button("open"))];
  const response = await slash.reply({
    flags: V2 | Ephemeral,
    components,
    files: picture("one"),
    withResponse: true,
  });
  const { message } = await replied;
  expect(response.resource.message.id).toBe(message.id);
  expect(await (await fetch(message.attachments[0].url)).text()).toBe("one");

  const [press, opened] = await receive(player.press(message, "Go"));
  await press.showModal({
    custom_id: "form",
    title: "Form",
    components: [field("a"), field("b", { value: "kept" })],
  });
  const [submit, updated] = await receive(player.submit((await opened).modal, { "Field a": "typed" }));
  expect(["a", "b"].map((id) => submit.fields.getTextInputValue(id))).toEqual(["typed", "kept"]);
  const select = { type: 3, custom_id: "pick", options: [{ label: "Ay", value: "a" }] };
  await submit.update({
    components: [text("second"), gallery("board.png"), row(select)],
    files: picture("two"),
  });
  const after = await (await updated).settled();
  expect([textOf(after), after.flags]).toEqual(["second", V2 | Ephemeral]);
  expect(after.attachments.map((each) => String(standIn.bytesOf(each)))).toEqual(["two"]);

  const [choice, deferred] = await receive(player.choose(after, ["Ay"]));
  expect(choice.values).toEqual(["a"]);
  await choice.deferUpdate();
  await choice.editReply({ components: [text("third")], attachments: [] });
  await choice.followUp("aside");
  expect(await (await deferred).settled()).toMatchObject({ id: message.id, attachments: [] });
  expect((await (await deferred).followUp()).content).toBe("aside");
  expect(standIn.violations).toEqual([]);
});

test("options arrive resolved, and what Discord's app would refuse is refused", async () => {
  const options = [
    option(7, "where", { required: true, channel_types: [0] }),
    option(6, "who"),
    option(8, "role"),
    option(11, "file"),
    option(4, "size", { max_value: 7 }),
    option(3, "zone", { autocomplete: true }),
  ];
  const admin = command("admin", {
    default_member_permissions: "32",
    options: [option(1, "set", { options })],
  });
  const { standIn, world, guild, channel, member, player, receive } = await startBot({}, [admin]);
  const manager = standIn.as(world.addMember(guild, { manageServer: true }), channel);
  const role = world.addRole(guild);
  const file = { name: "pack.txt", data: Buffer.from("pack") };
  const [slash] = await receive(
    manager.run("admin set", { where: channel, who: member, role, file, size: 5 }),
  );
  expect(slash.options.getSubcommand()).toBe("set");
  expect(slash.memberPermissions.has("ManageGuild")).toBe(true);
  expect(slash.options.getChannel("where").id).toBe(channel.id);
  expect(slash.options.getMember("who").displayName).toBe("One");
  expect(slash.options.getRole("role").id).toBe(role.id);
  expect(await (await fetch(slash.options.getAttachment("file").url)).text()).toBe("pack");

  const [typing, suggested] = await receive(manager.autocomplete("admin set", "zone", "Ka"));
  await typing.respond([{ name: typing.options.getFocused(), value: "v" }]);
  expect((await suggested).choices).toMatchObject([{ name: "Ka", value: "v" }]);

  await expect(manager.run("admin")).rejects.toThrow("no command");
  await expect(manager.run("admin set")).rejects.toThrow("needs where");
  await expect(manager.run("admin set", { where: channel, size: 8 })).rejects.toThrow("size");
  await expect(
    manager.run("admin set", { where: world.addChannel(guild, { type: "forum" }) }),
  ).rejects.toThrow("forum");
  await expect(player.run("admin set", { where: channel })).rejects.toThrow("may not");
  const [opened] = await receive(player.run("admin set", { where: channel }, { overridePermissions: true }));
  expect(opened.memberPermissions.has("ManageGuild")).toBe(false);
});

test("a late acknowledgement is unknown, and a violation", async () => {
  const { standIn, player, receive } = await startBot({ deadlineMs: 1 });
  const [slash, reply] = await receive(player.run("go"));
  await expect(reply).rejects.toThrow("not acknowledged");
  await expect(slash.reply("late")).rejects.toMatchObject({ status: 404, code: 10062 });
  expect(standIn.violations).toHaveLength(2);
});

test("an interaction takes one acknowledgement, of a type that suits it", async () => {
  const { client, player, receive } = await startBot();
  const callback = ({ id, token }, body) =>
    client.rest.post(`/interactions/${id}/${token}/callback`, { body, auth: false });
  const modal = { custom_id: "form", title: "Form", components: [field("a")] };
  const [slash, opened] = await receive(player.run("go"));
  await expect(slash.webhook.send("early")).rejects.toMatchObject({ code: 10015 });
  for (const body of [
    { type: 6 },
    { type: 7 },
    { type: 8, data: { choices: [] } },
    { type: 5, data: { flags: V2 } },
  ]) {
    await expect(callback(slash, body)).rejects.toMatchObject({ code: 50035 });
  }
  await slash.showModal(modal);
  await expect(callback(slash, { type: 5 })).rejects.toMatchObject({ code: 40060 });
  const [submit] = await receive(player.submit((await opened).modal, { a: "x" }));
  for (const body of [{ type: 9, data: modal }, { type: 6 }]) {
    await expect(callback(submit, body)).rejects.toMatchObject({ code: 50035 });
  }
});

test("a token lasts 15 minutes, and a new press brings a new one", async () => {
  let now = Date.UTC(2027, 0, 2);
  const { player, receive } = await startBot({ now: () => now });
  const [slash, reply] = await receive(player.run("go"));
  expect(slash.createdTimestamp).toBe(now);
  await slash.deferReply({ flags: Ephemeral });
  now += 14 * 60_000;
  await slash.editReply({ flags: V2, components: [row(button("a"))] });
  now += 2 * 60_000;
  await expect(slash.editReply({ components: [text("late")] })).rejects.toMatchObject({ code: 50027 });
  const [press] = await receive(player.press(await (await reply).settled(), "Go"));
  await press.update({ components: [text("fresh")] });
  expect(player.messages().map(textOf)).toEqual(["fresh"]);
});

test("an ephemeral message is its owner's alone, and out of reach of the channel routes", async () => {
  const { standIn, world, guild, channel, player, receive, botChannel } = await startBot();
  const other = standIn.as(world.addMember(guild), channel);
  const [slash] = await receive(player.run("go"));
  await slash.reply({ content: "secret", components: [row(button("a"))], flags: Ephemeral });
  const [message] = player.messages();
  expect(other.messages()).toEqual([]);
  await expect(other.press(message, "Go")).rejects.toThrow("cannot see");
  await expect(botChannel.messages.edit(message.id, "x")).rejects.toMatchObject({ code: 10008 });
  expect((await botChannel.messages.fetch()).size).toBe(0);
  player.dismiss(message);
  expect(player.messages()).toEqual([]);
});

test("a public deferral cannot be made ephemeral afterwards", async () => {
  const { standIn, channel, player, receive } = await startBot();
  const [slash] = await receive(player.run("go"));
  await slash.deferReply();
  await slash.followUp({ content: "oops", flags: Ephemeral });
  expect(standIn.messages.in(channel)).toMatchObject([{ content: "oops", flags: 0 }]);
  await slash.deleteReply();
  await expect(slash.fetchReply()).rejects.toMatchObject({ code: 10008 });
});

test("a button on an old snapshot can be pressed many times at once", async () => {
  const { standIn, client, player, post } = await startBot();
  await post({ components: [row(button("old"))] });
  const [snapshot] = player.messages();
  let presses = 0;
  client.on("interactionCreate", (press) => press.update({ content: `${++presses}`, components: [] }));
  await player.press(snapshot, "Go");
  const replies = await Promise.all(Array.from({ length: 20 }, () => player.press(snapshot, "Go")));
  expect(new Set(replies.map(({ message }) => message.content)).size).toBe(20);
  expect(standIn.violations).toEqual([]);
});
