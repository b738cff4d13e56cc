import pLimit from "p-limit";
import type { Editor, TextCache } from "../../author.ts";
import type { LanguageModel } from "../../player.ts";
import { type Slot, slotsOf, wordAt } from "../grid.ts";
import { type CrosswordPuzzle, puzzleSchema } from "../puzzle.ts";
import type { ClueTask } from "./clue-agents.ts";

const ENTRIES_AT_ONCE = 4;

interface ClueJob extends ClueTask {
  slot: Slot;
}

/** Replaces dictionary definitions with clues that passed the agents' loop. */
export const editor: Editor<CrosswordPuzzle> = {
  async edit(puzzle, model, cache) {
    const { glossed = [] } = puzzle;
    if (glossed.length === 0) return puzzle;
    const jobs = clueJobsOf(puzzle).filter(({ answer }) => glossed.includes(answer));
    return (await reclue(puzzle, jobs, model, cache)).puzzle;
  },
};

/** One for each entry. */
export function clueJobsOf(puzzle: CrosswordPuzzle): ClueJob[] {
  const { grid, title: topic, themeWords } = puzzle;
  const slots = slotsOf(grid);
  const answers = slots.map((slot) => wordAt(grid.join(""), slot));
  return slots.map((slot, index) => {
    const answer = answers[index] as string;
    const meaning = puzzle[slot.direction][slot.number] as string;
    const theme = topic && themeWords?.includes(answer) ? { topic, meaning } : undefined;
    return { slot, answer, theme, others: answers.filter((other) => other !== answer) };
  });
}

/** An entry keeps its clue if the loop finds none, the provider fails, or the board has no room. */
export async function reclue(
  puzzle: CrosswordPuzzle,
  jobs: readonly ClueJob[],
  model: LanguageModel,
  cache?: TextCache,
): Promise<{ puzzle: CrosswordPuzzle; passed: number; hasFailed: boolean }> {
  // The agents' checks need the lexicon, which the bot's main thread otherwise never loads.
  const { draftClues, flawIn } = await import("./clue-agents.ts");
  let hasFailed = false;

  async function clueFor(job: ClueJob): Promise<string | undefined> {
    const key = `clue:${job.answer}:${job.theme?.topic.toLowerCase() ?? ""}`;
    const cached = cache?.get(key);
    if (cached && !flawIn(cached, job)) return cached;
    // Someone is waiting, so a failing provider is not asked about every entry in turn.
    if (hasFailed) return undefined;
    const drafts = await draftClues(model, job).catch(() => undefined);
    hasFailed ||= !drafts;
    if (!drafts?.passed) return undefined;
    cache?.set(key, drafts.last);
    return drafts.last;
  }

  const clues = await pLimit(ENTRIES_AT_ONCE).map(jobs, clueFor);
  let edited = puzzle;
  let passed = 0;
  for (const [index, job] of jobs.entries()) {
    const clue = clues[index];
    const valid = clue && puzzleSchema.safeParse(withClue(edited, job, clue)).data;
    if (!valid) continue;
    edited = valid;
    passed++;
  }
  return { puzzle: edited, passed, hasFailed };
}

function withClue(
  { glossed, ...puzzle }: CrosswordPuzzle,
  { slot, answer }: ClueJob,
  clue: string,
): CrosswordPuzzle {
  const left = glossed?.filter((word) => word !== answer) ?? [];
  return {
    ...puzzle,
    [slot.direction]: { ...puzzle[slot.direction], [slot.number]: clue },
    ...(left.length > 0 && { glossed: left }),
  };
}
