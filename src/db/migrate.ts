import { readdirSync, readFileSync } from "node:fs";
import type Sqlite from "better-sqlite3";

/** "WSPR" */
const APPLICATION_ID = 0x57535052;
const MIGRATIONS = new URL("migrations/", import.meta.url);

/** Brings a database up to date: `user_version` counts the migrations that it has had. */
export function migrate(sqlite: Sqlite.Database): void {
  const files = readdirSync(MIGRATIONS).sort();
  const version = (): number => sqlite.pragma("user_version", { simple: true }) as number;

  const isEmpty = sqlite.prepare("SELECT 1 FROM sqlite_schema").get() === undefined;
  if (!isEmpty && sqlite.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
    throw new Error("it is not a Wordspar database");
  }
  if (version() > files.length) {
    throw new Error(
      `it was written by a newer Wordspar (format ${version()}; this one reads up to ${files.length}), so upgrade Wordspar`,
    );
  }

  sqlite.pragma("journal_mode = WAL");
  if (version() === files.length) return;
  sqlite
    .transaction(() => {
      for (const file of files.slice(version())) sqlite.exec(readFileSync(new URL(file, MIGRATIONS), "utf8"));
      sqlite.pragma(`application_id = ${APPLICATION_ID}`);
      sqlite.pragma(`user_version = ${files.length}`);
    })
    .immediate();
}
