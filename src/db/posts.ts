import type { Database } from "./database.ts";

export interface Post {
  guildId: string;
  date: string;
  channelId: string;
  games: string[];
  /** Set while nobody knows whether Discord took the message. */
  sendingAt: number | null;
  sentAt: number | null;
  messageId: string | null;
  /** When its count of players is next brought up to date. */
  editAt: number | null;
}

function selectPost(db: Database, clauses: string, ...parameters: unknown[]): Post | undefined {
  const row = db.get<Omit<Post, "games"> & { games: string }>(
    `SELECT * FROM posts ${clauses}`,
    ...parameters,
  );
  return row && { ...row, games: row.games.split(",") };
}

export function findPost(db: Database, guildId: string, date: string): Post | undefined {
  return selectPost(db, "WHERE guildId = ? AND date = ?", guildId, date);
}

export function findLastSentPost(db: Database, guildId: string): Post | undefined {
  return selectPost(db, "WHERE guildId = ? AND sentAt IS NOT NULL ORDER BY date DESC LIMIT 1", guildId);
}

export function savePost(db: Database, post: Post): void {
  db.run(
    `INSERT OR REPLACE INTO posts
     VALUES (:guildId, :date, :channelId, :games, :sendingAt, :sentAt, :messageId, :editAt)`,
    { ...post, games: post.games.join(",") },
  );
}

export function postsToEdit(db: Database, now: number): { guildId: string; date: string }[] {
  return db.all("SELECT guildId, date FROM posts WHERE editAt <= ? ORDER BY editAt", now);
}
