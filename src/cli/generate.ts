import { randomUUID } from "node:crypto";
import { makeSeries } from "../game/author.ts";
import { begin, solutionOf } from "../game/engine.ts";
import type { Puzzle } from "../game/game.ts";
import { gameNamed } from "../game/registry.ts";
import { makeItemText, makeText } from "../game/view-text.ts";
import { makeIpuz } from "../packs/ipuz.ts";
import { orProblem, Problem } from "./problem.ts";
import { print } from "./terminal.ts";

export interface GenerateOptions {
  count: number;
  seed?: string;
  topic?: string;
  size?: string;
  json?: boolean;
  ipuz?: boolean;
}

function formatPuzzle(puzzle: Puzzle, { json, ipuz }: GenerateOptions): string {
  if (ipuz) return makeIpuz(puzzle as Parameters<typeof makeIpuz>[0]);
  if (json) return JSON.stringify(puzzle);
  const { rules } = gameNamed(puzzle.game);
  const board = makeText({ ...rules.view(begin(rules, puzzle).state), status: "Answers" });
  const answers = solutionOf(rules, puzzle).map(makeItemText).join("\n");
  return `${[rules.title, puzzle.title].filter(Boolean).join(": ")}\n\n${board}\n${answers}\n`;
}

export async function generate(game: string, options: GenerateOptions): Promise<void> {
  const { count, seed = randomUUID(), topic, size, ipuz } = options;
  if (ipuz && (game !== "crossword" || count !== 1)) throw new Problem("An .ipuz file holds one crossword.");
  const series = makeSeries(await gameNamed(game).loadAuthor(), { seed, topic, size });
  for (let made = 0; made < count; made++)
    print(formatPuzzle(orProblem(series.next().value).puzzle, options));
}
