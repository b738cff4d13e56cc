import { makeSeries } from "../src/game/author.ts";
import { allCategories } from "../src/game/connections/author/bank.ts";
import { type Category, isIndirect, KINDS, playsWithWords } from "../src/game/connections/author/category.ts";
import { author } from "../src/game/connections/author/index.ts";
import { countHerrings, findTraps } from "../src/game/connections/author/traps.ts";
import { unwrap } from "../src/game/result.ts";

const DAYS = 1095;

const series = makeSeries(author, { seed: "bench" });
const days = Array.from({ length: DAYS }, () => {
  const before = process.cpuUsage();
  const made = unwrap(series.next().value);
  const { user, system } = process.cpuUsage(before);
  return { ...made, ms: (user + system) / 1000 };
});

const bank = allCategories();
const byKey = new Map(bank.map((category) => [`category:${category.name}`, category]));
const boards: Category[][] = days.map(({ keys }) => keys.flatMap((key) => byKey.get(key) ?? []));
const dealt = boards.flat();
const percent = (count: number, total: number): string => `${((100 * count) / total).toFixed(1)}%`;

function shortestRest(prefix: string): number {
  const lastUsed = new Map<string, number>();
  let shortest = Number.POSITIVE_INFINITY;
  for (const [day, { keys }] of days.entries()) {
    for (const key of keys.filter((candidate) => candidate.startsWith(prefix))) {
      shortest = Math.min(shortest, day - (lastUsed.get(key) ?? Number.NEGATIVE_INFINITY));
      lastUsed.set(key, day);
    }
  }
  return shortest;
}

console.table(
  KINDS.map((kind) => ({
    kind,
    categories: bank.filter((category) => category.kind === kind).length,
    dealt: percent(dealt.filter((category) => category.kind === kind).length, dealt.length),
  })),
);

const times = days.map(({ ms }) => ms).sort((one, other) => one - other);
const median = times[DAYS >> 1] ?? 0;
const first = days[0]?.ms ?? 0;
const traps = days.map(({ puzzle }) => puzzle.traps ?? []);
const herrings = days.map(({ puzzle }, day) => {
  const hands = puzzle.groups.map(({ words }, level) => ({
    category: boards[day]?.[level] as Category,
    words: words.map((word) => word.toLowerCase()),
  }));
  return countHerrings(findTraps(hands));
});
console.table({
  "categories used": `${new Set(dealt).size} of ${bank.length}`,
  "hardest is a blank or wordplay": percent(
    boards.filter((board) => board.slice(-1).some(playsWithWords)).length,
    DAYS,
  ),
  "red herrings a board": (herrings.reduce((sum, count) => sum + count) / DAYS).toFixed(2),
  "boards with three or more": percent(herrings.filter((count) => count >= 3).length, DAYS),
  "boards with two indirect groups": percent(
    boards.filter((board) => board.filter(isIndirect).length > 1).length,
    DAYS,
  ),
  "boards with a false group": percent(
    traps.filter((named) => named.join().includes("false group")).length,
    DAYS,
  ),
  "shortest rest: category, pair, group, tile": ["category:", "pair:", "group:", "tile:"]
    .map(shortestRest)
    .join(", "),
  "CPU ms: median, slowest, first": [median, times.at(-1) ?? 0, first].map((ms) => ms.toFixed(1)).join(", "),
  "first board to median": `${(first / median).toFixed(0)}×`,
});
