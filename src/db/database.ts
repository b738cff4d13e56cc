import Sqlite from "better-sqlite3";
import { migrate } from "./migrate.ts";

const LOCK_WAIT_MS = 750;

/** An open database. Statements are prepared once; parameters are positional, or one object of names. */
export interface Database {
  get<Row>(sql: string, ...parameters: unknown[]): Row | undefined;
  all<Row>(sql: string, ...parameters: unknown[]): Row[];
  /** The first column of each row. */
  column<Value>(sql: string, ...parameters: unknown[]): Value[];
  run(sql: string, ...parameters: unknown[]): Sqlite.RunResult;
  /** Runs `work` under the write lock. When it returns, the changes are on disk. */
  transact<T>(work: () => T): T;
  close(): void;
}

export function openDatabase(path: string): Database {
  const sqlite = new Sqlite(path, { timeout: LOCK_WAIT_MS });
  try {
    migrate(sqlite);
  } catch (error) {
    sqlite.close();
    throw error;
  }
  sqlite.pragma("synchronous = FULL");
  sqlite.pragma("secure_delete = ON");
  sqlite.pragma("cache_size = -2000");

  const statements = new Map<string, Sqlite.Statement>();
  function prepared(sql: string): Sqlite.Statement {
    const statement = statements.get(sql) ?? sqlite.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  // Waiting for a lock stops the event loop, so after one wait in vain, writes fail at once until one succeeds.
  let lockedOut = false;
  function writing<T>(write: () => T): T {
    if (sqlite.inTransaction) return write();
    try {
      const result = write();
      if (lockedOut) sqlite.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
      lockedOut = false;
      return result;
    } catch (error) {
      if (storageFaultOf(error) === "locked") {
        lockedOut = true;
        sqlite.pragma("busy_timeout = 0");
      }
      throw error;
    }
  }

  const transaction = sqlite.transaction((work: () => unknown) => work());
  return {
    get: <Row>(sql: string, ...parameters: unknown[]) => prepared(sql).get(...parameters) as Row | undefined,
    all: <Row>(sql: string, ...parameters: unknown[]) => prepared(sql).all(...parameters) as Row[],
    column: <Value>(sql: string, ...parameters: unknown[]) =>
      prepared(sql)
        .pluck()
        .all(...parameters) as Value[],
    run: (sql, ...parameters) => writing(() => prepared(sql).run(...parameters)),
    transact: <T>(work: () => T) => writing(() => transaction.immediate(work) as T),
    close: () => sqlite.close(),
  };
}

export function storageFaultOf(error: unknown): "locked" | "full" | undefined {
  if (!(error instanceof Sqlite.SqliteError)) return undefined;
  if (error.code.startsWith("SQLITE_BUSY")) return "locked";
  return error.code === "SQLITE_FULL" || error.code.startsWith("SQLITE_IOERR") ? "full" : undefined;
}

/** Writes a consistent copy while the bot runs. SQLite refuses to overwrite a file that has content. */
export function backUpDatabase(path: string, destination: string): void {
  const sqlite = new Sqlite(path, { readonly: true });
  try {
    sqlite.prepare("VACUUM INTO ?").run(destination);
  } finally {
    sqlite.close();
  }
}
