import { describe, expect, it } from "vitest";
import { saveMember } from "../../src/db/guilds.ts";
import { addToTotals } from "../../src/db/totals.ts";
import { flatten, textOf } from "../../src/sandbox/components.ts";
import {
  giveUp,
  guessTiles,
  openBoard,
  press,
  puzzleOf,
  run,
  shownText,
  solve,
  wrongTiles,
} from "../support/playing.ts";
import { scriptedWorkshop, startRig } from "../support/rig.ts";

const solveDaily = async (rig, actor, game = "connections") =>
  solve(rig.services.db, actor, await openBoard(actor, game));
const rowsOf = (message) =>
  shownText(message)
    .split("\n")
    .filter((line) => /^(`|🤖)/.test(line));

describe("/leaderboard", () => {
  it("field cases 27 and 30: shares a rank between equals, quickest first, and names a member who left", async () => {
    const rig = await startRig();
    const slow = await openBoard(rig.ann, "connections");
    rig.pass(60_000);
    await solveDaily(rig, rig.bob);
    await solve(rig.services.db, rig.ann, slow);
    const board = await openBoard(rig.admin, "connections");
    await solve(
      rig.services.db,
      rig.admin,
      await guessTiles(rig.admin, board, wrongTiles(puzzleOf(rig.services.db, board))),
    );
    rig.world.removeMember(rig.guild, rig.bob.member);

    expect(rowsOf(await run(rig.ann, "leaderboard")).map((row) => row.split(" · ")[0])).toEqual([
      "` 1` Bob",
      "` 1` Ann (you)",
      "` 3` Admin",
      "🤖 Wordspar (hard) (model)",
    ]);
  });

  it("keeps games, periods and servers apart", async () => {
    const rig = await startRig({ at: "2027-02-28T12:00Z" });
    for (const day of ["02-28", "03-07", "03-08", "03-09"]) {
      await rig.tick(`2027-${day}T12:00Z`);
      await solveDaily(rig, rig.ann);
    }
    await solveDaily(rig, rig.ann, "sunday");
    const pointsIn = async (options) => rowsOf(await run(rig.ann, "leaderboard", options))[0].split(" · ")[1];
    const periods = ["today", "week", "season", "all"];
    expect(await Promise.all(periods.map((period) => pointsIn({ period })))).toEqual([
      "200",
      "300",
      "400",
      "500",
    ]);
    expect(await pointsIn({ period: "all", game: "sunday" })).toBe("100");
    expect(shownText(await run(rig.ann, "leaderboard"))).toContain("Last season: 🥇 Ann 100");
    expect(rowsOf(await run(rig.addServer().admin, "leaderboard"))).toEqual([]);
  });

  it("field case 29: pages 500 players, and shows the caller's row on each page", async () => {
    const rig = await startRig();
    await giveUp(rig.ann, await openBoard(rig.ann, "connections"));
    const { db } = rig.services;
    db.transact(() => {
      for (let points = 101; points <= 600; points++) {
        const member = { guildId: rig.guild.id, userId: String(points), name: `Player ${points}` };
        const tally = { points, played: 6, won: 1, drawn: 0, assisted: 0, milliseconds: 1 };
        saveMember(db, member);
        addToTotals(db, {
          ...member,
          ...tally,
          player: member.userId,
          board: "daily",
          period: "all",
          game: "sunday",
        });
      }
    });
    const first = await run(rig.ann, "leaderboard", { period: "all" });
    const second = await press(rig.ann, first, "Next page (2 of 51)");
    expect([rowsOf(first)[0], rowsOf(second)[0]]).toEqual([
      expect.stringContaining("` 1` Player 600"),
      expect.stringContaining("`11` Player 590"),
    ]);
    for (const page of [first, second]) expect(rowsOf(page).at(-1)).toContain("`501` Ann (you)");
  });

  it("field case 25: shows a nickname as text, and pings nobody", async () => {
    const rig = await startRig();
    rig.ann.member.nick = "@everyone **[a](http://b.c)**";
    const shared = await press(rig.ann, await solveDaily(rig, rig.ann), "Share");
    for (const message of [shared, await run(rig.bob, "leaderboard"), await run(rig.ann, "stats")]) {
      expect(textOf(message)).toContain("@\u200beveryone \\*\\*\\[a\\](http\\://b.c)\\*\\*");
      expect(message.pinged).toEqual({ everyone: false, users: [], roles: [] });
    }
  });

  it("breaks a streak on a day that was missed", async () => {
    const rig = await startRig();
    const streaks = async () =>
      /Your streak: (\d+).*server's: (\d+)/.exec(textOf(await run(rig.ann, "leaderboard"))).slice(1);
    for (const [day, actor] of [
      [10, rig.ann],
      [11, rig.bob],
      [12, rig.ann],
    ]) {
      await rig.tick(`2027-03-${day}T12:00Z`);
      await solveDaily(rig, actor);
    }
    await rig.tick("2027-03-13T12:00Z");
    expect(await streaks()).toEqual(["1", "3"]);
    await rig.tick("2027-03-14T12:00Z");
    expect(await streaks()).toEqual(["0", "0"]);
  });
});

describe("/stats", () => {
  it("compares only puzzles that both played, with sample sizes, and keeps each opponent apart", async () => {
    const rig = await startRig({ workshop: scriptedWorkshop(() => 2) });
    await solveDaily(rig, rig.ann);
    await giveUp(rig.bob, await openBoard(rig.bob, "connections"));
    await solve(rig.services.db, rig.ann, await openBoard(rig.ann, "connections", { mode: "practice" }));
    const challenge = await run(rig.ann, "challenge-ai", { game: "sunday", opponent: "easy" });
    const { mechanism } = puzzleOf(rig.services.db, challenge);
    await solve(rig.services.db, rig.ann, challenge);
    await rig.services.jobs.idle();

    const server = await run(rig.bob, "stats");
    expect(shownText(server)).toContain("People 1 – 1 Wordspar (hard)");
    expect(shownText(server)).toContain("People 1 – 0 Wordspar (easy)");
    expect(shownText(server)).toContain("Connections 50% vs 0% (2 puzzles)");
    expect(shownText(server)).toContain("medium 50% vs 100% (2 groups)");
    expect(shownText(server)).not.toContain("Sunday");
    expect(server.attachments).toHaveLength(1);
    expect(flatten(server.components).find(({ items }) => items).items[0].description).toContain(
      "2027-03-08: 50 to",
    );

    const { message: easy } = await rig.bob.choose(server, ["easy"]);
    expect(shownText(easy)).toContain(`${mechanism} 100% vs 40% (5 questions)`);
    const own = shownText(await run(rig.bob, "stats", { member: rig.ann.member }));
    expect(own).toContain("1 of 1 daily solved");
    expect(own).toContain("Ann 1 – 0 Wordspar (hard)");
  });
});
