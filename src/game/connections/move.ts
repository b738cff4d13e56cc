import { GIVE_UP } from "../game.ts";
import { fail, ok, type Result } from "../result.ts";
import { spellingOf } from "../spelling.ts";
import { GROUP_SIZE } from "./puzzle.ts";
import type { ConnectionsState } from "./state.ts";
import { countShared } from "./tile.ts";
import { readTiles } from "./tile-reader.ts";

export const SHUFFLE = "shuffle";
const COMMANDS = [SHUFFLE, GIVE_UP] as const;
const MAX_GUESS_LENGTH = 500;

export type Move = { kind: "guess"; tiles: string[] } | { kind: (typeof COMMANDS)[number] };

export function parseMove(text: string, state: ConnectionsState): Result<Move> {
  if (text.length > MAX_GUESS_LENGTH) {
    return fail(`A guess is just ${GROUP_SIZE} tiles, in at most ${MAX_GUESS_LENGTH} characters.`);
  }
  const named = readTiles(text, [...state.tiles, ...state.found.flatMap(({ words }) => words)]);
  // Tiles come first, since four of them can spell a command: GI, VE, U, P.
  if (named.ok && named.value.length === GROUP_SIZE) return checkGuess(named.value, state);
  const command = COMMANDS.find((name) => spellingOf(name) === spellingOf(text));
  if (command) return ok({ kind: command });
  return named.ok ? fail(`A guess is ${GROUP_SIZE} tiles, and that is ${named.value.length}.`) : named;
}

function checkGuess(tiles: string[], state: ConnectionsState): Result<Move> {
  const doubled = tiles.find((tile, index) => tiles.indexOf(tile) !== index);
  if (doubled) return fail(`${doubled} is there twice. Pick ${GROUP_SIZE} different tiles.`);
  const placed = tiles.find((tile) => !state.tiles.includes(tile));
  if (placed) return fail(`${placed} is already in a group that you found.`);
  const earlier = state.guesses.find((guess) => countShared(guess.tiles, tiles) === GROUP_SIZE);
  if (earlier) return fail(`You already tried those four, and they were ${earlier.outcome}.`);
  return ok({ kind: "guess", tiles });
}
