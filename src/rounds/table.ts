import { type Attempt, findAttempt, readMoves, type StoredMove } from "../db/attempts.ts";
import type { Member } from "../db/guilds.ts";
import { findPlay, type Play } from "../db/plays.ts";
import { readPuzzle } from "../db/puzzles.ts";
import { findRound, type Round } from "../db/rounds.ts";
import { type Position, replay } from "../game/engine.ts";
import { gameNamed } from "../game/registry.ts";
import { fail, ok, type Result } from "../game/result.ts";
import type { View } from "../game/view.ts";
import type { Services } from "./services.ts";

export type { Member, Play, Round };

export const ROUND_GONE = "This round is no longer stored.";

/** An attempt with all that drawing it needs, rebuilt from its moves. */
export interface Table {
  round: Round;
  attempt: Attempt;
  moves: StoredMove[];
  position: Position;
  /** The model's game, which stays sealed until the attempt is finished. */
  play: Play | undefined;
}

export function loadTable({ db }: Services, attempt: Attempt): Table {
  const round = findRound(db, attempt.roundId) as Round;
  const moves = readMoves(db, attempt.id);
  const texts = moves.map(({ text }) => text);
  const position = replay(gameNamed(round.game).rules, readPuzzle(db, round.puzzleId), texts);
  return { round, attempt, moves, position, play: findPlay(db, round.puzzleId) };
}

/** The table, if it is the member's own or is shared in their server. */
export function tableFor(services: Services, member: Member, attemptId: number): Result<Table> {
  const attempt = findAttempt(services.db, attemptId);
  if (attempt?.guildId !== member.guildId) return fail(ROUND_GONE);
  if (attempt.userId !== null && attempt.userId !== member.userId)
    return fail("This board is somebody else's.");
  return ok(loadTable(services, attempt));
}

/** The board as it was drawn at an earlier turn, which is what a button of that turn speaks of. */
export function viewAt({ position, moves }: Table, turn: number): View {
  const { game, puzzle } = position;
  const earlier = moves.slice(0, turn).map(({ text }) => text);
  return game.view(turn >= moves.length ? position.state : replay(game, puzzle, earlier).state);
}
