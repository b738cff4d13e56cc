import type { Database } from "./database.ts";

export type Mode = "daily" | "practice" | "together" | "challenge";

/** One puzzle, offered in one server. */
export interface Round {
  id: number;
  guildId: string;
  game: string;
  mode: Mode;
  date: string;
  puzzleId: number;
  /** Who started the round or, for a daily, who uploaded its puzzle. */
  ownerId: string | null;
  /** Where it was last announced. */
  channelId: string | null;
  messageId: string | null;
}

export function insertRound(db: Database, round: Omit<Round, "id" | "messageId">): Round {
  const { lastInsertRowid } = db.run(
    `INSERT INTO rounds (guildId, game, mode, date, puzzleId, ownerId, channelId)
     VALUES (:guildId, :game, :mode, :date, :puzzleId, :ownerId, :channelId)`,
    round,
  );
  return { ...round, id: Number(lastInsertRowid), messageId: null };
}

export function findRound(db: Database, id: number): Round | undefined {
  return db.get("SELECT * FROM rounds WHERE id = ?", id);
}

export function dailyRounds(db: Database, guildId: string, date: string): Round[] {
  return db.all("SELECT * FROM rounds WHERE guildId = ? AND mode = 'daily' AND date = ?", guildId, date);
}

export function latestDailyDate(db: Database, guildId: string, before = "9999"): string | undefined {
  return db.column<string>(
    "SELECT date FROM rounds WHERE guildId = ? AND mode = 'daily' AND date < ? ORDER BY date DESC LIMIT 1",
    guildId,
    before,
  )[0];
}

export function isDailyPuzzle(db: Database, puzzleId: number): boolean {
  return !db.get("SELECT 1 FROM rounds WHERE puzzleId = ? AND mode <> 'daily' LIMIT 1", puzzleId);
}

export function setRoundMessage(db: Database, id: number, channelId: string, messageId: string): void {
  db.run("UPDATE rounds SET channelId = ?, messageId = ? WHERE id = ?", channelId, messageId, id);
}

/** True the first time only. */
export function markModelCounted(db: Database, id: number): boolean {
  return db.run("UPDATE rounds SET modelCounted = 1 WHERE id = ? AND NOT modelCounted", id).changes === 1;
}
