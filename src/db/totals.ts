import type { Database } from "./database.ts";

export type Board = "daily" | "challenge";

export interface Tally {
  points: number;
  played: number;
  /** Dailies solved, or challenges won. */
  won: number;
  drawn: number;
  assisted: number;
  milliseconds: number;
}

export interface TotalsKey {
  guildId: string;
  board: Board;
  period: string;
}

export function addToTotals(db: Database, row: TotalsKey & Tally & { player: string; game: string }): void {
  db.run(
    `INSERT INTO totals
     VALUES (:guildId, :board, :period, :player, :game, :points, :played, :won, :drawn, :assisted, :milliseconds)
     ON CONFLICT DO UPDATE SET points = points + :points, played = played + :played, won = won + :won,
       drawn = drawn + :drawn, assisted = assisted + :assisted, milliseconds = milliseconds + :milliseconds`,
    row,
  );
}

/** Only what ranking needs, most points first and then the quickest. No `game` means all games. */
export function pointsByPlayer(
  db: Database,
  query: TotalsKey & { game: string | null },
): [player: string, points: number][] {
  // One JSON text crosses from SQLite far faster than a row for each player.
  const [rows = "[]"] = db.column<string>(
    `SELECT json_group_array(json_array(player, points)) FROM (
       SELECT player, sum(points) AS points FROM totals
       WHERE guildId = :guildId AND board = :board AND period = :period AND (:game IS NULL OR game = :game)
       GROUP BY player ORDER BY 2 DESC, sum(milliseconds))`,
    query,
  );
  return JSON.parse(rows);
}

export function tallyOf(db: Database, query: TotalsKey & { player: string; game: string | null }): Tally {
  return db.get(
    `SELECT total(points) AS points, total(played) AS played, total(won) AS won, total(drawn) AS drawn,
       total(assisted) AS assisted, total(milliseconds) AS milliseconds
     FROM totals WHERE guildId = :guildId AND board = :board AND period = :period AND player = :player
       AND (:game IS NULL OR game = :game)`,
    query,
  ) as Tally;
}
