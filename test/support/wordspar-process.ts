import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** Runs Node with only the given settings. Unless they say otherwise, Discord is a closed loopback port. */
export function startNode(args, { cwd, env = {}, input = "" }) {
  const child = spawn(process.execPath, args, {
    cwd,
    env: { DISCORD_API_URL: "http://127.0.0.1:1/api", ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  child.stdin.end(input);
  const ended = once(child, "close").then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await ended;
  });

  async function printed(pattern) {
    const early = ended.then(({ stderr }) =>
      Promise.reject(new Error(`It ended without ${pattern}: ${stderr}`)),
    );
    early.catch(() => {});
    while (!pattern.test(output.stdout)) await Promise.race([once(child.stdout, "data"), early]);
    return pattern.exec(output.stdout);
  }
  return { child, ended, printed };
}

/** Runs the built `wordspar` command. */
export function wordspar(args, options) {
  return startNode([MAIN, ...args], options);
}
