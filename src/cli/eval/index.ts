import { writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Game } from "../../game/game.ts";
import type { Level } from "../../game/player.ts";
import { gameNamed } from "../../game/registry.ts";
import { plural } from "../../game/spelling.ts";
import { checkWritable, output, readPuzzlesOf, writing } from "../files.ts";
import { Problem } from "../problem.ts";
import { remark } from "../terminal.ts";
import { clueExperiment } from "./clues.ts";
import { loadContestant } from "./contestant.ts";
import type { Experiment } from "./experiment.ts";
import { digestOf, openCachedJournal, openJournal, programDigest } from "./journal.ts";
import { playExperiment } from "./play.ts";
import { makeReport } from "./report.ts";
import { type Run, runExperiment } from "./run.ts";
import { makeSummaryText, summarise } from "./summary.ts";
import { SUNDAY_EXPERIMENTS } from "./sunday.ts";

const SKIPS_SHOWN = 10;
const OTHER_EXPERIMENTS: Record<string, readonly Experiment[]> = {
  sunday: SUNDAY_EXPERIMENTS,
  crossword: [clueExperiment],
};

export interface EvaluateOptions {
  player: Level | "llm";
  experiment: string;
  limit?: number;
  concurrency: number;
  journal?: string;
  report?: string;
  json?: boolean;
}

function chooseExperiments(game: Game, { experiment: names, player }: EvaluateOptions): Experiment[] {
  const all = [playExperiment(game), ...(OTHER_EXPERIMENTS[game.name] ?? [])];
  const suits = ({ needsLanguageModel }: Experiment): boolean => player === "llm" || !needsLanguageModel;
  if (names === "all") {
    const others = all.filter((each) => !suits(each)).map(({ name }) => name);
    if (others.length > 0) remark(`Left out, as only --player llm can take them: ${others.join(", ")}.`);
    return all.filter(suits);
  }
  return [...new Set(names.toLowerCase().match(/[^,\s]+/g) ?? [""])].map((name) => {
    const chosen = all.find((each) => each.name === name);
    if (!chosen) {
      throw new Problem(
        `${game.title} has no experiment "${name}". It has: ${all.map((each) => each.name).join(", ")}.`,
      );
    }
    if (!suits(chosen)) throw new Problem(`${name} needs --player llm: ${chosen.needsLanguageModel}.`);
    return chosen;
  });
}

function reportSkipped(reasons: readonly string[]): void {
  if (reasons.length === 0) return;
  remark([`Skipped ${plural(reasons.length, "bad puzzle")}:`, ...reasons.slice(0, SKIPS_SHOWN)].join("\n  "));
  if (reasons.length > SKIPS_SHOWN) remark("  --json and --report list the rest.");
}

export async function evaluate(name: string, path: string, options: EvaluateOptions): Promise<void> {
  const { player, limit, concurrency, report, json } = options;
  const game = gameNamed(name);
  const experiments = chooseExperiments(game.rules, options);
  const skipped: string[] = [];
  const puzzles = (await readPuzzlesOf(name, path, skipped)).slice(0, limit);
  reportSkipped(skipped);
  if (report && [path, options.journal].some((other) => other && resolve(other) === resolve(report))) {
    throw new Problem(`The report would overwrite ${report}. Give it a file of its own.`);
  }
  if (report) checkWritable(report);

  const contestant = await loadContestant(game, player, concurrency);
  const { link } = contestant;
  const identity = digestOf(programDigest(), link?.identity ?? player);
  const journal = options.journal
    ? openJournal(options.journal)
    : openCachedJournal(
        digestOf(
          identity,
          experiments.map((each) => each.name),
          puzzles,
        ),
      );
  const runs: Run[] = [];
  for (const experiment of experiments) {
    runs.push(await runExperiment(experiment, { puzzles, contestant, identity, journal, concurrency }));
  }

  const heading = { game: name, file: basename(path), player: contestant.name, skipped };
  const summary = summarise(heading, puzzles.length, runs);
  // The report comes first, since the output's reader may leave early and so end the command.
  if (report) {
    writing(report, () => writeFileSync(report, makeReport(summary)));
    remark(`Wrote the report to ${report}.`);
  }
  await output(json ? JSON.stringify(summary) : makeSummaryText(summary));
  if (summary.unplayed === 0) return journal?.finish();
  const cause = link?.stopped ?? `The language model's provider failed (${link?.failure}).`;
  const advice = journal ? " Run the same command again to resume." : "";
  throw new Problem(`${cause} ${plural(summary.unplayed, "puzzle")} went unplayed.${advice}`);
}
