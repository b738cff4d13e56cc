import { makeSeries } from "../src/game/author.ts";
import { readContent } from "../src/game/crossword/author/bank.ts";
import { author } from "../src/game/crossword/author/index.ts";
import { isPlural } from "../src/game/crossword/author/kinship.ts";
import { parseTags } from "../src/game/crossword/author/topic-tags.ts";
import { BLOCK, slotsOf, wordAt } from "../src/game/crossword/grid.ts";
import type { CrosswordPuzzle } from "../src/game/crossword/puzzle.ts";
import { unwrap } from "../src/game/result.ts";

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

const tags = parseTags(readContent("topics.txt"));
console.table([
  measure("daily 5×5", () => series(1095, "5")),
  measure("daily 7×7", () => series(120, "7")),
  ...["5", "themed"].map((size) =>
    measure(`each tag, size ${size}`, () => tags.flatMap(({ title }) => series(1, size, title))),
  ),
]);
