import type { Database } from "../../src/db/database.ts";
import type { ConnectionsPuzzle } from "../../src/game/connections/puzzle.ts";
import { nameOf, slotsOf, wordAt } from "../../src/game/crossword/grid.ts";
import type { CrosswordPuzzle } from "../../src/game/crossword/puzzle.ts";
import type { SundayPuzzle } from "../../src/game/sunday/puzzle.ts";
import type { Actor } from "../../src/sandbox/actor.ts";
import { findComponent, flatten, textOf } from "../../src/sandbox/components.ts";
import type { Component, Message } from "../../src/sandbox/types.ts";

export type AnyPuzzle = SundayPuzzle | ConnectionsPuzzle | CrosswordPuzzle;
export type Hands = Pick<Actor, "run" | "press" | "choose" | "submit">;
type Options = Parameters<Actor["run"]>[1];

/** A message's text as a reader sees it: without markdown's escapes and bold. */
export function shownText(message: Message): string {
  return textOf(message).replace(/\\(.)|\*\*/g, "$1");
}

/** The right answer for each field of a puzzle's forms, by key. */
export function answersByKey(puzzle: SundayPuzzle | CrosswordPuzzle): Record<string, string> {
  if (puzzle.game === "sunday") {
    return Object.fromEntries(
      puzzle.questions.map(({ answers }, index) => [index + 1, answers[0] as string]),
    );
  }
  return Object.fromEntries(
    slotsOf(puzzle.grid).map((slot) => [nameOf(slot), wordAt(puzzle.grid.join(""), slot)]),
  );
}

/** One right move for each part. */
export function rightMoves(puzzle: AnyPuzzle): string[] {
  if (puzzle.game === "connections") return puzzle.groups.map(({ words }) => words.join("\n"));
  return Object.entries(answersByKey(puzzle)).map(([key, answer]) => `${key}: ${answer}`);
}

/** Four tiles that are no group: a different four for each `nth` up to 3. */
export function wrongTiles({ groups }: ConnectionsPuzzle, nth = 0): string[] {
  return groups.map(({ words }) => words[nth] as string);
}

export function attemptIdOf(board: Message): number {
  return Number(findComponent(board, "Give up")?.custom_id?.split(":")[1]);
}

/** Looks up, in the database, the puzzle that an unfinished board shows. */
export function puzzleOf(db: Database, board: Message): AnyPuzzle {
  const [body = ""] = db.column<string>(
    `SELECT body FROM attempts JOIN rounds ON rounds.id = roundId JOIN puzzles ON puzzles.id = puzzleId
     WHERE attempts.id = ?`,
    attemptIdOf(board),
  );
  return JSON.parse(body);
}

export function playButtons(message: Message): Component[] {
  return flatten(message.components).filter(({ label }) => label === "Play");
}

export async function run(actor: Hands, command: string, options: Options = {}): Promise<Message> {
  return (await actor.run(command, options)).settled();
}

export async function press(actor: Hands, message: Message, label: string | RegExp): Promise<Message> {
  return (await actor.press(message, label)).settled();
}

/** Runs a game's command and presses Play. */
export async function openBoard(actor: Hands, game: string, options: Options = {}): Promise<Message> {
  return press(actor, await run(actor, game, options), "Play");
}

export async function guessTiles(actor: Hands, board: Message, tiles: string[]): Promise<Message> {
  const picked = await (await actor.choose(board, tiles)).settled();
  return findComponent(picked, "Submit") ? press(actor, picked, "Submit") : picked;
}

export async function fillForm(
  actor: Hands,
  board: Message,
  button: string | RegExp,
  answers: Record<string, string>,
): Promise<Message> {
  const { modal } = await actor.press(board, button);
  if (!modal) throw new Error(`${button} opened no modal`);
  const fields = Object.entries(answers).filter(([key]) =>
    flatten(modal.components).some(({ custom_id }) => custom_id === key),
  );
  return (await actor.submit(modal, Object.fromEntries(fields))).settled();
}

/** Plays a board perfectly through its components, and gives the finished board. */
export async function solve(db: Database, actor: Hands, opening: Message): Promise<Message> {
  const puzzle = puzzleOf(db, opening);
  let board = opening;
  if (puzzle.game === "connections") {
    for (const { words } of puzzle.groups) board = await guessTiles(actor, board, words);
    return board;
  }
  for (const { label = "" } of flatten(opening.components)) {
    const isOpenForm = /^(Answer|Across|Down)/.test(label) && findComponent(board, label);
    if (isOpenForm) board = await fillForm(actor, board, label, answersByKey(puzzle));
  }
  return board;
}

export async function giveUp(actor: Hands, board: Message): Promise<Message> {
  return press(actor, await press(actor, board, "Give up"), "Yes, give up");
}
