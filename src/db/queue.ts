import type { Puzzle } from "../game/game.ts";
import type { Database } from "./database.ts";

export interface Queued {
  puzzleId: number;
  guildId: string;
  game: string;
  pack: string;
  uploaderId: string | null;
}

export interface QueueCount {
  pack: string;
  game: string;
  count: number;
}

export function enqueue(db: Database, queued: Queued): void {
  db.run("INSERT INTO queue VALUES (:puzzleId, :guildId, :game, :pack, :uploaderId)", queued);
}

export function dequeue(db: Database, guildId: string, game: string): Queued | undefined {
  return db.get(
    `DELETE FROM queue WHERE puzzleId = (SELECT min(puzzleId) FROM queue WHERE guildId = ? AND game = ?)
     RETURNING *`,
    guildId,
    game,
  );
}

export function countQueue(db: Database, guildId: string): QueueCount[] {
  return db.all(
    "SELECT pack, game, count(*) AS count FROM queue WHERE guildId = ? GROUP BY pack, game ORDER BY min(puzzleId)",
    guildId,
  );
}

/** The server's own puzzles, queued or played: no author made them, so they have no keys. */
export function importedPuzzles(db: Database, guildId: string): Puzzle[] {
  return db
    .column<string>("SELECT body FROM puzzles WHERE guildId = ? AND keys = '[]'", guildId)
    .map((body) => JSON.parse(body));
}

export function deleteQueuedPack(db: Database, guildId: string, pack: string): number {
  return db.run(
    "DELETE FROM puzzles WHERE id IN (SELECT puzzleId FROM queue WHERE guildId = ? AND pack = ?)",
    guildId,
    pack,
  ).changes;
}
