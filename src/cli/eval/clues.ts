import { draftClues, flawIn, guessAnswer } from "../../game/crossword/author/clue-agents.ts";
import { clueJobsOf } from "../../game/crossword/author/editor.ts";
import type { CrosswordPuzzle } from "../../game/crossword/puzzle.ts";
import type { LanguageModel } from "../../game/player.ts";
import type { Experiment } from "./experiment.ts";
import { countOf, totalsTable } from "./figures.ts";

/** Each clue is put to a guesser in a new conversation. One that could not be printed counts as a miss. */
export const clueExperiment: Experiment<CrosswordPuzzle> = {
  name: "clues",
  title: "One-shot clues against the agent loop",
  needsLanguageModel: "the built-in model writes no clues",
  async run(puzzle, subject) {
    const model = subject.model as LanguageModel;
    const entries: Record<"own" | "oneShot" | "loop" | "passed", boolean>[] = [];
    for (const job of clueJobsOf(puzzle)) {
      const { answer, slot } = job;
      const isGuessed = async (clue: string): Promise<boolean> =>
        (await guessAnswer(model, clue, answer.length)) === answer;
      const { first, last, passed } = await draftClues(model, job);
      const oneShot = !flawIn(first, job) && (await isGuessed(first));
      const loop = last === first ? oneShot : !flawIn(last, job) && (await isGuessed(last));
      entries.push({
        own: await isGuessed(puzzle[slot.direction][slot.number] as string),
        oneShot,
        loop,
        passed,
      });
    }
    const measures = ["own", "oneShot", "loop", "passed"] as const;
    return Object.fromEntries(measures.map((name) => [name, countOf(entries.map((entry) => entry[name]))]));
  },
  tables: (trials) => [
    totalsTable("A fresh guesser gets the answer", trials, {
      own: "The file's own clues",
      oneShot: "One-shot clues",
      loop: "Agent-loop clues",
    }),
    totalsTable("Within the loop", trials, { passed: "Clues that passed" }),
  ],
};
