import type { Database } from "./database.ts";

export const WHOLE_SERVER = "";

export type Facet = "game" | "kind" | "week";

/**
 * Sums over what both sides played. By `game`, it counts puzzles and those solved; by `kind`, parts
 * and those solved; by `week`, puzzles and their points.
 */
export interface DuelSum {
  name: string;
  opponent: string;
  count: number;
  wins: number;
  losses: number;
  human: number;
  model: number;
}

export function addToDuels(
  db: Database,
  row: DuelSum & { guildId: string; userId: string; facet: Facet },
): void {
  db.run(
    `INSERT INTO duels VALUES (:guildId, :userId, :facet, :name, :opponent, :count, :wins, :losses, :human, :model)
     ON CONFLICT DO UPDATE SET count = count + :count, wins = wins + :wins, losses = losses + :losses,
       human = human + :human, model = model + :model`,
    row,
  );
}

/** In order of name, from `fromName` on. */
export function readDuels(
  db: Database,
  guildId: string,
  userId: string,
  facet: Facet,
  fromName = "",
): DuelSum[] {
  return db.all(
    `SELECT name, opponent, count, wins, losses, human, model FROM duels
     WHERE guildId = ? AND userId = ? AND facet = ? AND name >= ? AND count > 0 ORDER BY name`,
    guildId,
    userId,
    facet,
    fromName,
  );
}
