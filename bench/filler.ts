import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseBank, readClues } from "../src/game/crossword/author/bank.ts";
import { makeFiller } from "../src/game/crossword/author/filler.ts";
import { makeWordIndex, selectWords } from "../src/game/crossword/author/word-index.ts";
import { slotsOf } from "../src/game/crossword/grid.ts";
import { makeRandom } from "../src/game/random.ts";
import { commonWords } from "../src/lexicon/words.ts";
import { rounded } from "./support/numbers.ts";

interface Contest {
  name: string;
  pattern: string[];
  words: string[];
  /** Each seed gives both fillers the same random share of the words, since Qxw takes no seed. */
  share: number;
  seeds: number;
}

/** Our filler runs for this long before it is timed, so that the compiler has finished with it. */
const WARM_UP_MS = 1000;
/** It is then timed on whole passes over the seeds, for at least this long. */
const TIMED_MS = 1000;
const BUDGET = 1e9;
/** Debian puts Qxw in /usr/games, which is often not on the path. */
const ENVIRONMENT = { ...process.env, PATH: `${process.env.PATH}:/usr/games`, LC_ALL: "C" };

function runQxw(folder: string, slots: number[][]): { milliseconds: number; filled: boolean } {
  writeFileSync(join(folder, "deck.qxd"), slots.map((cells) => `${cells.join(" ")}\n`).join(""));
  const { stdout, stderr } = spawnSync(
    "bash",
    ["-c", "TIMEFORMAT='%3U %3S'; time qxw -b -d words.txt deck.qxd"],
    {
      cwd: folder,
      env: ENVIRONMENT,
      encoding: "utf8",
    },
  );
  const [user = 0, system = 0] = stderr.trim().split(/\s+/).slice(-2).map(Number);
  return { milliseconds: 1000 * (user + system), filled: stdout.startsWith("W0") };
}

function race(
  { name, pattern, words, share, seeds }: Contest,
  folder: string,
): Record<string, string | number> {
  const slots = slotsOf(pattern).map(({ cells }) => cells);
  const fitting = words.filter((word) => slots.some(({ length }) => length === word.length)).sort();
  const lists = Array.from({ length: seeds }, (_, seed) => {
    const random = makeRandom(`list ${seed}`);
    return new Set(fitting.filter(() => random.fraction() < share));
  });

  const index = makeWordIndex(fitting);
  const fill = makeFiller(index);
  const jobs = lists
    .map((list) => selectWords(index, (word) => list.has(word)))
    .map((allowed) => slots.map((cells) => ({ cells, allowed })));
  let filled: boolean[] = [];
  const timePasses = (label: string, least: number): number => {
    const random = makeRandom(label);
    const before = cpuMilliseconds();
    let passes = 0;
    for (; cpuMilliseconds() - before < least; passes++) {
      filled = jobs.map((job) => fill(job, random, BUDGET).words !== undefined);
    }
    return (cpuMilliseconds() - before) / passes / seeds;
  };
  timePasses("warm-up", WARM_UP_MS);
  const ours = timePasses("timed", TIMED_MS);

  const times = lists.map((list, seed) => {
    writeFileSync(join(folder, "words.txt"), [...list].join("\n"));
    const startUp = runQxw(folder, slots.slice(0, 1));
    const whole = runQxw(folder, slots);
    if (whole.filled !== filled[seed]) throw new Error(`The fillers disagree on ${name}, seed ${seed}`);
    return whole.milliseconds - startUp.milliseconds;
  });
  const theirs = meanOf(times);
  const standardError = Math.sqrt(meanOf(times.map((time) => (time - theirs) ** 2)) / (seeds - 1));
  return {
    grid: name,
    words: `${100 * share}% of ${fitting.length}`,
    filled: `${filled.filter(Boolean).length} of ${seeds}`,
    "Qxw ms": rounded(theirs, 2),
    "±": rounded(standardError, 2),
    "our ms": rounded(ours, 2),
    ratio: rounded(theirs / ours),
  };
}

function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function meanOf(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function commonest(count: number, length: number): string[] {
  return commonWords()
    .filter((word) => word.length === length && /^[a-z]+$/.test(word))
    .slice(0, count)
    .map((word) => word.toUpperCase());
}

function openGrid(side: number): string[] {
  return Array.from({ length: side }, () => ".".repeat(side));
}

if (spawnSync("qxw", ["-h"], { env: ENVIRONMENT }).error) {
  console.log("Skipped: this benchmark needs Qxw (apt install qxw).");
} else {
  const bank = [...parseBank(readClues()).keys()];
  const blocked = ".....##/.....##/......#/...#.../#....../##...../##.....".split("/");
  const contests: Contest[] = [
    { name: "open 5×5", pattern: openGrid(5), words: bank, share: 0.9, seeds: 250 },
    // Lists that share nine words in ten have much the same first fill, which may be a lucky one for either side.
    {
      name: "open 5×5, varied lists",
      pattern: openGrid(5),
      words: commonest(3800, 5),
      share: 0.6,
      seeds: 120,
    },
    { name: "open 7×7", pattern: openGrid(7), words: commonest(4000, 7), share: 0.9, seeds: 4 },
    { name: "7×7 with 11 blocks", pattern: blocked, words: bank, share: 0.9, seeds: 40 },
  ];
  const folder = mkdtempSync(join(tmpdir(), "wordspar-qxw-"));
  try {
    console.table(contests.map((contest) => race(contest, folder)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
