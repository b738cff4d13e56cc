import { strict as assert } from "node:assert";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { findComponent } from "../src/sandbox/components.ts";
import { startStandIn } from "../src/sandbox/stand-in.ts";

const MAX_PACKAGE_BYTES = 25_000_000;
const root = mkdtempSync(join(tmpdir(), "wordspar-install-"));

function npm(cwd: string, ...args: string[]): string {
  return execFileSync("npm", args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

/** Runs the installed `wordspar start` until it prints a line, uses it, and expects a clean stop. */
async function whileRunning(
  folder: string,
  settings: object,
  ready: RegExp,
  use: (line: string) => Promise<void>,
): Promise<void> {
  const bot = spawn(join(folder, "node_modules/.bin/wordspar"), ["start"], {
    cwd: folder,
    env: { PATH: process.env.PATH, ...settings },
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 120_000,
  });
  const exit = once(bot, "exit");
  let wasReady = false;
  try {
    for await (const line of createInterface(bot.stdout)) {
      assert.doesNotMatch(line, /"level":"error"/);
      if (!ready.test(line)) continue;
      wasReady = true;
      await use(line);
      bot.kill();
    }
  } finally {
    if (!bot.killed) bot.kill();
  }
  assert.deepEqual([wasReady, await exit], [true, [0, null]]);
}

async function checkInstall(name: string, spec: string): Promise<void> {
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  npm(folder, "install", spec);

  await whileRunning(folder, { SANDBOX_PORT: "0" }, /^Play at/, async (line) => {
    assert.equal((await fetch(line.replace("Play at ", ""))).status, 200);
  });

  const standIn = await startStandIn({});
  const guild = standIn.world.addGuild({});
  const player = standIn.as(standIn.world.addMember(guild, {}), standIn.world.addChannel(guild, {}));
  await whileRunning(
    folder,
    { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl },
    /^Invite/,
    async () => {
      for (const game of ["sunday", "connections", "crossword"]) {
        const board = await (await player.run("challenge-ai", { game })).settled();
        assert.ok(findComponent(board, "Give up"), `${game} has a board`);
      }
    },
  ).finally(() => standIn.close());
  console.log(`Installed from ${name}, wordspar runs the sandbox and the bot.`);
}

try {
  const tarball = join(
    root,
    npm(".", "pack", "--silent", "--pack-destination", root).trim().split("\n").at(-1) ?? "",
  );
  const { size } = statSync(tarball);
  console.log(`The package is ${(size / 1e6).toFixed(1)} MB.`);
  assert.ok(size < MAX_PACKAGE_BYTES, "The package is under 25 MB");
  await checkInstall("pack", tarball);
  await checkInstall("git", `git+${pathToFileURL(".").href.replace(/\/$/, "")}`);
} finally {
  rmSync(root, { recursive: true, force: true });
}
