import { slotsOf } from "../grid.ts";
import type { Entry } from "./bank.ts";
import { clueGrid, type Draft, isReady, type Job, poolsOf } from "./clues.ts";
import { formsOf, mentionsOf, withoutKin } from "./kinship.ts";
import { type Candidate, layOut } from "./loose-layout.ts";
import type { Theme } from "./theme.ts";

const GOOD_COUNT = 14;
const LEAST_COUNT = 6;
const LAST_ATTEMPTS = 5;

/** The loose grid: every word is on topic, and crosses at least one other. */
export function makeLoose(theme: Theme, job: Job): Draft | undefined {
  const all = appraise(theme, job);
  const pools = poolsOf(
    all.map(({ word }) => word),
    job,
  )
    .filter(({ length }) => length >= GOOD_COUNT)
    .map((words) => all.filter(({ word }) => words.includes(word)));
  let best = { grid: [] as string[], count: 0 };
  for (const pool of [...pools, ...Array.from({ length: LAST_ATTEMPTS }, () => all)]) {
    const grid = layOut(pool, job.random);
    const count = slotsOf(grid).length;
    if (count > best.count) best = { grid, count };
    if (count >= GOOD_COUNT) break;
  }
  return best.count >= LEAST_COUNT ? clueGrid(best.grid, job) : undefined;
}

function appraise(theme: Theme, job: Job): Candidate[] {
  const words = withoutKin(job.random.shuffled([...theme.entries.keys()]));
  const clashes = clashesAmong(words, theme);
  return words.map((word) => {
    const faults = Number(theme.glossed.has(word)) + Number(!isReady(word, job, 1));
    return {
      word,
      worth: 1 + word.length / 20 - faults / 5 - (theme.doubtful.has(word) ? 0.6 : 0),
      clashes: clashes.get(word) as Set<string>,
    };
  });
}

/** Two words clash if every clue for one of them mentions the other. */
function clashesAmong(words: readonly string[], { entries }: Theme): Map<string, Set<string>> {
  const clashes = new Map(words.map((word) => [word, new Set<string>()]));
  const byForm = new Map(words.flatMap((word) => formsOf(word).map((form) => [form, word] as const)));
  for (const word of words) {
    const [first = [], ...rest] = (entries.get(word) as Entry).clues.map(({ text }) =>
      mentionsOf(text).flatMap((form) => byForm.get(form) ?? []),
    );
    for (const other of first.filter((named) => rest.every((others) => others.includes(named)))) {
      clashes.get(word)?.add(other);
      clashes.get(other)?.add(word);
    }
  }
  return clashes;
}
