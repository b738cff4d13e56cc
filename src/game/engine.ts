import { type Game, GIVE_UP, type Puzzle, type Standing, type Verdict } from "./game.ts";
import type { Observation, Player, Turn } from "./player.ts";
import { fail, ok, type Result, unwrap } from "./result.ts";
import type { ListItem } from "./view.ts";
import { makeText } from "./view-text.ts";

export const MAX_MOVE_LENGTH = 4000;
export const INVALID_MOVES_TO_FORFEIT = 3;
/** Room for every try at every part, but not for a model that shuffles or rewrites for ever. */
const MODEL_TURNS = { spare: 10, perPart: 4 };

/** A round at one moment. It holds the puzzle, so it is never handed to a player. */
export interface Position {
  game: Game;
  puzzle: Puzzle;
  state: unknown;
  /** One for each accepted move. */
  verdicts: Verdict[];
}

export interface Transcript {
  turns: Turn[];
  standing: Standing;
  /** The engine ended the round for a player that made no valid move, or no progress. */
  forfeited: boolean;
}

export function begin(game: Game, puzzle: Puzzle): Position {
  return { game, puzzle, state: game.start(puzzle), verdicts: [] };
}

export function standingOf({ game, state }: Position): Standing {
  return game.standing(state);
}

/** The one judge, for people and models. A refused move costs nothing. */
export function judge(position: Position, text: string): Result<Position> {
  const { game, puzzle, state, verdicts } = position;
  if (standingOf(position).finished) return fail("This round is over.");
  if (text.length > MAX_MOVE_LENGTH) return fail(`A move has at most ${MAX_MOVE_LENGTH} characters.`);
  const move = game.parseMove(text, state);
  if (!move.ok) return move;
  const played = game.play(puzzle, state, move.value);
  return ok({ ...position, state: played.state, verdicts: [...verdicts, played.verdict] });
}

export function feedbackOf(position: Position): string {
  return position.verdicts.at(-1)?.feedback ?? "";
}

export function replay(game: Game, puzzle: Puzzle, moves: readonly string[]): Position {
  return moves.reduce((position, move) => unwrap(judge(position, move)), begin(game, puzzle));
}

export function solutionOf(game: Game, puzzle: Puzzle): ListItem[] {
  return game.solution(replay(game, puzzle, [GIVE_UP]).state);
}

export function observe({ game, state }: Position, turns: readonly Turn[]): Observation {
  return { game: game.name, state, board: makeText(game.view(state)), turns: [...turns] };
}

function judgeUnassisted(position: Position, text: string): Result<Position> {
  const judged = judge(position, text);
  return judged.ok && standingOf(judged.value).assisted
    ? fail("A model takes no hints, checks or reveals.")
    : judged;
}

/** Lets a model play a whole round. A player that rejects makes this reject: that is no loss. */
export async function playOut(game: Game, puzzle: Puzzle, player: Player): Promise<Transcript> {
  let position = begin(game, puzzle);
  let invalidInARow = 0;
  const turns: Turn[] = [];
  const maxTurns = MODEL_TURNS.spare + MODEL_TURNS.perPart * standingOf(position).parts.length;
  while (!standingOf(position).finished) {
    if (invalidInARow === INVALID_MOVES_TO_FORFEIT || turns.length === maxTurns) {
      return { turns, standing: standingOf(unwrap(judge(position, GIVE_UP))), forfeited: true };
    }
    const decision = await player(observe(position, turns));
    const judged = judgeUnassisted(position, decision.move);
    if (judged.ok) position = judged.value;
    invalidInARow = judged.ok ? 0 : invalidInARow + 1;
    turns.push({
      ...decision,
      accepted: judged.ok,
      feedback: judged.ok ? feedbackOf(position) : judged.error,
    });
  }
  return { turns, standing: standingOf(position), forfeited: false };
}
