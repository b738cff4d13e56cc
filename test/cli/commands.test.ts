import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { GAME_NAMES, gameNamed } from "../../src/game/registry.ts";
import { rightMoves } from "../support/playing.ts";
import { temporaryFolder } from "../support/temporary.ts";
import { wordspar } from "../support/wordspar-process.ts";

function setUp() {
  const cwd = temporaryFolder();
  return {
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

  it("keeps a file's control codes out of the terminal", async () => {
    const { run, write } = setUp();
    write("pack.json", JSON.stringify({ ...gameNamed("sunday").example.puzzle, rule: "Clear\u001b[2J it" }));
    expect((await run("play sunday pack.json")).stdout).not.toContain("\u001b");
  });

  it.each([
    ["check missing.json", "missing.json cannot be read"],
    ["check empty.json", /Puzzle 1.*answer/i],
    ["play crossword sunday.json", "holds no crossword puzzle"],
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
