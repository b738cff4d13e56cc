import { rowsOf } from "../grid.ts";
import { CLUE_REST, READINESS_STEPS, readiness, usedWords, WORD_REST } from "./bank.ts";
import { clueGrid, type Draft, isReady, type Job, poolsOf } from "./clues.ts";
import { type Filler, makeFiller } from "./filler.ts";
import { familyOf, hasKin, isPlural } from "./kinship.ts";
import { type Pattern, transposed } from "./patterns.ts";
import { anySeatings, likelySeatings, makeOutlooks, type Outlook } from "./seating.ts";
import type { Theme } from "./theme.ts";
import {
  intersect,
  makeWordIndex,
  selectWords,
  setOf,
  subtract,
  unite,
  type WordIndex,
  type WordSet,
} from "./word-index.ts";

/** A word list made ready for filling. */
export interface Stock {
  index: WordIndex;
  fill: Filler;
  singulars: WordSet;
  /** The words that may stand in any grid. The rest need their topic. */
  everyday: WordSet;
  outlookOf(pattern: Pattern): Outlook;
}

/** The words that one round of attempts may use. */
interface Supply {
  ordinary: WordSet;
  themeWords: readonly string[];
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
/** Enough for the likely seatings of three theme words. The unlikely ones seldom repay a search. */
const STEPS_FOR_THREE = 10_000;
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

export function makeStock(fillWords: readonly string[], themeWords: readonly string[] = []): Stock {
  // Theme words come last, so that they do not thin out the bitsets of the others.
  const index = makeWordIndex([...new Set([...fillWords.toSorted(), ...themeWords])], familyOf);
  return {
    index,
    fill: makeFiller(index),
    singulars: selectWords(index, (word) => !isPlural(word)),
    everyday: setOf(index, fillWords),
    outlookOf: makeOutlooks(index),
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
  const { index } = stock;
  const { random } = job;
  const plain = { themeWords: [], themeSlots: 0 };
  const lucky = intersect(
    selectWords(index, () => random.fraction() < BEST_CHANCE, side),
    restedWords(stock, side, job, (days) => random.fraction() * BEST_CHANCE < days / DAYS_TO_FRESHEN),
  );
  yield { ...plain, ordinary: lucky, steps: STEPS_A_SHORT_ROUND, least: 1 };
  for (const least of READINESS_STEPS) {
    const ready = selectWords(index, (word) => job.bank.has(word) && isReady(word, job, least), side);
    yield { ...plain, ordinary: ready, steps: STEPS_A_ROUND, least };
  }
}

/**
 * The everyday words that are ready, give or take those whose clue rests because another word shares it.
 * Asking the history about every word would cost more than the search, so a fill is checked for those.
 */
function restedWords(
  { index, everyday }: Stock,
  side: number,
  { bank, history }: Job,
  isLucky: (days: number) => boolean = () => true,
): WordSet {
  const isRested = (word: string, days: number): boolean => {
    if (days <= WORD_REST || !isLucky(days)) return false;
    const entry = bank.get(word);
    return days > CLUE_REST || (entry !== undefined && readiness(entry, history) === 1);
  };
  const resting = usedWords(history, DAYS_TO_FRESHEN).filter(
    ({ word, days }) => word.length <= side && !isRested(word, days),
  );
  return subtract(
    everyday,
    setOf(
      index,
      resting.map(({ word }) => word),
    ),
  );
}

/** A topic has few words, so they lose their rest before any ordinary word does. */
function* themedSupplies(
  stock: Stock,
  side: number,
  { entries, doubtful }: Theme,
  job: Job,
): Generator<Supply> {
  const fitting = [...entries.keys()].filter(({ length }) => length <= side);
  const ordinary = restedWords(stock, side, job);
  const round = { ordinary, steps: STEPS_A_ROUND, least: 1 };
  for (const pool of poolsOf(fitting, job)) {
    const sure = pool.filter((word) => !doubtful.has(word));
    yield { ...round, themeWords: sure, themeSlots: 3, steps: STEPS_FOR_THREE };
    yield { ...round, themeWords: sure, themeSlots: 2 };
    if (sure.length < pool.length) yield { ...round, themeWords: pool, themeSlots: 2 };
  }
  yield {
    ordinary: stock.everyday,
    themeWords: fitting,
    themeSlots: 2,
    steps: 4 * STEPS_A_ROUND,
    least: Number.NEGATIVE_INFINITY,
  };
}

function* drafts(stock: Stock, patterns: readonly Pattern[], supply: Supply, job: Job): Generator<Draft> {
  const { random } = job;
  const { themeWords, themeSlots } = supply;
  const themed = setOf(stock.index, themeWords);
  const spare = themeWords.filter((word) => isReady(word, job, supply.least));
  const ordinary = unite(supply.ordinary, setOf(stock.index, spare));
  const singulars = intersect(ordinary, stock.singulars);
  // Two theme words fit most patterns, so an even draw finds them soon, and varies the shapes.
  const seatings =
    themeSlots > 2
      ? likelySeatings(patterns, stock.outlookOf, themeWords, themeSlots, random)
      : anySeatings(patterns, random);
  let spent = 0;
  for (const { pattern, order } of seatings) {
    if (spent >= supply.steps) return;
    const slots = order.map((cells, turn) => ({
      cells,
      allowed: turn < themeSlots ? themed : turn % 2 === 0 ? ordinary : singulars,
    }));
    const { words, steps } = stock.fill(slots, random, STEPS_AN_ATTEMPT);
    spent += steps + STEPS_TO_SET_UP;
    if (!words || words.filter(isPlural).length > PLURAL_SHARE * words.length || hasKin(words)) continue;
    if (!words.slice(themeSlots).every((word) => isReady(word, job, supply.least))) continue;
    const squares = [...pattern.join("")];
    slots.forEach(({ cells }, slot) => {
      for (const [place, cell] of cells.entries()) squares[cell] = words[slot]?.[place] as string;
    });
    const rows = rowsOf(squares, pattern.length).map((row) => row.join(""));
    // Likely seatings leave out the transposed patterns.
    yield clueGrid(random.pick([rows, transposed(rows)]), job);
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
