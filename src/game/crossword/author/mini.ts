import { daysSinceUse } from "../../author.ts";
import type { Random } from "../../random.ts";
import { rowsOf, slotsOf } from "../grid.ts";
import { type Entry, READINESS_STEPS } from "./bank.ts";
import { clueGrid, type Draft, isReady, type Job, poolsOf } from "./clues.ts";
import { type Filler, makeFiller } from "./filler.ts";
import { familyOf, hasKin, isPlural } from "./kinship.ts";
import { type Pattern, turnAtRandom } from "./patterns.ts";
import type { Theme } from "./theme.ts";
import { intersect, makeWordIndex, selectWords, type WordIndex, type WordSet } from "./word-index.ts";

/** A word list made ready for filling. */
export interface Stock {
  index: WordIndex;
  fill: Filler;
  singulars: WordSet;
}

/** The words that one round of attempts may use. */
interface Supply {
  ordinary: WordSet;
  themed: WordSet;
  themeSlots: number;
  steps: number;
}

/** Plurals are offered to half of the slots, and may end up in at most this share of them. */
const PLURAL_SHARE = 0.2;
const STEPS_AN_ATTEMPT = 1600;
const STEPS_A_ROUND = 60_000;
/** For a wish that a puzzle can do without, and that is not worth a flaw. */
const STEPS_A_SHORT_ROUND = 3200;
/** Setting an attempt up costs about as much as this many steps. */
const STEPS_TO_SET_UP = 20;
const DRAFTS = 6;
/**
 * At first a word takes part only by a chance that grows with its rest, for this many days and up to
 * this limit. Otherwise the easiest words would return every month, and every seed find the same fills.
 */
const DAYS_TO_FRESHEN = 240;
const BEST_CHANCE = 0.85;

export function makeStock(words: readonly string[]): Stock {
  const index = makeWordIndex([...new Set(words)].sort(), familyOf);
  return { index, fill: makeFiller(index), singulars: selectWords(index, (word) => !isPlural(word)) };
}

/** A grid in which every letter is crossed, or nothing if the words at hand cannot make one. */
export function makeMini(stock: Stock, patterns: readonly Pattern[], job: Job): Draft | undefined {
  for (const supply of job.theme ? themedSupplies(stock, job.theme, job) : plainSupplies(stock, job)) {
    const draft = bestOf(drafts(stock, patterns, supply, job));
    if (draft && (draft.flaws === 0 || supply.steps > STEPS_A_SHORT_ROUND)) return draft;
  }
  return undefined;
}

function* plainSupplies({ index }: Stock, job: Job): Generator<Supply> {
  const supplyOf = (steps: number, isWanted: (word: string) => boolean): Supply => ({
    ordinary: selectWords(index, isWanted),
    themed: [],
    themeSlots: 0,
    steps,
  });
  const chanceOf = (word: string): number =>
    Math.min(BEST_CHANCE, daysSinceUse(job.history, (job.bank.get(word) as Entry).key) / DAYS_TO_FRESHEN);
  yield supplyOf(
    STEPS_A_SHORT_ROUND,
    (word) => job.random.fraction() < chanceOf(word) && isReady(word, job, 1),
  );
  for (const least of READINESS_STEPS) yield supplyOf(STEPS_A_ROUND, (word) => isReady(word, job, least));
}

/** A topic has few words, so they lose their rest before any ordinary word does. */
function* themedSupplies({ index }: Stock, { entries, doubtful }: Theme, job: Job): Generator<Supply> {
  const ordinary = selectWords(index, (word) => isReady(word, job, 1));
  const setOf = (words: readonly string[]): WordSet => {
    const wanted = new Set(words);
    return selectWords(index, (word) => wanted.has(word));
  };
  for (const pool of poolsOf([...entries.keys()], job)) {
    const sure = pool.filter((word) => !doubtful.has(word));
    yield { ordinary, themed: setOf(sure), themeSlots: 3, steps: STEPS_A_ROUND };
    yield { ordinary, themed: setOf(sure), themeSlots: 2, steps: STEPS_A_ROUND };
    if (sure.length < pool.length)
      yield { ordinary, themed: setOf(pool), themeSlots: 2, steps: STEPS_A_ROUND };
  }
  yield {
    ordinary: selectWords(index, () => true),
    themed: setOf([...entries.keys()]),
    themeSlots: 2,
    steps: 4 * STEPS_A_ROUND,
  };
}

function* drafts(stock: Stock, patterns: readonly Pattern[], supply: Supply, job: Job): Generator<Draft> {
  const { random } = job;
  const { ordinary, themed, themeSlots } = supply;
  const singulars = intersect(ordinary, stock.singulars);
  for (let spent = 0; spent < supply.steps; spent += STEPS_TO_SET_UP) {
    const pattern = turnAtRandom(random.pick(patterns), random);
    const slots = shuffledSlots(pattern, random).map((cells, turn) => ({
      cells,
      allowed: turn < themeSlots ? themed : turn % 2 === 0 ? ordinary : singulars,
    }));
    const { words, steps } = stock.fill(slots, random, STEPS_AN_ATTEMPT);
    spent += steps;
    if (!words || words.filter(isPlural).length > PLURAL_SHARE * words.length || hasKin(words)) continue;
    const squares = [...pattern.join("")];
    slots.forEach(({ cells }, slot) => {
      for (const [place, cell] of cells.entries()) squares[cell] = words[slot]?.[place] as string;
    });
    yield clueGrid(
      rowsOf(squares, pattern.length).map((row) => row.join("")),
      job,
    );
  }
}

function shuffledSlots(pattern: Pattern, random: Random): number[][] {
  return random.shuffled(slotsOf(pattern).map(({ cells }) => cells));
}

/** The first flawless draft, or else the best of the first few. */
function bestOf(stream: Iterable<Draft>): Draft | undefined {
  let best: Draft | undefined;
  let seen = 0;
  for (const draft of stream) {
    if (!best || draft.flaws < best.flaws) best = draft;
    if (draft.flaws === 0 || ++seen === DRAFTS) break;
  }
  return best;
}
