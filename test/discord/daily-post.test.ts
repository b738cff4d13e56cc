import { describe, expect, it } from "vitest";
import { HOUR, MINUTE } from "../../src/rounds/calendar.ts";
import { textOf } from "../../src/sandbox/components.ts";
import {
  guessTiles,
  openBoard,
  playButtons,
  press,
  puzzleOf,
  run,
  shownText,
  solve,
  wrongTiles,
} from "../support/playing.ts";
import { startRig } from "../support/rig.ts";

const CHANNEL_POST = /^POST \/channels/;
const dayOf = (post) => /Wordspar for \w+,? (.*)/.exec(textOf(post))[1];

/** It is noon UTC on 10 March, so the first post is on the 11th. */
async function scheduledRig(options = {}, rigOptions = {}) {
  const rig = await startRig(rigOptions);
  await run(rig.admin, "daily", { time: "09:00", games: "connections", ...options });
  return rig;
}

async function solveDaily(rig, actor, post = rig.posts().at(-1)) {
  return solve(rig.services.db, actor, await press(actor, post, "Play"));
}

describe("the schedule", () => {
  it("posts nothing until an admin asks, and then once a day at its time", async () => {
    const rig = await startRig();
    await rig.tick("2027-03-11T10:00Z");
    await run(rig.admin, "daily", { time: "9am" });
    for (const time of ["11T10:01", "12T08:59"]) await rig.tick(`2027-03-${time}Z`);
    expect(rig.posts()).toEqual([]);
    for (const time of ["12T09:00", "12T09:01", "12T23:59"]) await rig.tick(`2027-03-${time}Z`);
    expect(rig.posts().map(dayOf)).toEqual(["12 March"]);
    expect(playButtons(rig.posts()[0])).toHaveLength(3);
  });

  it.each([
    ["America/New_York", "09:00", ["2027-03-13T14:00Z", "2027-03-14T13:00Z", "2027-03-15T13:00Z"]],
    ["America/New_York", "02:30", ["2027-03-13T07:30Z", "2027-03-14T07:30Z", "2027-03-15T06:30Z"]],
    ["America/New_York", "01:30", ["2027-11-06T05:30Z", "2027-11-07T05:30Z", "2027-11-08T06:30Z"]],
    ["America/Santiago", "00:00", ["2027-09-04T04:00Z", "2027-09-05T04:00Z", "2027-09-06T03:00Z"]],
    ["Asia/Kathmandu", "09:00", ["2027-03-13T03:15Z", "2027-03-14T03:15Z"]],
    ["Pacific/Kiritimati", "09:00", ["2027-03-12T19:00Z", "2027-03-13T19:00Z"]],
  ])("field case 16: keeps %s %s through changes of the clocks", async (zone, time, instants) => {
    const expected = instants.map(Date.parse);
    const rig = await scheduledRig({ zone, time }, { at: new Date(expected[0] - HOUR).toISOString() });
    while (rig.clock.time < expected.at(-1) + 2 * HOUR) {
      rig.pass(15 * MINUTE);
      await rig.tick();
    }
    expect(rig.posts().map(({ timestamp }) => Date.parse(timestamp))).toEqual(expected);
  });

  it("neither repeats nor drops a day when the time or zone changes", async () => {
    const rig = await scheduledRig();
    await rig.tick("2027-03-11T09:00Z");
    await run(rig.admin, "daily", { time: "18:00" });
    await rig.tick("2027-03-11T18:00Z");
    await run(rig.admin, "daily", { zone: "honolulu" });
    await rig.tick("2027-03-12T04:00Z");
    await rig.tick("2027-03-12T20:00Z");
    expect(rig.posts().map(dayOf)).toEqual(["11 March"]);
    await run(rig.admin, "daily", { time: "08:00" });
    await rig.tick();
    expect(rig.posts().map(dayOf)).toEqual(["11 March", "12 March"]);
  });

  it("field cases 14 and 15: after three days offline closes old rounds, posts only today's and keeps streaks", async () => {
    const rig = await scheduledRig();
    await rig.tick("2027-03-11T09:00Z");
    await solveDaily(rig, rig.ann);
    const left = await press(rig.bob, rig.posts()[0], "Play");
    await rig.tick("2027-03-15T10:00Z");
    expect(rig.posts().map(dayOf)).toEqual(["11 March", "15 March"]);
    expect(textOf(await press(rig.admin, rig.posts()[0], "Play"))).toContain("has closed");
    expect(textOf(await press(rig.bob, left, "Shuffle"))).toContain("This round is over");
    await solveDaily(rig, rig.ann);
    expect(shownText(await run(rig.ann, "leaderboard"))).toContain(
      "Your streak: 2 days · The server's: 2 days",
    );
  });

  it("field case 17: counts a round begun at 23:58 and finished at 00:03 for its own day", async () => {
    const rig = await scheduledRig({ time: "00:00" });
    await rig.tick("2027-03-11T00:00Z");
    await rig.tick("2027-03-11T23:58Z");
    const [board, dawdler] = [
      await press(rig.ann, rig.posts()[0], "Play"),
      await press(rig.bob, rig.posts()[0], "Play"),
    ];
    await rig.tick("2027-03-12T00:00Z");
    rig.pass(3 * MINUTE);
    await solve(rig.services.db, rig.ann, board);
    expect(shownText(await run(rig.ann, "leaderboard", { period: "today" }))).not.toContain("Ann");
    await solveDaily(rig, rig.ann);
    expect(shownText(await run(rig.ann, "leaderboard"))).toContain("Your streak: 2 days");

    rig.pass(20 * MINUTE);
    const late = await guessTiles(rig.bob, dawdler, puzzleOf(rig.services.db, dawdler).groups[0].words);
    expect(textOf(late)).toContain("Time ran out");
  });

  it("keeps a posted daily open past midnight, until the next post", async () => {
    const rig = await scheduledRig();
    await rig.tick("2027-03-11T09:00Z");
    await rig.tick("2027-03-12T08:00Z");
    expect(shownText(await openBoard(rig.ann, "connections"))).toContain("11 March");
  });
});

describe("a post", () => {
  it("opens with yesterday's recap, its answers behind spoilers, and names a season's winners", async () => {
    const rig = await scheduledRig({}, { at: "2027-03-31T08:00Z" });
    await rig.tick("2027-03-31T09:00Z");
    const board = await press(rig.bob, rig.posts()[0], "Play");
    const puzzle = puzzleOf(rig.services.db, board);
    await solve(rig.services.db, rig.bob, await guessTiles(rig.bob, board, wrongTiles(puzzle)));
    await solveDaily(rig, rig.ann);
    await rig.tick("2027-04-01T09:00Z");

    const shown = shownText(rig.posts()[1]);
    expect(shown).toContain("Winners of the March 2027 season: 🥇 Ann 100 · 🥈 Bob");
    expect(shown).toContain("Top solvers: 🥇 Ann 100 · 🥈 Bob");
    expect(shown).toContain("Running score: People 2 – 0 Wordspar (hard)");
    expect(shown).toContain("Beaten by Ann, Bob");
    expect(shown).toContain(`Commonest wrong guess: ||${wrongTiles(puzzle).sort().join(", ")}||`);
    expect(shown).toContain("Server streak: 1 day");
    for (const { name } of puzzle.groups) {
      expect(shown).toContain(`${name}:`);
      expect(shown.replace(/\|\|.*?\|\|/g, "")).not.toContain(`${name}:`);
    }
  });

  it("counts its players with one edit a tick, and pings its role only once", async () => {
    const rig = await startRig();
    const role = rig.world.addRole(rig.guild, { name: "Puzzlers", mentionable: true });
    await run(rig.admin, "daily", { games: "connections", role });
    await rig.tick("2027-03-11T09:00Z");
    expect(rig.posts()[0].pinged).toEqual({ everyone: false, users: [], roles: [role.id] });

    const edits = [];
    rig.standIn.onRequest(
      ({ method, path, body }) => method === "PATCH" && path.includes("/channels/") && edits.push(body),
    );
    for (const actor of [rig.ann, rig.bob]) await solveDaily(rig, actor);
    for (const _ of [1, 2]) await rig.tick();
    expect(edits.map(({ allowed_mentions }) => allowed_mentions)).toEqual([{ parse: [] }]);
    expect(textOf(rig.posts()[0])).toContain("2 people have played today");
  });

  it.each([1, 60])(
    "field case 13: goes out once when its sender fails before recording it, and is back in %i min",
    async (minutes) => {
      const rig = await scheduledRig({}, { expectErrors: true });
      await rig.tick("2027-03-11T08:59Z");
      const { arrived, release } = rig.standIn.faults.hold(CHANNEL_POST, { after: true });
      const ticking = rig.tick("2027-03-11T09:00Z");
      await arrived;
      rig.services.db.close();
      release();
      await ticking;

      rig.pass(minutes * MINUTE);
      await rig.restart();
      await rig.tick();
      expect(rig.posts()).toHaveLength(1);
      expect(textOf(await run(rig.admin, "daily"))).toContain(rig.posts()[0].id);
    },
  );

  it("field case 13: goes out once from two processes on one database", async () => {
    const rig = await scheduledRig();
    const twin = await rig.startProcess();
    rig.clock.time = Date.parse("2027-03-11T09:00Z");
    await Promise.all([rig.tick(), twin.bot.tick()]);
    expect(rig.posts()).toHaveLength(1);
  });

  it("goes out once when Discord takes it but answers 502", async () => {
    const rig = await scheduledRig();
    rig.standIn.faults.fail(CHANNEL_POST, { status: 502, after: true, times: 4 });
    await rig.tick("2027-03-11T09:00Z");
    await rig.tick("2027-03-11T09:30Z");
    expect(rig.posts()).toHaveLength(1);
  });

  it("field case 23: backs off while it is refused, arrives once it is allowed, and delays no other server", async () => {
    const rig = await scheduledRig();
    const other = rig.addServer();
    await run(other.admin, "daily", { games: "connections" });
    rig.world.setBotPermissions(rig.channel, { deny: ["SendMessages"] });
    await rig.caughtUp();
    const refusals = [];
    rig.standIn.onRequest(
      ({ status }) => status === 403 && refusals.push(new Date(rig.clock.time).getUTCMinutes()),
    );

    for (let minute = 0; minute < 20; minute++)
      await rig.tick(`2027-03-11T09:${String(minute).padStart(2, "0")}Z`);
    expect(refusals).toEqual([0, 1, 3, 7, 15]);
    expect(rig.posts(other.channel).map(({ timestamp }) => Date.parse(timestamp))).toEqual([
      Date.parse("2027-03-11T09:00Z"),
    ]);
    expect(textOf(await run(rig.admin, "daily"))).toContain(
      "failed 5 times: the channel lacks Send Messages",
    );

    rig.world.setBotPermissions(rig.channel, {});
    await rig.tick("2027-03-11T09:31Z");
    expect(rig.posts()).toHaveLength(1);
  });

  it("field case 24: pauses for a deleted channel or a removal, but not for an outage", async () => {
    const rig = await scheduledRig();
    const [deleted, removed] = [rig.addServer(), rig.addServer()];
    for (const { admin } of [deleted, removed]) await run(admin, "daily", { games: "connections" });
    const lobby = rig.standIn.as(deleted.admin.member, rig.world.addChannel(deleted.guild, {}));
    rig.world.deleteChannel(deleted.channel);
    rig.world.removeGuild(removed.guild);
    rig.world.removeGuild(rig.guild, { unavailable: true });
    await rig.caughtUp(lobby);
    for (const guild of [rig.guild, removed.guild]) rig.world.restoreGuild(guild);
    await rig.caughtUp();

    await rig.tick("2027-03-11T09:00Z");
    expect([rig.posts().length, rig.posts(removed.channel).length]).toEqual([1, 0]);
    expect(shownText(await run(lobby, "daily"))).toContain("Paused because its channel was deleted");
    expect(shownText(await run(removed.admin, "daily"))).toContain("Paused because the bot was removed");
  });
});
