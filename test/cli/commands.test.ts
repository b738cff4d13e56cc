import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { GAME_NAMES, gameNamed } from "../../src/game/registry.ts";
import { rightMoves } from "../support/playing.ts";
import { temporaryFolder } from "../support/temporary.ts";
import { MAIN, wordspar } from "../support/wordspar-process.ts";

function setUp() {
  const cwd = temporaryFolder();
  return {
    cwd,
    run: (line, input = "") => wordspar(line.split(" "), { cwd, input }).ended,
    write: (name, text) => writeFileSync(join(cwd, name), text),
  };
}

describe.each(GAME_NAMES)("with %s", (game) => {
  it("generate gives the same pack for a seed, which check reads back and play can finish", async () => {
    const { run, write } = setUp();
    const [{ stdout: pack }, { stdout: longer }] = await Promise.all(
      [2, 3].map((count) => run(`generate ${game} --count ${count} --seed é --json`)),
    );
    expect(longer.startsWith(pack)).toBe(true);
    write("pack.jsonl", pack);
    const parse = (lines) =>
      lines
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    expect(parse((await run("check pack.jsonl --json")).stdout)).toEqual(parse(pack));

    const moves = ["?", ...rightMoves(parse(pack)[0])].map((move) => move.replaceAll("\n", " | "));
    const { code, stdout } = await run(`play ${game} pack.jsonl`, moves.join("\n"));
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/You scored 100\.[\s\S]*Wordspar \(hard\) scored/),
    ]);
  });
});

describe("wordspar", () => {
  it("lists its commands with --help", async () => {
    const { stdout } = await setUp().run("--help");
    for (const command of ["start", "play", "generate", "check", "eval", "backup"])
      expect(stdout).toContain(command);
  });

  it("prints a crossword's grid and its numbered clues with lengths, or an .ipuz that it can read", async () => {
    const { run, write } = setUp();
    expect((await run("generate crossword --topic music")).stdout).toMatch(
      /Across\n1A .* \(\d\)[\s\S]*Answers/,
    );
    write("mini.ipuz", (await run("generate crossword --ipuz")).stdout);
    expect((await run("check mini.ipuz")).stdout).toContain("1 Crossword");
  });

  it("writes the format that --out names", async () => {
    const { cwd, run } = setUp();
    expect((await run("generate crossword --out mini.ipuz")).stderr).toBe("Wrote 1 puzzle to mini.ipuz.\n");
    expect(JSON.parse(readFileSync(join(cwd, "mini.ipuz"), "utf8"))).toHaveProperty("dimensions");
  });

  it("names each puzzle of a file in play, where /help is free and /quit leaves", async () => {
    const { run, write } = setUp();
    const puzzle = { ...gameNamed("sunday").example.puzzle, title: "Warm-up", author: "The club" };
    write("pack.json", JSON.stringify([puzzle, puzzle]));
    const { stdout } = await run("play sunday pack.json", "/help\n/quit\ngive up\n");
    expect(stdout).toMatch(/Puzzle 1 of 2 · Warm-up · by The club.*"\/quit" leaves.*Left unfinished/s);
    expect(stdout).not.toMatch(/not that one|You scored/);
  });

  it("stops generating when its reader has gone", async () => {
    const { child, printed, ended } = wordspar("generate sunday --count 100000".split(" "), setUp());
    await printed(/Sunday/);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, stderr: "" });
  });

  it("finishes an evaluation and its report when both readers have gone", async () => {
    const { cwd, write } = setUp();
    write("pack.json", JSON.stringify(gameNamed("sunday").example.puzzle));
    const args = "eval sunday pack.json --report report.html".split(" ");
    const { child, ended } = wordspar(args, { cwd, env: { XDG_CACHE_HOME: cwd } });
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    expect([(await ended).code, existsSync(join(cwd, "report.html"))]).toEqual([0, true]);
  });

  it.skipIf(!existsSync("/dev/full"))("fails when the disk under its output is full", () => {
    const full = openSync("/dev/full", "w");
    const { status, stderr } = spawnSync(process.execPath, [MAIN, "generate", "sunday"], {
      stdio: ["ignore", full, "pipe"],
    });
    closeSync(full);
    expect([status, String(stderr)]).toEqual([1, expect.stringContaining("no space left")]);
  });

  it.skipIf(!existsSync("/dev/zero"))("refuses an endless stream at the limit of size", async () => {
    expect((await setUp().run("check /dev/zero")).stderr).toContain("limit of 1 MiB");
  });

  it("keeps a file's control codes out of the terminal", async () => {
    const { run, write } = setUp();
    write("pack.json", JSON.stringify({ ...gameNamed("sunday").example.puzzle, rule: "Clear\u001b[2J it" }));
    expect((await run("play sunday pack.json")).stdout).not.toContain("\u001b");
  });

  it.each([
    ["check missing.json", "missing.json cannot be read: no such file"],
    ["check empty.json", /Puzzle 1.*answer/i],
    ["play crossword sunday.json", "holds no crossword puzzle, only sunday"],
    ["play sunday sunday.json --seed 1", "--seed is for a fresh puzzle"],
    ["generate sunday --out pack.csv", "JSON Lines"],
    ["generate crossword --json --ipuz", "either"],
    ["generate crossword --topic ", "needs a word"],
    ["generate chess", "Allowed choices"],
    ["generate sunday --count 0", "whole number"],
    ["generate sunday --topic cats", "takes no --topic"],
    ["generate crossword --topic zzqqxx", "zzqqxx"],
    ["health", "does not exist"],
  ])("%s exits 1 with the cause", async (line, cause) => {
    const { run, write } = setUp();
    write("sunday.json", JSON.stringify(gameNamed("sunday").example.puzzle));
    write(
      "empty.json",
      JSON.stringify({ game: "sunday", rule: "Any", questions: [{ question: "Q", answers: [""] }] }),
    );
    expect(await run(line)).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(cause) });
  });
});
