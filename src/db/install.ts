import type { TextCache } from "../game/author.ts";
import type { Database } from "./database.ts";

export function readInstallValue(db: Database, key: string): string | undefined {
  return db.column<string>("SELECT value FROM install WHERE key = ?", key)[0];
}

export function writeInstallValue(db: Database, key: string, value: string): void {
  db.run("INSERT OR REPLACE INTO install VALUES (?, ?)", key, value);
}

export function addUptime(db: Database, date: string): void {
  db.run("INSERT OR IGNORE INTO uptime VALUES (?)", date);
}

export function tokensUsed(db: Database, date: string): number {
  return db.column<number>("SELECT tokens FROM tokenUse WHERE date = ?", date)[0] ?? 0;
}

export function addTokens(db: Database, date: string, tokens: number): void {
  db.run(
    "INSERT INTO tokenUse VALUES (?, ?) ON CONFLICT DO UPDATE SET tokens = tokens + excluded.tokens",
    date,
    tokens,
  );
}

export function modelTextCache(db: Database): TextCache {
  return {
    get: (key) => db.column<string>("SELECT text FROM modelTexts WHERE key = ?", key)[0],
    set: (key, text) => void db.run("INSERT OR REPLACE INTO modelTexts VALUES (?, ?)", key, text),
  };
}
