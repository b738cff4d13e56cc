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

interface Contest {
  name: string;
  pattern: string[];
  words: string[];
  seeds: number;
}

/** Each seed gives both fillers the same random share of the list, since Qxw takes no seed. */
const SHARE = 0.9;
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

function race({ name, pattern, words, seeds }: Contest, folder: string): Record<string, string | number> {
  const slots = slotsOf(pattern).map(({ cells }) => cells);
  const fitting = words.filter((word) => slots.some(({ length }) => length === word.length)).sort();
  const lists = Array.from({ length: seeds }, (_, seed) => {
    const random = makeRandom(`list ${seed}`);
    return new Set(fitting.filter(() => random.fraction() < SHARE));
  });

  const index = makeWordIndex(fitting);
  const fill = makeFiller(index);
  const jobs = lists
    .map((list) => selectWords(index, (word) => list.has(word)))
    .map((allowed) => slots.map((cells) => ({ cells, allowed })));
  const fillAll = (label: string): boolean[] =>
    jobs.map((job, seed) => fill(job, makeRandom(`${label} ${seed}`), BUDGET).words !== undefined);
  fillAll("warm-up");
  const before = process.cpuUsage();
  const filled = fillAll("timed");
  const { user, system } = process.cpuUsage(before);
  const ours = (user + system) / 1000 / seeds;

  let theirs = 0;
  lists.forEach((list, seed) => {
    writeFileSync(join(folder, "words.txt"), [...list].join("\n"));
    const startUp = runQxw(folder, slots.slice(0, 1));
    const whole = runQxw(folder, slots);
    if (whole.filled !== filled[seed]) throw new Error(`The fillers disagree on ${name}, seed ${seed}`);
    theirs += (whole.milliseconds - startUp.milliseconds) / seeds;
  });
  return {
    grid: name,
    words: fitting.length,
    filled: `${filled.filter(Boolean).length} of ${seeds}`,
    "Qxw ms": Number(theirs.toFixed(2)),
    "our ms": Number(ours.toFixed(2)),
    ratio: Number((theirs / ours).toFixed(1)),
  };
}

function openGrid(side: number): string[] {
  return Array.from({ length: side }, () => ".".repeat(side));
}

if (spawnSync("qxw", ["-h"], { env: ENVIRONMENT }).error) {
  console.log("Skipped: this benchmark needs Qxw (apt install qxw).");
} else {
  const bank = [...parseBank(readClues()).keys()];
  const sevens = commonWords()
    .filter((word) => /^[a-z]{7}$/.test(word))
    .map((word) => word.toUpperCase());
  const blocked = ".....##/.....##/......#/...#.../#....../##...../##.....".split("/");
  const contests: Contest[] = [
    { name: "open 5×5", pattern: openGrid(5), words: bank, seeds: 150 },
    { name: "open 7×7", pattern: openGrid(7), words: sevens.slice(0, 4000), seeds: 4 },
    { name: "7×7 with 11 blocks", pattern: blocked, words: bank, seeds: 40 },
  ];
  const folder = mkdtempSync(join(tmpdir(), "wordspar-qxw-"));
  try {
    console.table(contests.map((contest) => race(contest, folder)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
