import type { Database } from "./database.ts";

export interface Schedule {
  guildId: string;
  channelId: string;
  /** "HH:MM" in `zone`. */
  time: string;
  zone: string;
  games: string[];
  roleId: string | null;
  /** The date on which the server first set a schedule. */
  since: string;
  /** The first date that may still be posted. */
  nextDate: string;
  /** The next post's time, or the next retry's. */
  dueAt: number;
  pausedBecause: string | null;
  /** In a row. */
  failures: number;
  lastFailure: string | null;
}

export function findSchedule(db: Database, guildId: string): Schedule | undefined {
  const row = db.get<Omit<Schedule, "games"> & { games: string }>(
    "SELECT * FROM schedules WHERE guildId = ?",
    guildId,
  );
  return row && { ...row, games: row.games.split(",") };
}

export function saveSchedule(db: Database, schedule: Schedule): void {
  db.run(
    `INSERT OR REPLACE INTO schedules VALUES (:guildId, :channelId, :time, :zone, :games, :roleId, :since,
       :nextDate, :dueAt, :pausedBecause, :failures, :lastFailure)`,
    { ...schedule, games: schedule.games.join(",") },
  );
}

export function guildsDue(db: Database, now: number): string[] {
  return db.column(
    "SELECT guildId FROM schedules WHERE pausedBecause IS NULL AND dueAt <= ? ORDER BY dueAt",
    now,
  );
}
