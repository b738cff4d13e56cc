import { describe, expect, it } from "vitest";
import { textOf } from "../../src/sandbox/components.ts";
import { press, run, shownText } from "../support/playing.ts";
import { startRig } from "../support/rig.ts";

describe("/daily", () => {
  it("shows the next post's time, and posts now, pauses and resumes", async () => {
    const rig = await startRig();
    const panel = await run(rig.admin, "daily", { time: "6:30 pm", zone: "Europe/Berlin" });
    expect(textOf(panel)).toContain(`<t:${Date.parse("2027-03-10T17:30Z") / 1000}:f>`);
    expect(textOf(await press(rig.admin, panel, "Post now"))).toContain("Posted.");
    expect(textOf(await press(rig.admin, panel, "Post now"))).toContain("already gone out");
    await rig.tick("2027-03-10T17:30Z");

    const paused = await press(rig.admin, panel, "Pause");
    await rig.tick("2027-03-11T18:00Z");
    await press(rig.admin, paused, "Resume");
    await rig.tick();
    expect(rig.posts()).toHaveLength(1);
    await rig.tick("2027-03-12T17:30Z");
    expect(rig.posts()).toHaveLength(2);
  });

  it.each(["09:00", "18:00"])(
    "field case 23: retries a refused Post now, with the usual time at %s",
    async (time) => {
      const rig = await startRig();
      rig.world.setBotPermissions(rig.channel, { deny: ["SendMessages"] });
      expect(textOf(await press(rig.admin, await run(rig.admin, "daily", { time }), "Post now"))).toContain(
        "The post failed",
      );
      rig.world.setBotPermissions(rig.channel, {});
      await rig.tick("2027-03-10T12:01Z");
      expect(rig.posts()).toHaveLength(1);
      await rig.tick("2027-03-10T18:00Z");
      expect(rig.posts()).toHaveLength(1);
    },
  );

  it("field case 22: names each permission that the channel lacks", async () => {
    const rig = await startRig();
    const channel = rig.world.addChannel(rig.guild, {});
    rig.world.setBotPermissions(channel, { deny: ["SendMessages", "AttachFiles", "ReadMessageHistory"] });
    const panel = await run(rig.admin, "daily", { channel });
    expect(shownText(panel)).toContain("permissions: Send Messages, Attach Files, Read Message History.");
  });

  it("needs Manage Server, in the command and again in its buttons", async () => {
    const rig = await startRig();
    const { message } = await rig.ann.run("daily", { time: "10:00" }, { overridePermissions: true });
    expect(textOf(message)).toContain("Manage Server");

    const panel = await run(rig.admin, "daily", { time: "10:00" });
    rig.admin.member.roles = [];
    for (const label of ["Post now", "Pause"])
      expect(textOf(await press(rig.admin, panel, label))).toContain("Manage Server");
    expect(rig.posts()).toEqual([]);
  });

  it.each([
    [{ time: "25:00" }, "not a time of day"],
    [{ zone: "IST" }, "not a time zone"],
  ])("refuses %o and changes nothing", async (options, cause) => {
    const rig = await startRig();
    expect(textOf(await run(rig.admin, "daily", options))).toContain(cause);
    expect(textOf(await run(rig.admin, "daily"))).toContain("Nothing is posted here yet");
  });

  it("asks for a channel when it is run in a thread", async () => {
    const rig = await startRig();
    const thread = rig.world.addChannel(rig.guild, { type: "thread", parent: rig.channel });
    const answer = await run(rig.standIn.as(rig.admin.member, thread), "daily", { time: "10:00" });
    expect(textOf(answer)).toContain("needs a text or announcement channel");
  });

  it("suggests zones", async () => {
    const rig = await startRig();
    const { choices } = await rig.admin.autocomplete("daily", "zone", "kathm");
    expect(choices.map(({ value }) => value)).toEqual(["Asia/Kathmandu"]);
  });
});
