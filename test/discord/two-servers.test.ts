import { describe, expect, it } from "vitest";
import { DAY, MINUTE } from "../../src/rounds/calendar.ts";
import { findComponent } from "../../src/sandbox/components.ts";
import {
  giveUp,
  guessTiles,
  openBoard,
  puzzleOf,
  run,
  shownText,
  solve,
  wrongTiles,
} from "../support/playing.ts";
import { startRig } from "../support/rig.ts";

async function setUp() {
  const rig = await startRig();
  const here = rig.ann;
  const there = rig.addServer().join("Ann", { id: here.member.id });
  const { db } = rig.services;
  const totals = () =>
    db.all(
      "SELECT points, played, milliseconds FROM totals WHERE player = ? AND period = '2027-03-10'",
      here.member.id,
    );
  return { rig, db, here, there, totals };
}

describe("a member of two servers", () => {
  it("cannot give up a daily in one to learn its answers for the other", async () => {
    const { here, there, totals } = await setUp();
    await giveUp(here, await openBoard(here, "connections"));
    const board = await openBoard(there, "connections");
    expect(shownText(board)).toContain("another server");
    expect(findComponent(board, "Give up")).toBeUndefined();
    expect(totals().map(({ points }) => points)).toEqual([0, 0]);
  });

  it("gets one score and one time in both", async () => {
    const { rig, db, here, there, totals } = await setUp();
    const board = await openBoard(here, "sunday");
    rig.pass(5 * MINUTE);
    await solve(db, here, board);
    rig.pass(60 * MINUTE);
    expect(shownText(await run(there, "leaderboard"))).not.toContain("Ann");
    await openBoard(there, "sunday");
    expect(totals()).toEqual(Array(2).fill({ points: 100, played: 1, milliseconds: 5 * MINUTE }));
  });

  it("has one allowance of mistakes for two open boards", async () => {
    const { db, here, there, totals } = await setUp();
    const puzzle = puzzleOf(db, await openBoard(here, "connections"));
    for (const [nth, actor] of [there, here, there, here].entries()) {
      await guessTiles(actor, await openBoard(actor, "connections"), wrongTiles(puzzle, nth));
    }
    expect(totals()).toMatchObject(Array(2).fill({ points: 0, played: 1 }));
  });

  it("is given up for once in each when time runs out in both", async () => {
    const { rig, db, here, there, totals } = await setUp();
    const board = await openBoard(here, "connections");
    await openBoard(there, "connections");
    await guessTiles(here, board, puzzleOf(db, board).groups[0].words);
    rig.pass(DAY);
    await rig.tick();
    expect(totals()).toMatchObject(Array(2).fill({ played: 1 }));
    expect(db.column("SELECT count(*) FROM moves")).toEqual([4]);
  });
});
