import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { StandIn } from "../../src/sandbox/stand-in.ts";

const WORDSPAR = [join(import.meta.dirname, "../../dist/cli/main.js"), "start"];
const IDLE_BOT = [join(import.meta.dirname, "idle-bot.js")];

export interface BotProcess {
  /** Settles when it has logged in and registered its commands. */
  ready: Promise<void>;
  /** What it logged as an error. */
  errors: string[];
  residentMegabytes(field?: "VmRSS" | "VmHWM"): number;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

const children = new Set<ChildProcess>();
const folder = mkdtempSync(join(tmpdir(), "wordspar-bench-"));
let databases = 0;
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(folder, { recursive: true, force: true });
});

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export function newDatabasePath(): string {
  return join(folder, `${++databases}.sqlite`);
}

function launch(args: string[], standIn: StandIn, settings: object): BotProcess {
  const env = { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl, ...settings };
  const child = spawn(process.execPath, [...(process.env.BOT_NODE_OPTIONS?.split(" ") ?? []), ...args], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  children.add(child);
  const exited = once(child, "exit").then(() => children.delete(child));
  const errors: string[] = [];
  return {
    errors,
    ready: new Promise((resolve) => {
      createInterface(child.stdout).on("line", (line) => {
        if (line.startsWith("Logged in")) resolve();
        if (line.includes('"level":"error"')) errors.push(line);
      });
    }),
    residentMegabytes(field = "VmRSS") {
      const status = readFileSync(`/proc/${child.pid}/status`, "utf8");
      return Math.round((Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) * 1024) / 1e6);
    },
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await exited;
      await standIn.gateway.disconnected();
    },
  };
}

export function launchWordspar(standIn: StandIn, databasePath: string): BotProcess {
  return launch(WORDSPAR, standIn, { DATABASE_PATH: databasePath });
}

export function launchIdleBot(standIn: StandIn): BotProcess {
  return launch(IDLE_BOT, standIn, {});
}
