import type { Database } from "./database.ts";

export function addDay(db: Database, guildId: string, date: string): void {
  db.run("INSERT OR IGNORE INTO days VALUES (?, ?, 0)", guildId, date);
}

/** False when the member had already played that day. */
export function addPlayerToDay(db: Database, guildId: string, userId: string, date: string): boolean {
  if (db.run("INSERT OR IGNORE INTO memberDays VALUES (?, ?, ?)", guildId, userId, date).changes === 0) {
    return false;
  }
  db.run("INSERT INTO days VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET players = players + 1", guildId, date);
  return true;
}

export function playersOn(db: Database, guildId: string, date: string): number {
  return db.column<number>("SELECT players FROM days WHERE guildId = ? AND date = ?", guildId, date)[0] ?? 0;
}

/**
 * The days played since the last one missed before `today`, by a member or, without one, by anyone.
 * Only a day with a puzzle can be missed: one that was posted or played here or, before the server
 * had a schedule, any day on which the bot ran.
 */
export function countStreak(
  db: Database,
  query: { guildId: string; userId: string | null; today: string },
): number {
  const played = query.userId
    ? "memberDays AS played WHERE played.guildId = :guildId AND played.userId = :userId"
    : "days AS played WHERE played.guildId = :guildId AND played.players > 0";
  const lastMissed = (offered: string): string =>
    `coalesce((SELECT date FROM ${offered} AND date < :today
       AND NOT EXISTS (SELECT 1 FROM ${played} AND played.date = offered.date) ORDER BY date DESC LIMIT 1), '')`;
  const [streak = 0] = db.column<number>(
    `SELECT count(*) FROM ${played} AND played.date > max(
       ${lastMissed("days AS offered WHERE guildId = :guildId")},
       ${lastMissed("uptime AS offered WHERE date < coalesce((SELECT since FROM schedules WHERE guildId = :guildId), :today)")})`,
    query,
  );
  return streak;
}
