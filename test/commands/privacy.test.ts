import { describe, expect, it } from "vitest";
import { DAY } from "../../src/rounds/calendar.ts";
import { textOf } from "../../src/sandbox/components.ts";
import { guessTiles, openBoard, press, puzzleOf, run, shownText, solve } from "../support/playing.ts";
import { startRig } from "../support/rig.ts";

function tablesHolding(db, text) {
  return db
    .column("SELECT name FROM sqlite_schema WHERE type = 'table'")
    .filter((table) => JSON.stringify(db.all(`SELECT * FROM ${table}`)).includes(text));
}

async function playEverything(rig) {
  const { db } = rig.services;
  await press(rig.admin, await run(rig.admin, "daily", { games: "connections" }), "Post now");
  for (const actor of [rig.ann, rig.bob]) await solve(db, actor, await openBoard(actor, "connections"));
  await solve(db, rig.ann, await run(rig.ann, "challenge-ai", { game: "sunday" }));
  const shared = await run(rig.ann, "connections", { mode: "together" });
  await rig.services.jobs.idle();
  return guessTiles(rig.ann, shared, puzzleOf(db, shared).groups[0].words);
}

describe("/privacy", () => {
  it("exports a member's own data and nobody else's", async () => {
    const rig = await startRig();
    await playEverything(rig);
    const answer = await press(rig.ann, await run(rig.ann, "privacy"), "Export my data");
    const exported = rig.standIn.bytesOf(answer.attachments[0]).toString();
    const [server] = JSON.parse(exported).servers;
    expect(answer.visibleTo).toBe(rig.ann.member.id);
    expect(server).toMatchObject({
      name: "Ann",
      daysPlayed: ["2027-03-10"],
      attempts: [{ score: 100 }, { score: 100 }],
    });
    expect(server.movesOnSharedBoards).toHaveLength(1);
    expect(exported).not.toContain(rig.bob.member.id);
  });

  it("deletes every trace of a member, and leaves the others' games whole", async () => {
    const rig = await startRig();
    const shared = await playEverything(rig);
    expect(tablesHolding(rig.services.db, rig.ann.member.id).length).toBeGreaterThan(5);
    await press(
      rig.ann,
      await press(rig.ann, await run(rig.ann, "privacy"), "Delete my data"),
      "Yes, delete it",
    );
    expect(tablesHolding(rig.services.db, rig.ann.member.id)).toEqual([]);
    expect(shownText(await run(rig.bob, "stats"))).toContain("People 1 – 0");
    expect(shownText(await press(rig.bob, shared, "Shuffle"))).toContain("A former member found");
  });

  it.each(["running", "off"])(
    "deletes a server's data 30 days after a removal that came while the bot was %s",
    async (state) => {
      const rig = await startRig();
      await playEverything(rig);
      const other = rig.addServer();
      await solve(rig.services.db, other.admin, await openBoard(other.admin, "connections"));
      if (state === "off") await rig.stop();
      rig.world.removeGuild(rig.guild);
      if (state === "off") await rig.start();
      await rig.caughtUp(other.admin);

      rig.pass(30 * DAY - 1);
      await rig.tick();
      expect(tablesHolding(rig.services.db, rig.guild.id)).toContain("attempts");
      rig.pass(1);
      await rig.tick();
      expect(tablesHolding(rig.services.db, rig.guild.id)).toEqual([]);
      expect(textOf(await run(other.admin, "leaderboard", { period: "all" }))).toContain("Admin");
    },
  );

  it("keeps the data of a server that adds the bot again in time", async () => {
    const rig = await startRig();
    await playEverything(rig);
    rig.world.removeGuild(rig.guild);
    rig.world.restoreGuild(rig.guild);
    await rig.caughtUp();
    rig.pass(31 * DAY);
    await rig.tick();
    expect(textOf(await run(rig.bob, "leaderboard", { period: "all" }))).toContain("Ann");
  });
});
