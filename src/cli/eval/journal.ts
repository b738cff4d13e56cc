import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { z } from "zod";
import { writing } from "../files.ts";
import { messageOf, Problem } from "../problem.ts";
import { remark } from "../terminal.ts";

const HEADER = `${JSON.stringify({ wordspar: "evaluation journal" })}\n`;
/** All that a result depends on besides its puzzle and player: the code, and what the built-in model knows. */
const PROGRAM_FOLDERS = ["../../", "../../../data/", "../../../generated/", "../../../content/lists/"];

const entrySchema = z.object({
  key: z.string(),
  counts: z.record(z.string(), z.object({ count: z.int().min(0), of: z.int().min(0) })),
});

export type Entry = z.infer<typeof entrySchema>;

export interface Journal {
  path: string;
  /** What earlier runs recorded, by key. */
  earlier: ReadonlyMap<string, Entry>;
  record(entry: Entry): void;
  /** Called when nothing is left to resume. */
  finish(): void;
}

export function digestOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

/** Changes with any file of this program, so that one build never resumes from another's results. */
export function programDigest(): string {
  const hash = createHash("sha1");
  for (const folder of PROGRAM_FOLDERS.map((path) => fileURLToPath(new URL(path, import.meta.url)))) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      if (statSync(join(folder, name)).isFile()) hash.update(readFileSync(join(folder, name)));
    }
  }
  return hash.digest("hex");
}

/** A line that a crash tore is dropped, and its puzzle is played again. */
function parseEntry(line: string): Entry[] {
  try {
    return [entrySchema.parse(JSON.parse(line))];
  } catch {
    return [];
  }
}

export function openJournal(path: string): Journal {
  const append = (text: string): void => writing(path, () => appendFileSync(path, text));
  const text = writing(path, () => (existsSync(path) ? readFileSync(path, "utf8") : ""));
  if (text === "") append(HEADER);
  else if (!text.startsWith(HEADER)) throw new Problem(`${path} exists and is not an evaluation's journal.`);
  else if (!text.endsWith("\n")) append("\n");
  const entries = text.split("\n").flatMap(parseEntry);
  return {
    path,
    earlier: new Map(entries.map((entry) => [entry.key, entry])),
    record: (entry) => append(`${JSON.stringify(entry)}\n`),
    finish() {},
  };
}

/** A journal in the user's cache that lasts until its run is whole. A run can do without one. */
export function openCachedJournal(name: string): Journal | undefined {
  try {
    const path = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "wordspar", `${name}.jsonl`);
    mkdirSync(dirname(path), { recursive: true });
    return { ...openJournal(path), finish: () => rmSync(path, { force: true }) };
  } catch (error) {
    remark(`This run cannot be resumed without --journal: ${messageOf(error)}`);
    return undefined;
  }
}
