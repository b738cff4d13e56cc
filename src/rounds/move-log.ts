import { type Attempt, attemptsAtDaily, insertMove, readMoves, type StoredMove } from "../db/attempts.ts";
import type { Round } from "../db/rounds.ts";
import { judge, type Position, standingOf } from "../game/engine.ts";
import { unwrap } from "../game/result.ts";
import { finishAttempt } from "./scoring.ts";
import type { Services } from "./services.ts";
import { loadTable, type Table } from "./table.ts";

/**
 * A person's attempts at one daily, in each server where they opened it. They are kept move for move
 * alike, or a board given up in one server would hand over the answers for another.
 */
export function twinsOf({ db }: Services, round: Round, userId: string | null): Attempt[] {
  return round.mode === "daily" && userId ? attemptsAtDaily(db, round, userId) : [];
}

/** Stores a judged move, which led to `position`. */
export function recordMove(services: Services, table: Table, move: StoredMove, position: Position): Table {
  for (const twin of twinsOf(services, table.round, table.attempt.userId)) {
    if (twin.id !== table.attempt.id) storeMove(services, loadTable(services, twin), move, position);
  }
  return storeMove(services, table, move, position);
}

export function copyMoves(services: Services, twin: Attempt, opening: Table): Table {
  return readMoves(services.db, twin.id).reduce(
    (table, move) => storeMove(services, table, move, unwrap(judge(table.position, move.text))),
    opening,
  );
}

function storeMove(services: Services, table: Table, move: StoredMove, position: Position): Table {
  const { moves, round } = table;
  const isDaily = round.mode === "daily";
  // A move by nobody is the giving up when time runs out.
  const onlyLooked = isDaily && moves.length === 0 && move.userId === null;
  const attempt = { ...table.attempt, ranked: table.attempt.ranked && !onlyLooked };
  const guesses = isDaily && attempt.ranked ? (position.verdicts.at(-1)?.guesses ?? []) : [];
  const misses = guesses.filter(({ found }) => found === undefined).map((guess) => guess.text);
  insertMove(services.db, { ...move, attemptId: attempt.id, turn: moves.length, misses });

  const after = { ...table, attempt, position, moves: [...moves, move] };
  return standingOf(position).finished ? { ...after, attempt: finishAttempt(services, after) } : after;
}
