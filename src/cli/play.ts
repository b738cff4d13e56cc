import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import { makeSeries } from "../game/author.ts";
import { begin, feedbackOf, judge, type Position, standingOf } from "../game/engine.ts";
import type { Puzzle } from "../game/game.ts";
import { gameNamed } from "../game/registry.ts";
import { makeText } from "../game/view-text.ts";
import { DEFAULT_LEVEL, opponentName } from "../rounds/opponents.ts";
import { output, readPuzzlesOf } from "./files.ts";
import { localWorkshop } from "./local-workshop.ts";
import { orProblem, Problem } from "./problem.ts";

/** With a slash, since a bare word may be an answer. */
const HELP = "/help";
const QUIT = "/quit";

export interface PlayOptions {
  seed?: string;
  topic?: string;
  size?: string;
}

async function makePuzzle(game: string, { seed = randomUUID(), topic, size }: PlayOptions): Promise<Puzzle> {
  const series = makeSeries(await gameNamed(game).loadAuthor(), { seed, topic, size });
  return orProblem(series.next().value).puzzle;
}

async function printBoard({ game, state }: Position): Promise<void> {
  await output(`\n${makeText(game.view(state))}\n`);
}

/** False when the input ended before the round did. */
async function playRound(puzzle: Puzzle, nextLine: () => Promise<string | undefined>): Promise<boolean> {
  let position = begin(gameNamed(puzzle.game).rules, puzzle);
  await printBoard(position);
  while (!standingOf(position).finished) {
    const line = await nextLine();
    if (line === undefined) return false;
    const judged = judge(position, line);
    if (judged.ok) {
      position = judged.value;
      await printBoard(position);
    }
    await output(judged.ok ? feedbackOf(position) : judged.error);
  }

  const { score, assisted, share } = standingOf(position);
  await output(`\nYou scored ${score}${assisted ? " (assisted)" : ""}.\n${share}`);
  const { standing, turns } = await localWorkshop.solve(puzzle, DEFAULT_LEVEL);
  await output(`\n${opponentName(DEFAULT_LEVEL)} scored ${standing.score}.\n${standing.share}`);
  for (const { move, reasoning } of turns) await output(`- ${move.replaceAll("\n", ", ")}\n  ${reasoning}`);
  return true;
}

export async function play(game: string, path: string | undefined, options: PlayOptions): Promise<void> {
  const { title, howToPlay, notation } = gameNamed(game).rules;
  const [option] = Object.keys(options);
  if (path !== undefined && option) throw new Problem(`--${option} is for a fresh puzzle, not for a file's.`);
  const puzzles = path === undefined ? [await makePuzzle(game, options)] : await readPuzzlesOf(game, path);
  const help = `${notation} "${HELP}" shows this again, and "${QUIT}" leaves.`;
  await output(`${title}\n\n${howToPlay}\n\n${help}`);

  const input = createInterface({ input: process.stdin, output: process.stdout });
  const lines = input[Symbol.asyncIterator]();
  let isOpen = true;
  input.once("close", () => (isOpen = false));
  const nextLine = async (): Promise<string | undefined> => {
    if (isOpen) input.prompt();
    const line: string | undefined = (await lines.next()).value;
    const word = line?.trim().toLowerCase();
    if (word !== HELP) return word === QUIT ? undefined : line;
    await output(help);
    return nextLine();
  };
  try {
    for (const [index, puzzle] of puzzles.entries()) {
      const heading = [
        puzzles.length > 1 && `Puzzle ${index + 1} of ${puzzles.length}`,
        puzzle.title,
        puzzle.author && `by ${puzzle.author}`,
      ].filter(Boolean);
      if (heading.length > 0) await output(`\n${heading.join(" · ")}`);
      if (!(await playRound(puzzle, nextLine))) return await output("\nLeft unfinished.");
    }
  } finally {
    input.close();
  }
}
