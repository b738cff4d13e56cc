import type { Authored, History } from "../../author.ts";
import type { Random } from "../../random.ts";
import { slotsOf, wordAt } from "../grid.ts";
import type { CrosswordPuzzle } from "../puzzle.ts";
import { type Bank, type Clue, clueReadiness, type Entry, READINESS_STEPS, readiness } from "./bank.ts";
import { formsOf, mentionsOf } from "./kinship.ts";
import type { Theme } from "./theme.ts";

/** What one puzzle is made from. */
export interface Job {
  bank: Bank;
  history: History;
  random: Random;
  theme?: Theme | undefined;
}

export interface Draft extends Authored<CrosswordPuzzle> {
  /** How many clues give away another answer or repeat another clue. */
  flaws: number;
}

/** Clues a filled grid. Rest comes first, then giving nothing away. */
export function clueGrid(grid: string[], job: Job): Draft {
  const { history, random, theme } = job;
  const slots = slotsOf(grid);
  const answers = slots.map((slot) => wordAt(grid.join(""), slot));
  const secrets = new Set(answers.flatMap(formsOf));
  const puzzle: CrosswordPuzzle = { game: "crossword", grid, across: {}, down: {} };
  const keys: string[] = [];
  const isFlawed = ({ key, text }: Clue): boolean =>
    keys.includes(key) || mentionsOf(text).some((word) => secrets.has(word));
  let flaws = 0;
  slots.forEach(({ direction, number }, position) => {
    const answer = answers[position] as string;
    const entry = entryOf(answer, job);
    const [best] = random
      .shuffled(entry.clues)
      .map((clue) => ({ clue, rest: clueReadiness(clue, history), flaw: Number(isFlawed(clue)) }))
      .sort((one, other) => other.rest - one.rest || one.flaw - other.flaw);
    if (!best) throw new Error(`${answer} has no clue`);
    flaws += best.flaw;
    puzzle[direction][number] = best.clue.text;
    keys.push(entry.key, best.clue.key);
  });
  if (!theme) return { puzzle, keys, flaws };
  const themeWords = answers.filter((answer) => theme.entries.has(answer));
  const glossed = themeWords.filter((answer) => theme.glossed.has(answer));
  return {
    puzzle: { ...puzzle, title: theme.title, themeWords, ...(glossed.length > 0 && { glossed }) },
    keys: [...keys, theme.key],
    flaws,
  };
}

/** A theme's own entry for a word has only the clues that suit the theme. */
function entryOf(word: string, { bank, theme }: Job): Entry {
  return (theme?.entries.get(word) ?? bank.get(word)) as Entry;
}

export function isReady(word: string, job: Job, least: number): boolean {
  return readiness(entryOf(word, job), job.history) >= least;
}

/** Ever larger shares of the words, as less and less rest is asked of them. */
export function poolsOf(words: readonly string[], job: Job): string[][] {
  return READINESS_STEPS.map((least) => words.filter((word) => isReady(word, job, least))).filter(
    ({ length }, step, pools) => length > (pools[step - 1]?.length ?? 0),
  );
}
