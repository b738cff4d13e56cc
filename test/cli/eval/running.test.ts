import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { readPuzzleFile } from "../../../src/cli/files.ts";
import { temporaryFolder } from "../../support/temporary.ts";
import { wordspar } from "../../support/wordspar-process.ts";
import { fileOf, runEval, sundayGame, useModel } from "./support.ts";

const WIN = JSON.stringify({ scratchpad: "", move: "1: POTS\n2: WARD\n3: POOL\n4: WOLF" });
const gamesFile = (count) =>
  fileOf(
    "games.json",
    Array.from({ length: count }, (_, number) => sundayGame(number)),
  );

describe("a provider's failure", () => {
  it("leaves a puzzle unplayed, not lost, and the same command plays only that one", async () => {
    const { requests } = await useModel((_body, index) => (index === 1 ? { status: 400 } : WIN));
    const path = gamesFile(3);
    const first = await runEval("sunday", path);
    expect(first.summary).toMatchObject({ puzzles: 2, solved: 2, unplayed: 1 });
    expect(first.problem).toContain("1 puzzle went unplayed");

    const second = await runEval("sunday", path);
    expect(second).toMatchObject({ summary: { puzzles: 3, solved: 3, unplayed: 0 }, problem: undefined });
    expect(second.stderr).toContain("Resuming play with 2 results");
    expect(requests).toHaveLength(4);
    expect(readdirSync(dirname(path))).toEqual(["games.json"]);
    expect(readdirSync(`${process.env.XDG_CACHE_HOME}/wordspar`)).toEqual([]);
  });

  it.each([
    [{ status: 401, error: { message: "Bad key sk-scripted" } }, 1, /401 Bad key \[key\].*OPENAI_API_KEY/],
    [{ status: 429, error: { code: "insufficient_quota" } }, 1, /quota is used up/],
    [{ status: 400 }, 5, /5 failures in a row/],
  ])("%j stops the run", async (reply, asked, cause) => {
    const { requests } = await useModel(() => reply);
    const { summary, problem } = await runEval("sunday", gamesFile(20));
    expect(summary).toMatchObject({ puzzles: 0, unplayed: 20 });
    expect(problem).toMatch(cause);
    expect(requests).toHaveLength(asked);
  });

  it("a stalled request is named as one", async () => {
    await useModel(() => ({ stall: "body" }));
    vi.stubEnv("OPENAI_TIMEOUT_SECONDS", "1");
    expect((await runEval("sunday", gamesFile(1))).problem).toContain("no answer within 1 s");
  });

  it("a dead server stops the run", async () => {
    const server = await startClosedServer();
    await useModel(() => WIN);
    vi.stubEnv("OPENAI_BASE_URL", server);
    expect((await runEval("sunday", gamesFile(20))).problem).toMatch(
      /server is running\. 20 puzzles went unplayed/,
    );
  });
});

/** The address of a server of our own that has shut down. */
async function startClosedServer() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return `http://127.0.0.1:${port}/v1`;
}

describe("the journal", () => {
  it("survives a torn last line, and serves no other model or puzzle", async () => {
    await useModel(() => WIN);
    const journal = `${temporaryFolder()}/journal.jsonl`;
    const resumed = async (path) =>
      (await runEval("sunday", path, { journal })).summary.experiments[0].resumed;
    expect(await resumed(gamesFile(3))).toBe(0);
    writeFileSync(journal, readFileSync(journal, "utf8").slice(0, -20));
    expect(await resumed(gamesFile(3))).toBe(2);
    expect(await resumed(gamesFile(3))).toBe(3);
    expect(await resumed(fileOf("edited.json", [sundayGame(0, { examples: [] })]))).toBe(0);
    vi.stubEnv("OPENAI_MODEL", "another");
    expect(await resumed(gamesFile(3))).toBe(0);
  });

  it("resumes a process that was interrupted", async () => {
    const { url, requests } = await useModel((_body, index) => {
      if (index !== 2) return WIN;
      first.child.kill("SIGINT");
      return { stall: "headers" };
    });
    const cwd = temporaryFolder();
    const args = ["eval", "sunday", gamesFile(3), "--player", "llm", "--concurrency", "1", "--json"];
    const start = () => wordspar(args, { cwd, env: { OPENAI_BASE_URL: url, XDG_CACHE_HOME: cwd } });
    const first = start();
    await first.ended;
    const { code, stdout } = await start().ended;
    expect([code, JSON.parse(stdout).solved, requests.length]).toEqual([0, 3, 4]);
  });

  it("is done without when the cache cannot be written", async () => {
    await useModel(() => WIN);
    vi.stubEnv("XDG_CACHE_HOME", fileOf("not-a-folder", ""));
    const { summary, stderr } = await runEval("sunday", gamesFile(1));
    expect(summary.solved).toBe(1);
    expect(stderr).toContain("cannot be resumed");
  });
});

it("refuses a journal or a report that would harm a file or be lost, before any request", async () => {
  const { requests } = await useModel(() => WIN);
  const path = gamesFile(1);
  const problemWith = async (options) => (await runEval("sunday", path, options)).problem;
  expect(await problemWith({ journal: path })).toContain("is not an evaluation's journal");
  expect(await problemWith({ report: path })).toContain("would overwrite");
  expect(await problemWith({ report: `${dirname(path)}/missing/report.html` })).toContain(
    "cannot be written",
  );
  expect(requests).toEqual([]);
});

it("plays as many puzzles at once as it is told to", async () => {
  const waiting = [];
  await useModel(
    () =>
      new Promise((resolve) => {
        if (waiting.push(resolve) === 3) for (const release of waiting.splice(0)) release(WIN);
      }),
  );
  expect((await runEval("sunday", gamesFile(6), { concurrency: 3 })).summary.solved).toBe(6);
});

it("skips the bad games of a research file, which a pack would be refused for", async () => {
  await useModel(() => WIN);
  const game = (rule, last) => [`${rule}\tGNAT\tTANG`, `${rule}\tKEEP\tPEEK`, `${rule}\t${last}`];
  const rows = [
    "explanation\tquestion\tanswer",
    "Short\tGNAT\tTANG",
    ...game("Empty", "STOP\t"),
    ...game("Good", "STOP\tPOTS"),
    ...game("Long", `STOP\t${"X".repeat(81)}`),
    ...game("Formula", "#NAME?\tPOTS"),
  ];
  const path = fileOf("messy.tsv", rows.join("\n"));
  const { summary, stderr } = await runEval("sunday", path);
  expect(summary).toMatchObject({ puzzles: 1, solved: 1 });
  expect(summary.skipped).toEqual(
    [/row 2.*only 1 row/, /row 5, answer.*empty/, /row 11, answer.*at most 80/, /Row 14.*formula/].map(
      (cause) => expect.stringMatching(cause),
    ),
  );
  expect(stderr).toContain("Skipped 4 bad puzzles");
  await expect(readPuzzleFile(path)).rejects.toThrow();
});
