import { daysSinceUse } from "../../author.ts";
import { rowsOf } from "../grid.ts";
import { type Bank, CLUE_REST, type Entry, READINESS_STEPS, readiness, WORD_REST } from "./bank.ts";
import { clueGrid, type Draft, isReady, type Job, poolsOf } from "./clues.ts";
import { type Filler, makeFiller } from "./filler.ts";
import { familyOf, hasKin, isPlural } from "./kinship.ts";
import { cellsOf, type Pattern, turnAtRandom } from "./patterns.ts";
import type { Theme } from "./theme.ts";
import { intersect, makeWordIndex, selectWords, type WordIndex, type WordSet } from "./word-index.ts";

/** A word list made ready for filling. */
export interface Stock {
  index: WordIndex;
  fill: Filler;
  singulars: WordSet;
  /** A bank's entries, by length and number as in the index. */
  entriesIn(bank: Bank): (Entry | undefined)[][];
}

/** The words that one round of attempts may use. */
interface Supply {
  ordinary: WordSet;
  themed: WordSet;
  themeSlots: number;
  steps: number;
  /** The readiness asked of the words that are not seated as the theme's. */
  least: number;
}

/** Plurals are offered to half of the slots, and may end up in at most this share of them. */
const PLURAL_SHARE = 0.2;
/** After this many the search restarts, on another pattern and with plurals offered to other slots. */
const STEPS_AN_ATTEMPT = 600;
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
const DAYS_TO_FRESHEN = 180;
const BEST_CHANCE = 0.85;

export function makeStock(words: readonly string[]): Stock {
  const index = makeWordIndex([...new Set(words)].sort(), familyOf);
  let shelved: { bank: Bank; entries: (Entry | undefined)[][] } | undefined;
  return {
    index,
    fill: makeFiller(index),
    singulars: selectWords(index, (word) => !isPlural(word)),
    entriesIn(bank) {
      if (shelved?.bank !== bank)
        shelved = { bank, entries: index.map(({ words }) => words.map((word) => bank.get(word))) };
      return shelved.entries;
    },
  };
}

/** A grid in which every letter is crossed, or nothing if the words at hand cannot make one. */
export function makeMini(stock: Stock, patterns: readonly Pattern[], job: Job): Draft | undefined {
  const side = patterns[0]?.length ?? 0;
  for (const supply of job.theme
    ? themedSupplies(stock, side, job.theme, job)
    : plainSupplies(stock, side, job)) {
    const draft = bestOf(drafts(stock, patterns, supply, job));
    if (draft && (draft.flaws === 0 || supply.steps > STEPS_A_SHORT_ROUND)) return draft;
  }
  return undefined;
}

function* plainSupplies(stock: Stock, side: number, job: Job): Generator<Supply> {
  const plain = { themed: [], themeSlots: 0 };
  const isLucky = (days: number): boolean =>
    job.random.fraction() < Math.min(BEST_CHANCE, days / DAYS_TO_FRESHEN);
  yield { ...plain, ordinary: restedWords(stock, side, job, isLucky), steps: STEPS_A_SHORT_ROUND, least: 1 };
  for (const least of READINESS_STEPS) {
    const ordinary = selectWords(stock.index, (word) => isReady(word, job, least), side);
    yield { ...plain, ordinary, steps: STEPS_A_ROUND, least };
  }
}

/**
 * The bank's words that are ready, give or take those whose clue rests because another word shares it.
 * Asking the history about every clue would cost more than the search, so a fill is checked for those.
 */
function restedWords(
  stock: Stock,
  side: number,
  { bank, history }: Job,
  isLucky: (days: number) => boolean,
): WordSet {
  const entries = stock.entriesIn(bank);
  const isRested = (word: string, number: number): boolean => {
    const entry = entries[word.length]?.[number];
    if (!entry) return false;
    const days = daysSinceUse(history, entry.key);
    return days > WORD_REST && isLucky(days) && (days > CLUE_REST || readiness(entry, history) === 1);
  };
  return selectWords(stock.index, isRested, side);
}

/** A topic has few words, so they lose their rest before any ordinary word does. */
function* themedSupplies(
  stock: Stock,
  side: number,
  { entries, doubtful }: Theme,
  job: Job,
): Generator<Supply> {
  const { index } = stock;
  const ordinary = selectWords(index, (word) => isReady(word, job, 1), side);
  const setOf = (words: readonly string[]): WordSet => {
    const wanted = new Set(words);
    return selectWords(index, (word) => wanted.has(word), side);
  };
  const round = { ordinary, steps: STEPS_A_ROUND, least: 1 };
  for (const pool of poolsOf([...entries.keys()], job)) {
    const sure = pool.filter((word) => !doubtful.has(word));
    const themed = setOf(sure);
    yield { ...round, themed, themeSlots: 3 };
    yield { ...round, themed, themeSlots: 2 };
    if (sure.length < pool.length) yield { ...round, themed: setOf(pool), themeSlots: 2 };
  }
  yield {
    ordinary: selectWords(index, () => true),
    themed: setOf([...entries.keys()]),
    themeSlots: 2,
    steps: 4 * STEPS_A_ROUND,
    least: Number.NEGATIVE_INFINITY,
  };
}

function* drafts(stock: Stock, patterns: readonly Pattern[], supply: Supply, job: Job): Generator<Draft> {
  const { random } = job;
  const { ordinary, themed, themeSlots } = supply;
  const singulars = intersect(ordinary, stock.singulars);
  for (let spent = 0; spent < supply.steps; spent += STEPS_TO_SET_UP) {
    const pattern = turnAtRandom(random.pick(patterns), random);
    const slots = random.shuffled(cellsOf(pattern)).map((cells, turn) => ({
      cells,
      allowed: turn < themeSlots ? themed : turn % 2 === 0 ? ordinary : singulars,
    }));
    const { words, steps } = stock.fill(slots, random, STEPS_AN_ATTEMPT);
    spent += steps;
    if (!words || words.filter(isPlural).length > PLURAL_SHARE * words.length || hasKin(words)) continue;
    if (!words.slice(themeSlots).every((word) => isReady(word, job, supply.least))) continue;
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
