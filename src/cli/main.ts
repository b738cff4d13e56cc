#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { LEVELS } from "../game/player.ts";
import { gameArgument, wholeNumberUpTo, withPuzzleOptions } from "./arguments.ts";
import { reportingProblems } from "./problem.ts";
import { readSettings } from "./settings.ts";
import { keepHeapSmall } from "./small-heap.ts";

const { version, description } = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
);

// Each command loads its own code, so that none pays for discord.js or the lexicon unless it uses them.
const program = new Command("wordspar").description(description).version(version);

program
  .command("start")
  .description("run the bot or, without DISCORD_TOKEN, the sandbox")
  .action(async () => {
    keepHeapSmall();
    const settings = readSettings();
    await (await import("./start.ts")).start(settings);
  });

withPuzzleOptions(program.command("play"))
  .description("play in the terminal")
  .addArgument(gameArgument())
  .argument("[file]", "a puzzle file (default: a fresh puzzle)")
  .action(async (game, file, options) => (await import("./play.ts")).play(game, file, options));

withPuzzleOptions(program.command("generate"))
  .description("print the next puzzles that a new install would post")
  .addArgument(gameArgument())
  .option("--count <n>", "how many days' puzzles", wholeNumberUpTo(100_000), 1)
  .option("--json", "print one pack line each")
  .option("--ipuz", "print a crossword as an .ipuz file")
  .addOption(
    new Option("--author <author>", "llm: the language model writes Sunday Puzzles, or a crossword's clues")
      .choices(["program", "llm"])
      .default("program"),
  )
  .option("--out <file>", "write a pack (or the .ipuz) to this file")
  .action(async (game, options) => (await import("./generate.ts")).generate(game, options));

program
  .command("check")
  .description("read a puzzle file as /pack would")
  .argument("<file>", "JSON, JSON Lines, CSV, TSV, .ipuz or .puz")
  .option("--json", "print one pack line each")
  .action(async (file, options) => (await import("./check.ts")).check(file, options));

program
  .command("eval")
  .description("let a model play a puzzle file, and measure how it does")
  .addArgument(gameArgument())
  .argument("<file>", "JSON, JSON Lines, CSV, TSV, .ipuz or .puz")
  .addOption(new Option("--player <player>", "who plays").choices([...LEVELS, "llm"]).default("hard"))
  .option(
    "--experiment <names>",
    "with commas between, or all: play; for sunday also plain, summarised, chain-of-thought, choice, answer-only; for crossword also clues",
    "play",
  )
  .option("--limit <n>", "only the first n puzzles", wholeNumberUpTo(100_000))
  .option("--concurrency <n>", "puzzles that a language model plays at once", wholeNumberUpTo(64), 4)
  .option(
    "--journal <file>",
    "keep each result here, and resume from it (default: a cache file, until the run is whole)",
  )
  .option("--report <file>", "also write an HTML page with charts")
  .option("--json", "print one JSON object")
  .action(async (game, file, options) => (await import("./eval/index.ts")).evaluate(game, file, options));

program
  .command("backup")
  .description("copy the database, even while the bot runs")
  .argument("[file]", "where to write it (default: beside the database, with the time in its name)")
  .action(async (file) => (await import("./storage.ts")).backUp(readSettings(), file));

program
  .command("health")
  .description("exit 0 if the bot on this database is running and connected")
  .action(async () => (await import("./storage.ts")).checkHealth(readSettings()));

await reportingProblems(() => program.parseAsync());
