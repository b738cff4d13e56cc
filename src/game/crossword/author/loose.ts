import { slotsOf } from "../grid.ts";
import { clueGrid, type Draft, isReady, type Job, poolsOf } from "./clues.ts";
import { familyOf, hasKin, mentionsOf } from "./kinship.ts";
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
  let best: string[] = [];
  for (const pool of [...pools, ...Array.from({ length: LAST_ATTEMPTS }, () => all)]) {
    const grid = layOut(pool, job.random);
    if (slotsOf(grid).length > slotsOf(best).length) best = grid;
    if (slotsOf(best).length >= GOOD_COUNT) break;
  }
  return slotsOf(best).length >= LEAST_COUNT ? clueGrid(best, job) : undefined;
}

function appraise({ entries, glossed, doubtful }: Theme, job: Job): Candidate[] {
  const words: string[] = [];
  for (const word of job.random.shuffled([...entries.keys()]))
    if (!hasKin([...words, word])) words.push(word);
  const mentions = new Map(
    words.map((word) => [word, entries.get(word)?.clues.map(({ text }) => mentionsOf(text))]),
  );
  const givesAway = (word: string, other: string): boolean =>
    mentions
      .get(word)
      ?.every((mentioned) =>
        [other.toLowerCase(), familyOf(other)].some((form) => mentioned.includes(form)),
      ) ?? false;
  return words.map((word) => {
    const faults = Number(glossed.has(word)) + Number(!isReady(word, job, 1));
    return {
      word,
      worth: 1 + word.length / 20 - faults / 5 - (doubtful.has(word) ? 0.6 : 0),
      clashes: new Set(words.filter((other) => givesAway(word, other) || givesAway(other, word))),
    };
  });
}
