import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { COMMANDS } from "../../src/commands/index.ts";
import { findComponent } from "../../src/sandbox/components.ts";
import { startStandIn } from "../../src/sandbox/stand-in.ts";
import { checkAgainstSpec } from "../support/openapi.ts";
import { fillForm, openBoard, shownText } from "../support/playing.ts";
import { temporaryFolder } from "../support/temporary.ts";
import { startNode, wordspar } from "../support/wordspar-process.ts";

async function setUp() {
  const standIn = await startStandIn({});
  standIn.onRequest(checkAgainstSpec(standIn.violations));
  onTestFinished(async () => {
    await standIn.close();
    expect(standIn.violations).toEqual([]);
  });
  const guild = standIn.world.addGuild({});
  const ann = standIn.as(standIn.world.addMember(guild, {}), standIn.world.addChannel(guild, {}));
  const options = {
    cwd: temporaryFolder(),
    env: { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl },
  };
  async function start(env = {}) {
    const bot = wordspar(["start"], { ...options, env: { ...options.env, ...env } });
    const [invite] = await bot.printed(/https:\S+authorize\S+/);
    return { ...bot, invite: new URL(invite) };
  }
  return { standIn, guild, ann, options, start };
}

describe("wordspar start", () => {
  it("registers the commands once, asks for the least, and prints an invite link", async () => {
    const { standIn, start } = await setUp();
    const puts = [];
    standIn.onRequest(({ method, path }) => method === "PUT" && puts.push(path));
    const first = await start();
    first.child.kill();
    await first.ended;
    const { invite } = await start();

    expect(puts).toHaveLength(1);
    expect(standIn.commands.list().map(({ name }) => name)).toEqual(COMMANDS.map(({ data }) => data.name));
    expect(standIn.gateway.identified.map(({ intents }) => intents)).toEqual([1, 1]);
    expect(invite.searchParams.get("permissions")).toBe(String(52224 + 65536));
  });

  it("on SIGTERM finishes the work in hand and closes the database", async () => {
    const { standIn, ann, options, start } = await setUp();
    const bot = await start();
    const { arrived, release } = standIn.faults.hold(/callback/);
    const answer = ann.run("help");
    await arrived;
    bot.child.kill("SIGTERM");
    release();
    expect((await answer).type).toBe("message");
    expect(await bot.ended).toMatchObject({ code: 0, stderr: "" });
    expect(readdirSync(options.cwd)).toEqual(["wordspar.sqlite"]);
  });

  it("keeps an acknowledged guess through SIGKILL, and through a backup taken while it runs", async () => {
    const { standIn, ann, options, start } = await setUp();
    const bot = await start();
    const board = await fillForm(ann, await openBoard(ann, "sunday"), "Answer", { 1: "qqq" });
    expect(await wordspar(["health"], options).ended).toMatchObject({ code: 0 });
    expect(await wordspar(["backup", "copy.sqlite"], options).ended).toMatchObject({ code: 0 });
    expect((await wordspar(["backup", "copy.sqlite"], options).ended).stderr).toContain("already exists");

    let running = bot;
    for (const DATABASE_PATH of ["wordspar.sqlite", "copy.sqlite"]) {
      running.child.kill("SIGKILL");
      await standIn.gateway.disconnected();
      running = await start({ DATABASE_PATH });
      expect(shownText(await fillForm(ann, board, "Answer", { 1: "qqqq" }))).toContain("1 try left");
    }
  });

  it.each([
    [{ DISCORD_TOKEN: "not.the.token" }, "DISCORD_TOKEN"],
    [{ DISCORD_TOKEN: "two words" }, "DISCORD_TOKEN"],
    [{ DISCORD_TOKEN: "", NODE_ENV: "production" }, "DISCORD_TOKEN"],
    [{ DISCORD_API_URL: "localhost" }, "DISCORD_API_URL"],
    [{ DISCORD_API_URL: "http://127.0.0.1:1/api" }, "DISCORD_API_URL"],
    [{ DATABASE_PATH: "." }, "DATABASE_PATH"],
    [{ SHARD_IDS: "0,1" }, "SHARD_IDS"],
    [{ MODEL_TOKENS_PER_DAY: "lots" }, "MODEL_TOKENS_PER_DAY"],
  ])("names the bad setting in %o, in one line", async (env, name) => {
    const { options } = await setUp();
    const { code, stderr } = await wordspar(["start"], { ...options, env: { ...options.env, ...env } }).ended;
    expect([code, stderr.trim().split("\n")]).toEqual([1, [expect.stringContaining(name)]]);
    expect(stderr).not.toContain("not.the.token");
  });

  it("reads .env as editors save it", async () => {
    const { standIn, options } = await setUp();
    writeFileSync(
      join(options.cwd, ".env"),
      `\ufeffDISCORD_TOKEN = "Bot ${standIn.token}"\r\n\r\n# Mine\r\nOPENAI_API_KEY=\r\n`,
    );
    const bot = wordspar(["start"], { cwd: options.cwd, env: { DISCORD_API_URL: standIn.apiUrl } });
    expect(await bot.printed(/Logged in/)).not.toBeNull();
  });

  it("without a token says how to get one, and runs the sandbox on a database of its own", async () => {
    const cwd = temporaryFolder();
    const sandbox = wordspar(["start"], { cwd, env: { SANDBOX_PORT: "0" } });
    const [, address] = await sandbox.printed(/Reset Token[\s\S]*Play at (http:\/\/127\.0\.0\.1:\S+)/);
    expect((await fetch(address)).status).toBe(200);
    expect(["wordspar.sqlite", "wordspar.sandbox.sqlite"].map((name) => existsSync(join(cwd, name)))).toEqual(
      [false, true],
    );
  });

  it("answers a member in a server that it has just joined", async () => {
    const { standIn, start } = await setUp();
    await start();
    const guild = standIn.world.addGuild({});
    const member = standIn.as(standIn.world.addMember(guild, {}), standIn.world.addChannel(guild, {}));
    expect(findComponent(await openBoard(member, "crossword"), "Check")).toBeDefined();
  });
});

describe("deploy-commands.ts", () => {
  it("registers the commands for one guild, or globally", async () => {
    const { standIn, guild, options } = await setUp();
    const script = [
      "--import",
      import.meta.resolve("tsx"),
      join(import.meta.dirname, "../../deploy-commands.ts"),
    ];
    const counts = () => [standIn.commands.list(guild.id).length, standIn.commands.list().length];
    await startNode([...script, "--guild", guild.id], options).ended;
    expect(counts()).toEqual([COMMANDS.length, 0]);
    expect((await startNode(script, options).ended).stdout).toContain("are now registered globally");
    expect(counts()[1]).toBe(COMMANDS.length);
  });
});
