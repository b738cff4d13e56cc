import { setImmediate } from "node:timers/promises";
import cliProgress, { SingleBar } from "cli-progress";
import pLimit from "p-limit";
import type { Puzzle } from "../../game/game.ts";
import { plural } from "../../game/spelling.ts";
import { remark } from "../terminal.ts";
import type { Contestant } from "./contestant.ts";
import type { Experiment, Trial } from "./experiment.ts";
import { digestOf, type Journal } from "./journal.ts";

export interface Plan {
  puzzles: readonly Puzzle[];
  contestant: Contestant;
  /** Names the build and the player in each journal key. */
  identity: string;
  journal: Journal | undefined;
  concurrency: number;
}

export interface Run {
  experiment: Experiment;
  /** In the file's order. A puzzle on which the provider failed has none. */
  trials: Trial[];
  /** How many of the trials came from the journal. */
  resumed: number;
  /** What this run spent, on failed puzzles too. */
  tokens: number;
}

// A reader of the progress that leaves, as `2>&1 | head` does, must not crash a paid run.
process.stderr.on("error", () => {});

function startProgress(name: string, total: number, done: number): SingleBar {
  const bar: SingleBar = new SingleBar({
    format: `${name} {bar} {value}/{total}, {eta_formatted} left`,
    // Before the first result there is nothing to estimate from.
    formatTime: (seconds, options, round) =>
      done < total && bar.getProgress() === done / total
        ? "?"
        : cliProgress.Format.TimeFormat(seconds, options, round),
    stream: process.stderr,
    fps: process.stderr.isTTY ? 10 : 0.2,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    // Otherwise Ctrl-C would leave the terminal's wrapping off.
    linewrap: true,
  });
  bar.start(total, done);
  return bar;
}

export async function runExperiment(experiment: Experiment, plan: Plan): Promise<Run> {
  const { puzzles, contestant, identity, journal, concurrency } = plan;
  const { link } = contestant;
  const tokensBefore = link?.tokens ?? 0;
  const jobs = puzzles.map((puzzle) => {
    const key = digestOf(identity, experiment.name, puzzle);
    return { puzzle, key, counts: journal?.earlier.get(key)?.counts };
  });
  const open = jobs.filter(({ counts }) => !counts);
  const resumed = jobs.length - open.length;
  if (resumed > 0)
    remark(`Resuming ${experiment.name} with ${plural(resumed, "result")} from ${journal?.path}.`);

  const progress = startProgress(experiment.name, jobs.length, resumed);
  const inTurn = pLimit(link ? concurrency : 1);
  try {
    await inTurn.map(open, async (job) => {
      if (link?.stopped) return;
      try {
        job.counts = await experiment.run(job.puzzle, contestant);
        journal?.record({ key: job.key, counts: job.counts });
      } catch (error) {
        if (!contestant.isProviderFailure(error)) throw error;
      }
      progress.increment();
      // The built-in model never waits, so the bar's timer would not fire.
      await setImmediate();
    });
  } finally {
    inTurn.clearQueue();
    progress.stop();
  }
  const trials = jobs.flatMap(({ puzzle, counts }) => (counts ? [{ puzzle, counts }] : []));
  return { experiment, trials, resumed, tokens: (link?.tokens ?? 0) - tokensBefore };
}
