import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { makeLogger } from "../../src/cli/log.ts";
import { shardOwns } from "../../src/discord/client.ts";
import { textOf } from "../../src/sandbox/components.ts";
import { fillForm, openBoard, run, shownText } from "../support/playing.ts";
import { startRig } from "../support/rig.ts";

const guess = async (rig, board) => shownText(await fillForm(rig.ann, board, "Answer", { 1: "qqq" }));
const logOf = (rig) => JSON.stringify(rig.logLines);

async function rigWithBoard() {
  const rig = await startRig({ expectErrors: true });
  const board = await openBoard(rig.ann, "sunday");
  await rig.services.jobs.idle();
  return { rig, board };
}

describe("the bot survives", () => {
  it("a dropped gateway, without logging in again", async () => {
    const { rig, board } = await rigWithBoard();
    rig.standIn.gateway.drop();
    await rig.standIn.gateway.disconnected();
    await rig.standIn.gateway.connected();
    expect(await guess(rig, board)).toContain("2 tries left");
    expect(rig.standIn.gateway.identified).toHaveLength(1);
    expect(logOf(rig)).toContain("The gateway dropped");
  });

  it.each([
    { status: 429, retryAfterSeconds: 0.05 },
    { status: 502, times: 2 },
  ])("%o from Discord, in a reply and in a post", async (fault) => {
    const { rig, board } = await rigWithBoard();
    await run(rig.admin, "daily", { games: "sunday" });
    rig.standIn.faults.fail(({ body }) => body?.type === 7, fault);
    rig.standIn.faults.fail(/^POST \/channels/, fault);
    expect(await guess(rig, board)).toContain("2 tries left");
    await rig.tick("2027-03-11T09:00Z");
    expect(rig.posts()).toHaveLength(1);
    expect(logOf(rig)).toContain(`Discord answered ${fault.status}`);
  });

  it("a reply that Discord keeps failing, and keeps the guess and the interaction's token to itself", async () => {
    const { rig, board } = await rigWithBoard();
    const tokens = [];
    rig.standIn.faults.fail(({ body, path }) => body?.type === 7 && tokens.push(path.split("/").at(-2)) > 0, {
      status: 500,
      times: 4,
    });
    expect(await guess(rig, board)).toContain("Your game is safe");
    expect(shownText(await openBoard(rig.ann, "sunday"))).toContain("2 tries left");
    expect(logOf(rig)).toContain("An interaction failed");
    expect(logOf(rig)).not.toContain(tokens[0]);
  });

  it("a locked database, and tells everyone in time", async () => {
    const { rig, board } = await rigWithBoard();
    const intruder = new Sqlite(rig.databasePath).exec("BEGIN IMMEDIATE");
    const answers = await Promise.all(Array.from({ length: 20 }, () => guess(rig, board)));
    expect(answers.filter((answer) => !answer.includes("database is busy"))).toEqual([]);
    expect(textOf(await run(rig.bob, "leaderboard"))).toContain("Leaderboard");
    await rig.tick();
    expect(logOf(rig)).toContain("because the database is locked");
    intruder.close();
    expect(await guess(rig, board)).toContain("2 tries left");
  });

  it("a full disk, and goes on once there is room", async () => {
    const { rig, board } = await rigWithBoard();
    const { db } = rig.services;
    db.all("PRAGMA max_page_count = 1");
    let answer = "";
    for (let tries = 0; tries < 20 && !answer.includes("disk is full"); tries++) {
      answer = textOf(await run(rig.bob, "crossword", { mode: "practice" }));
    }
    expect(answer).toContain("disk is full");
    expect(logOf(rig)).toContain("because the database is full");
    db.all("PRAGMA max_page_count = 1000000");
    expect(await guess(rig, board)).toContain("2 tries left");
  });
});

describe("the log", () => {
  it("holds no token or key, wherever an error quotes one", () => {
    const lines = [];
    const log = makeLogger("info", ["the.bot.token", "sk-the-key"], { write: (line) => lines.push(line) });
    const err = Object.assign(new Error("Incorrect key sk-the-key"), {
      url: "/webhooks/1/interaction-token",
    });
    log.error({ err }, "Bot the.bot.token");
    expect(lines).toEqual([expect.stringContaining("Incorrect key [secret]")]);
    expect(lines[0]).not.toMatch(/sk-the-key|the\.bot\.token|interaction-token/);
  });
});

describe("sharding", () => {
  it("starts by itself past 2,500 servers", async () => {
    const rig = await startRig({ checkSpec: false });
    await rig.stop();
    const servers = Array.from({ length: 2500 }, rig.addServer);
    await rig.start();
    expect(rig.bot.client.ws.shards.size).toBeGreaterThan(1);
    for (const { admin } of servers.slice(0, 4))
      expect(textOf(await run(admin, "help"))).toContain("Wordspar");
  });

  it("lets each of two processes answer and post for its own servers only", async () => {
    const rig = await startRig();
    await rig.stop();
    const servers = Array.from({ length: 4 }, rig.addServer);
    const shards = [0, 1].map((id) => ({ ids: [id], count: 2 }));
    const processes = await Promise.all(shards.map(rig.startProcess));
    for (const { admin } of servers) await run(admin, "daily", { games: "sunday" });

    rig.clock.time = Date.parse("2027-03-11T09:00Z");
    const postCounts = () => servers.map(({ channel }) => rig.posts(channel).length);
    await processes[0].bot.tick();
    expect(postCounts()).toEqual(servers.map(({ guild }) => Number(shardOwns(shards[0], guild.id))));
    expect(new Set(postCounts()).size).toBe(2);
    await processes[1].bot.tick();
    expect(postCounts()).toEqual([1, 1, 1, 1]);
  });
});
