import { nameOf, slotsOf, wordAt } from "../../src/game/crossword/grid.ts";
import { findComponent, flatten, textOf } from "../../src/sandbox/components.ts";

/** A message's text as a reader sees it: without markdown's escapes and bold. */
export function shownText(message) {
  return textOf(message).replace(/\\(.)|\*\*/g, "$1");
}

/** The right answer for each field of a puzzle's forms, by key. */
export function answersByKey(puzzle) {
  if (puzzle.game === "sunday") {
    return Object.fromEntries(puzzle.questions.map(({ answers }, index) => [index + 1, answers[0]]));
  }
  return Object.fromEntries(
    slotsOf(puzzle.grid).map((slot) => [nameOf(slot), wordAt(puzzle.grid.join(""), slot)]),
  );
}

/** One right move for each part. */
export function rightMoves(puzzle) {
  if (puzzle.game === "connections") return puzzle.groups.map(({ words }) => words.join("\n"));
  return Object.entries(answersByKey(puzzle)).map(([key, answer]) => `${key}: ${answer}`);
}

/** Four tiles that are no group: a different four for each `nth` up to 3. */
export function wrongTiles({ groups }, nth = 0) {
  return groups.map(({ words }) => words[nth]);
}

/** Looks up, in the database, the puzzle that an unfinished board shows. */
export function puzzleOf(db, board) {
  const attemptId = findComponent(board, "Give up").custom_id.split(":")[1];
  const { body } = db.get(
    `SELECT body FROM attempts JOIN rounds ON rounds.id = roundId JOIN puzzles ON puzzles.id = puzzleId
     WHERE attempts.id = ?`,
    attemptId,
  );
  return JSON.parse(body);
}

export function playButtons(message) {
  return flatten(message.components).filter(({ label }) => label === "Play");
}

export async function run(actor, command, options = {}) {
  return (await actor.run(command, options)).settled();
}

export async function press(actor, message, label) {
  return (await actor.press(message, label)).settled();
}

/** Runs a game's command and presses Play. */
export async function openBoard(actor, game, options = {}) {
  return press(actor, await run(actor, game, options), "Play");
}

export async function guessTiles(actor, board, tiles) {
  const picked = await (await actor.choose(board, tiles)).settled();
  return findComponent(picked, "Submit") ? press(actor, picked, "Submit") : picked;
}

export async function fillForm(actor, board, button, answers) {
  const { modal } = await actor.press(board, button);
  const keys = flatten(modal.components).flatMap(({ custom_id }) => (custom_id in answers ? custom_id : []));
  return (await actor.submit(modal, Object.fromEntries(keys.map((key) => [key, answers[key]])))).settled();
}

/** Plays a board perfectly through its components, and gives the finished board. */
export async function solve(db, actor, opening) {
  const puzzle = puzzleOf(db, opening);
  let board = opening;
  if (puzzle.game === "connections") {
    for (const { words } of puzzle.groups) board = await guessTiles(actor, board, words);
    return board;
  }
  const forms = flatten(opening.components).filter(({ label = "" }) => /^(Answer|Across|Down)/.test(label));
  for (const { label } of forms) {
    if (findComponent(board, label)) board = await fillForm(actor, board, label, answersByKey(puzzle));
  }
  return board;
}

export async function giveUp(actor, board) {
  return press(actor, await press(actor, board, "Give up"), "Yes, give up");
}
