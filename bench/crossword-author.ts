import { makeSeries } from "../src/game/author.ts";
import { readContent } from "../src/game/crossword/author/bank.ts";
import { author } from "../src/game/crossword/author/index.ts";
import { isPlural } from "../src/game/crossword/author/kinship.ts";
import { parseTags } from "../src/game/crossword/author/topic-tags.ts";
import { BLOCK, slotsOf, wordAt } from "../src/game/crossword/grid.ts";
import type { CrosswordPuzzle } from "../src/game/crossword/puzzle.ts";
import { unwrap } from "../src/game/result.ts";

/** As many as the bot remembers of a server. */
const EARLIER_PUZZLES = 40;

function measure(name: string, make: () => CrosswordPuzzle[]): Record<string, string | number> {
  const before = process.cpuUsage();
  const puzzles = make();
  const { user, system } = process.cpuUsage(before);
  const answers = puzzles.flatMap(({ grid }) => slotsOf(grid).map((slot) => wordAt(grid.join(""), slot)));
  const mean = (total: number): number => Number((total / puzzles.length).toFixed(2));
  return {
    name,
    puzzles: puzzles.length,
    "distinct answers": new Set(answers).size,
    blocks: mean(
      puzzles.flatMap(({ grid }) => [...grid.join("")]).filter((square) => square === BLOCK).length,
    ),
    plurals: mean(answers.filter(isPlural).length),
    "theme words": mean(puzzles.flatMap(({ themeWords = [] }) => themeWords).length),
    ms: mean((user + system) / 1000),
  };
}

function series(days: number, size: string, topic?: string): CrosswordPuzzle[] {
  const made = makeSeries(author, { seed: "bench", size, topic });
  return Array.from({ length: days }, () => unwrap(made.next().value).puzzle);
}

/** Practice puzzles for many servers at once, each of which has had the same few puzzles before. */
function practice(count: number): CrosswordPuzzle[] {
  const made = makeSeries(author, { seed: "earlier" });
  const lastUsed = new Map<string, number>();
  for (let day = 0; day < EARLIER_PUZZLES; day++)
    for (const key of unwrap(made.next().value).keys) lastUsed.set(key, day);
  const history = { today: EARLIER_PUZZLES, lastUsed };
  return Array.from(
    { length: count },
    (_, server) => unwrap(author.make({ seed: `server ${server}`, history })).puzzle,
  );
}

const tags = parseTags(readContent("topics.txt"));
console.table([
  measure("first puzzle, with loading", () => series(1, "5")),
  measure("daily 5×5", () => series(1095, "5")),
  measure("practice 5×5", () => practice(1000)),
  measure("daily 7×7", () => series(120, "7")),
  ...["5", "themed"].map((size) =>
    measure(`each tag, size ${size}`, () => tags.flatMap(({ title }) => series(1, size, title))),
  ),
]);
