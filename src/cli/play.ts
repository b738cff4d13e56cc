import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import { makeSeries } from "../game/author.ts";
import { begin, feedbackOf, judge, type Position, standingOf } from "../game/engine.ts";
import type { Puzzle } from "../game/game.ts";
import { gameNamed } from "../game/registry.ts";
import { makeText } from "../game/view-text.ts";
import { DEFAULT_LEVEL, opponentName } from "../rounds/opponents.ts";
import { readPuzzlesOf } from "./files.ts";
import { localWorkshop } from "./local-workshop.ts";
import { orProblem } from "./problem.ts";
import { print } from "./terminal.ts";

export interface PlayOptions {
  seed?: string;
  topic?: string;
  size?: string;
}

async function makePuzzle(game: string, { seed = randomUUID(), topic, size }: PlayOptions): Promise<Puzzle> {
  const series = makeSeries(await gameNamed(game).loadAuthor(), { seed, topic, size });
  return orProblem(series.next().value).puzzle;
}

function printBoard({ game, state }: Position): void {
  print(`\n${makeText(game.view(state))}\n`);
}

/** False when the input ended before the round did. */
async function playRound(puzzle: Puzzle, nextLine: () => Promise<string | undefined>): Promise<boolean> {
  let position = begin(gameNamed(puzzle.game).rules, puzzle);
  printBoard(position);
  while (!standingOf(position).finished) {
    const line = await nextLine();
    if (line === undefined) return false;
    const judged = judge(position, line);
    if (judged.ok) {
      position = judged.value;
      printBoard(position);
    }
    print(judged.ok ? feedbackOf(position) : judged.error);
  }

  const { score, assisted, share } = standingOf(position);
  print(`\nYou scored ${score}${assisted ? " (assisted)" : ""}.\n${share}`);
  const { standing, turns } = await localWorkshop.solve(puzzle, DEFAULT_LEVEL);
  print(`\n${opponentName(DEFAULT_LEVEL)} scored ${standing.score}.\n${standing.share}`);
  for (const { move, reasoning } of turns) print(`- ${move.replaceAll("\n", ", ")}\n  ${reasoning}`);
  return true;
}

export async function play(game: string, path: string | undefined, options: PlayOptions): Promise<void> {
  const { title, howToPlay, notation } = gameNamed(game).rules;
  const puzzles = path === undefined ? [await makePuzzle(game, options)] : readPuzzlesOf(game, path);
  print(`${title}\n\n${howToPlay}\n\n${notation}`);

  const input = createInterface({ input: process.stdin, output: process.stdout });
  const lines = input[Symbol.asyncIterator]();
  let isOpen = true;
  input.once("close", () => (isOpen = false));
  const nextLine = async (): Promise<string | undefined> => {
    if (isOpen) input.prompt();
    return (await lines.next()).value;
  };
  for (const puzzle of puzzles) if (!(await playRound(puzzle, nextLine))) break;
  input.close();
}
