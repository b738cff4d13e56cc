import type { Authored } from "../game/author.ts";
import type { Puzzle } from "../game/game.ts";
import type { Database } from "./database.ts";

export function insertPuzzle(db: Database, guildId: string | null, { puzzle, keys }: Authored): number {
  const { lastInsertRowid } = db.run(
    "INSERT INTO puzzles (guildId, game, body, keys) VALUES (?, ?, ?, ?)",
    guildId,
    puzzle.game,
    JSON.stringify(puzzle),
    JSON.stringify(keys),
  );
  return Number(lastInsertRowid);
}

export function readPuzzle(db: Database, id: number): Puzzle {
  const [body] = db.column<string>("SELECT body FROM puzzles WHERE id = ?", id);
  if (body === undefined) throw new RangeError(`There is no puzzle ${id}`);
  return JSON.parse(body);
}

export function findDailyPuzzleId(db: Database, game: string, date: string): number | undefined {
  return db.column<number>("SELECT puzzleId FROM dailies WHERE game = ? AND date = ?", game, date)[0];
}

export function insertDaily(db: Database, game: string, date: string, puzzleId: number): void {
  db.run("INSERT INTO dailies VALUES (?, ?, ?)", game, date, puzzleId);
}

/** Oldest first. */
export function dailyKeysSince(
  db: Database,
  game: string,
  since: string,
): { date: string; keys: string[] }[] {
  return db
    .all<{ date: string; keys: string }>(
      `SELECT date, keys FROM dailies JOIN puzzles ON id = puzzleId
       WHERE dailies.game = ? AND date >= ? ORDER BY date`,
      game,
      since,
    )
    .map(({ date, keys }) => ({ date, keys: JSON.parse(keys) }));
}

/** Newest first. */
export function recentGuildKeys(db: Database, guildId: string, game: string, count: number): string[][] {
  return db
    .column<string>(
      "SELECT keys FROM puzzles WHERE guildId = ? AND game = ? AND keys <> '[]' ORDER BY id DESC LIMIT ?",
      guildId,
      game,
      count,
    )
    .map((keys) => JSON.parse(keys));
}
