import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { type Author, makeSeries } from "../game/author.ts";
import type { CrosswordPuzzle } from "../game/crossword/puzzle.ts";
import { begin, solutionOf } from "../game/engine.ts";
import type { Puzzle } from "../game/game.ts";
import { gameNamed } from "../game/registry.ts";
import { plural } from "../game/spelling.ts";
import { makeItemText, makeText } from "../game/view-text.ts";
import { makeIpuz } from "../packs/ipuz.ts";
import { checkWritable, output, writing } from "./files.ts";
import type { ModelLink } from "./model-link.ts";
import { orProblem, Problem } from "./problem.ts";
import { hasLanguageModel, readSettings } from "./settings.ts";
import { remark } from "./terminal.ts";

const REQUESTS_AT_ONCE = 4;
/** This many games still fit the size of a pack. */
const MOST_BY_MODEL = 500;
/** Names that promise a format which is read but not written. */
const OTHER_FORMATS = /\.(csv|tsv|puz|xlsx)$/i;

export interface GenerateOptions {
  author: "program" | "llm";
  count: number;
  seed?: string;
  topic?: string;
  size?: string;
  json?: boolean;
  ipuz?: boolean;
  out?: string;
}

type Order = GenerateOptions & { seed: string };

function formatPuzzle(puzzle: Puzzle, { json, ipuz }: GenerateOptions): string {
  if (ipuz) return makeIpuz(puzzle as Parameters<typeof makeIpuz>[0]);
  if (json) return JSON.stringify(puzzle);
  const { rules } = gameNamed(puzzle.game);
  const board = makeText({ ...rules.view(begin(rules, puzzle).state), status: "Answers" });
  const answers = solutionOf(rules, puzzle).map(makeItemText).join("\n");
  return `${[rules.title, puzzle.title].filter(Boolean).join(": ")}\n\n${board}\n${answers}\n`;
}

function* seriesOf(author: Author, { count, seed, topic, size }: Order): Generator<Puzzle> {
  const series = makeSeries(author, { seed, topic, size });
  for (let made = 0; made < count; made++) yield orProblem(series.next().value).puzzle;
}

/** Loaded on demand, since most runs need no language model. */
async function openLink(): Promise<ModelLink> {
  return (await import("./model-link.ts")).openModelLink(readSettings(), REQUESTS_AT_ONCE);
}

async function puzzlesFor(game: string, order: Order): Promise<Iterable<Puzzle> | AsyncIterable<Puzzle>> {
  const { author, count, seed, topic, size } = order;
  if (author === "llm" && game === "sunday") {
    return (await import("./generate-sunday.ts")).writeSundays(await openLink(), seed, count);
  }
  const puzzles = seriesOf(await gameNamed(game).loadAuthor(), order);
  const mayHoldDefinitions = topic !== undefined || size === "themed";
  if (author !== "llm" && !(mayHoldDefinitions && hasLanguageModel(readSettings()))) return puzzles;
  const { withDefinitionsReclued, withModelClues } = await import("./generate-clues.ts");
  const rewrite = author === "llm" ? withModelClues : withDefinitionsReclued;
  return rewrite(await openLink(), puzzles as Iterable<CrosswordPuzzle>);
}

export async function generate(game: string, options: GenerateOptions): Promise<void> {
  const { author, count, seed = randomUUID(), out } = options;
  const ipuz = options.ipuz || (!options.json && /\.ipuz$/i.test(out ?? ""));
  if (options.ipuz && options.json) throw new Problem("Choose either --json or --ipuz.");
  if (out === "" || OTHER_FORMATS.test(out ?? "")) {
    throw new Problem("--out writes a JSON Lines pack or an .ipuz file. Name it so, as in pack.jsonl.");
  }
  if (ipuz && (game !== "crossword" || count !== 1)) throw new Problem("An .ipuz file holds one crossword.");
  if (author === "llm" && game !== "sunday" && game !== "crossword") {
    throw new Problem("--author llm writes Sunday Puzzles and crossword clues only.");
  }
  if (author === "llm" && count > MOST_BY_MODEL)
    throw new Problem(`--author llm takes a --count of at most ${MOST_BY_MODEL}.`);
  if (out) checkWritable(out);
  const json = options.json || out !== undefined || (author === "llm" && game === "sunday");

  // Each is written as it comes, and the file is not emptied until there is something to put in it.
  let made = 0;
  for await (const puzzle of await puzzlesFor(game, { ...options, seed })) {
    const text = formatPuzzle(puzzle, { ...options, json, ipuz });
    if (out) writing(out, () => writeFileSync(out, `${text}\n`, { flag: made === 0 ? "w" : "a" }));
    else await output(text);
    made++;
  }
  if (out) remark(`Wrote ${plural(made, "puzzle")} to ${out}.`);
}
