import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { evaluate } from "../../../src/cli/eval/index.ts";
import { startModelServer } from "../../support/model-server.ts";
import { temporaryFolder } from "../../support/temporary.ts";

/** Points this process's commands at a scripted model, with a cache of their own. */
export async function useModel(script) {
  const server = await startModelServer(script);
  vi.stubEnv("OPENAI_BASE_URL", server.url);
  vi.stubEnv("OPENAI_API_KEY", "sk-scripted");
  vi.stubEnv("OPENAI_MODEL", "scripted");
  vi.stubEnv("XDG_CACHE_HOME", temporaryFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  return server;
}

export function fileOf(name, content) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}

/** Runs a command, and gives what it printed and the problem that ended it. */
export async function captured(command) {
  const output = { stdout: "", stderr: "", problem: undefined };
  const spies = [
    vi.spyOn(process.stdout, "write").mockImplementation((text, done) => {
      output.stdout += text;
      done();
      return true;
    }),
    vi.spyOn(console, "error").mockImplementation((text) => (output.stderr += `${text}\n`)),
    vi.spyOn(process.stderr, "write").mockReturnValue(true),
  ];
  await command().catch(({ message }) => (output.problem = message));
  for (const spy of spies) spy.mockRestore();
  return output;
}

export async function runEval(game, path, options = {}) {
  const defaults = { player: "llm", experiment: "play", concurrency: 1, json: true };
  const output = await captured(() => evaluate(game, path, { ...defaults, ...options }));
  return { ...output, summary: output.stdout.startsWith("{") ? JSON.parse(output.stdout) : undefined };
}

/** A table's rows as "count/of", by label. */
export function rowsOf(summary, name, title) {
  const { rows } = summary.experiments
    .find((each) => each.name === name)
    .tables.find((each) => each.title === title);
  return Object.fromEntries(rows.map(({ label, count, of }) => [label, `${count}/${of}`]));
}

export const fieldsOf = (body) => body.response_format.json_schema.schema.required.join();
export const lastMessage = (body) => body.messages.at(-1).content;

export function sundayGame(number, fields = {}) {
  return {
    game: "sunday",
    rule: `Game ${number}: spell each word backward.`,
    examples: [{ question: "GNAT", answer: "TANG" }],
    questions: ["STOP", "DRAW", "LOOP", "FLOW"].map((question) => ({
      question,
      answers: [[...question].reverse().join("")],
    })),
    ...fields,
  };
}

export const WORD_SQUARE = {
  game: "crossword",
  grid: ["COW", "ARE", "BED"],
  across: { 1: "Dairy animal", 4: "Exist", 5: "Place to sleep" },
  down: { 1: "Taxi", 2: "Mined rock", 3: "Marry" },
};
