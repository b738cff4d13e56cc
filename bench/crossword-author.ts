import { type Authored, type History, makeSeries } from "../src/game/author.ts";
import { readContent } from "../src/game/crossword/author/bank.ts";
import { author } from "../src/game/crossword/author/index.ts";
import { isPlural } from "../src/game/crossword/author/kinship.ts";
import { parseTags } from "../src/game/crossword/author/topic-tags.ts";
import { BLOCK, slotsOf, wordAt } from "../src/game/crossword/grid.ts";
import type { CrosswordPuzzle } from "../src/game/crossword/puzzle.ts";
import { type Result, unwrap } from "../src/game/result.ts";
import { rounded } from "./support/numbers.ts";

/** As many as the bot remembers of a server. */
const EARLIER_PUZZLES = 40;
/** The open and coming dailies, which a fresh puzzle also keeps clear of. */
const DAILIES = 4;

/** `make` is called for each puzzle, with its number. */
function measure(
  name: string,
  count: number,
  make: (number: number) => Result<Authored<CrosswordPuzzle>>,
): Record<string, string | number> {
  const times: number[] = [];
  const puzzles = Array.from({ length: count }, (_, number) => {
    const before = process.cpuUsage();
    const { puzzle } = unwrap(make(number));
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    return puzzle;
  });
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
    "mean ms": mean(times.reduce((sum, time) => sum + time)),
    "median ms": rounded(times.sort((one, other) => one - other)[count >> 1] as number, 2),
  };
}

function dailies(size: string): () => Result<Authored<CrosswordPuzzle>> {
  const made = makeSeries(author, { seed: "bench", size });
  return () => made.next().value;
}

function serverHistory(): History {
  const made = makeSeries(author, { seed: "earlier" });
  const lastUsed = new Map<string, number>();
  for (let day = 0; day < EARLIER_PUZZLES + DAILIES; day++)
    for (const key of unwrap(made.next().value).keys) lastUsed.set(key, Math.min(day, EARLIER_PUZZLES));
  return { today: EARLIER_PUZZLES, lastUsed };
}

const first = measure("first puzzle, with loading", 1, dailies("5"));
const titles = parseTags(readContent("topics.txt")).map(({ title }) => title);
const history = serverHistory();
console.table([
  first,
  measure("daily 5×5", 1095, dailies("5")),
  measure("practice 5×5", 1000, (server) => author.make({ seed: `server ${server}`, history })),
  measure("daily 7×7", 120, dailies("7")),
  ...["5", "themed"].map((size) =>
    measure(`each tag, size ${size}`, titles.length, (tag) =>
      author.make({ seed: `tag ${tag}`, history, size, topic: titles[tag] }),
    ),
  ),
]);
