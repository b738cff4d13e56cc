import type { Standing } from "../game/game.ts";
import type { Database } from "./database.ts";
import type { Mode, Round } from "./rounds.ts";

export type DuelResult = "win" | "draw" | "loss";

/** One member's play of a round or, without a user, a channel's shared board. */
export interface Attempt {
  id: number;
  roundId: number;
  guildId: string;
  userId: string | null;
  ranked: boolean;
  startedAt: number;
  /** When it counts as abandoned. */
  dueAt: number | null;
  finishedAt: number | null;
  conceded: boolean;
  outcome: Standing | null;
  /** Against the model, once both have finished. */
  result: DuelResult | null;
}

export interface StoredMove {
  userId: string | null;
  text: string;
}

type AttemptRow = Omit<Attempt, "ranked" | "conceded" | "outcome"> & {
  ranked: number;
  conceded: number;
  outcome: string | null;
};

function selectAttempts(db: Database, clauses: string, ...parameters: unknown[]): Attempt[] {
  return db.all<AttemptRow>(`SELECT attempts.* FROM attempts ${clauses}`, ...parameters).map((row) => ({
    ...row,
    ranked: row.ranked === 1,
    conceded: row.conceded === 1,
    outcome: row.outcome ? JSON.parse(row.outcome) : null,
  }));
}

export function insertAttempt(
  db: Database,
  attempt: Pick<Attempt, "roundId" | "guildId" | "userId" | "ranked" | "startedAt" | "dueAt">,
): Attempt {
  const { lastInsertRowid } = db.run(
    `INSERT INTO attempts (roundId, guildId, userId, ranked, startedAt, dueAt)
     VALUES (:roundId, :guildId, :userId, :ranked, :startedAt, :dueAt)`,
    { ...attempt, ranked: Number(attempt.ranked) },
  );
  const id = Number(lastInsertRowid);
  return { ...attempt, id, finishedAt: null, conceded: false, outcome: null, result: null };
}

export function findAttempt(db: Database, id: number): Attempt | undefined {
  return selectAttempts(db, "WHERE id = ?", id)[0];
}

export function findAttemptIn(db: Database, roundId: number, userId: string | null): Attempt | undefined {
  return selectAttempts(db, "WHERE roundId = ? AND userId IS ?", roundId, userId)[0];
}

export function findUnfinishedAttempt(
  db: Database,
  query: { guildId: string; userId: string | null; mode: Mode; game: string; channelId: string | null },
): Attempt | undefined {
  return selectAttempts(
    db,
    `JOIN rounds ON rounds.id = roundId
     WHERE attempts.guildId = :guildId AND userId IS :userId AND finishedAt IS NULL
       AND mode = :mode AND game = :game AND channelId IS :channelId`,
    query,
  )[0];
}

/** In any server. The joins go from the user's few servers, never from the puzzle's thousands. */
export function attemptsAtDaily(db: Database, { date, game, puzzleId }: Round, userId: string): Attempt[] {
  return selectAttempts(
    db,
    `WHERE userId = :userId AND roundId IN (
       SELECT id FROM members CROSS JOIN rounds USING (guildId)
       WHERE members.userId = :userId AND mode = 'daily' AND date = :date AND game = :game AND puzzleId = :puzzleId)`,
    { date, game, puzzleId, userId },
  );
}

export function findOverdueAttempt(db: Database, now: number): Attempt | undefined {
  return selectAttempts(db, "WHERE finishedAt IS NULL AND dueAt <= ? LIMIT 1", now)[0];
}

export function attemptsAwaitingModel(db: Database, puzzleId: number): Attempt[] {
  return selectAttempts(
    db,
    `JOIN rounds ON rounds.id = roundId
     WHERE puzzleId = ? AND finishedAt IS NOT NULL AND result IS NULL`,
    puzzleId,
  );
}

export function saveEnding(db: Database, attempt: Attempt): void {
  db.run(
    "UPDATE attempts SET ranked = ?, finishedAt = ?, conceded = ?, outcome = ? WHERE id = ?",
    Number(attempt.ranked),
    attempt.finishedAt,
    Number(attempt.conceded),
    JSON.stringify(attempt.outcome),
    attempt.id,
  );
}

export function saveResult(db: Database, id: number, result: DuelResult): void {
  db.run("UPDATE attempts SET result = ? WHERE id = ?", result, id);
}

/** False when it already had that value. */
export function setShared(db: Database, id: number, shared: boolean): boolean {
  const value = Number(shared);
  return (
    db.run("UPDATE attempts SET shared = ? WHERE id = ? AND shared <> ?", value, id, value).changes === 1
  );
}

export function bringDeadlinesForward(db: Database, guildId: string, date: string, dueAt: number): void {
  db.run(
    `UPDATE attempts SET dueAt = min(dueAt, ?) WHERE finishedAt IS NULL
     AND roundId IN (SELECT id FROM rounds WHERE guildId = ? AND mode = 'daily' AND date = ?)`,
    dueAt,
    guildId,
    date,
  );
}

export function readMoves(db: Database, attemptId: number): StoredMove[] {
  return db.all("SELECT userId, text FROM moves WHERE attemptId = ? ORDER BY turn", attemptId);
}

export function insertMove(
  db: Database,
  move: StoredMove & { attemptId: number; turn: number; misses: string[] },
): void {
  db.run("INSERT INTO moves VALUES (:attemptId, :turn, :userId, :text, :misses)", {
    ...move,
    misses: move.misses.length > 0 ? JSON.stringify(move.misses) : null,
  });
}

/** The wrong guesses that the most people made in a round. */
export function commonestMisses(db: Database, roundId: number): { text: string; people: number }[] {
  return db.all(
    `SELECT miss.value AS text, count(DISTINCT attemptId) AS people
     FROM attempts JOIN moves ON attemptId = attempts.id, json_each(misses) AS miss
     WHERE roundId = ? GROUP BY miss.value ORDER BY people DESC, min(attemptId) LIMIT 5`,
    roundId,
  );
}

/** Best first. */
export function namesOfWinners(db: Database, roundId: number): string[] {
  return db.column(
    `SELECT name FROM attempts JOIN members USING (guildId, userId)
     WHERE roundId = ? AND ranked AND result = 'win' ORDER BY outcome ->> 'score' DESC, finishedAt - startedAt`,
    roundId,
  );
}
