import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { openDatabase } from "../../src/db/database.ts";
import { readInstallValue, writeInstallValue } from "../../src/db/install.ts";
import { temporaryFolder } from "../support/temporary.ts";

const freshPath = () => join(temporaryFolder(), "test.sqlite");

describe("openDatabase", () => {
  it("makes a database in WAL mode that syncs each commit, and opens it again whole", () => {
    const path = freshPath();
    const db = openDatabase(path);
    writeInstallValue(db, "key", "value");
    const pragmas = ["journal_mode", "synchronous", "foreign_keys"].map(
      (name) => db.column(`PRAGMA ${name}`)[0],
    );
    expect(pragmas).toEqual(["wal", 2, 1]);
    db.close();
    const again = openDatabase(path);
    expect(readInstallValue(again, "key")).toBe("value");
    again.close();
  });

  it.each([
    ["a newer version's", "PRAGMA user_version = 999", /newer Wordspar/],
    ["another program's", "PRAGMA application_id = 7", /not a Wordspar database/],
  ])("refuses %s database, untouched", (_, change, message) => {
    const path = freshPath();
    openDatabase(path).close();
    new Sqlite(path).exec(`PRAGMA journal_mode = DELETE; ${change}`).close();
    const before = readFileSync(path);
    expect(() => openDatabase(path)).toThrow(message);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it("undoes a transaction that throws", () => {
    const db = openDatabase(freshPath());
    const failing = () => {
      writeInstallValue(db, "key", "value");
      throw new Error("halfway");
    };
    expect(() => db.transact(failing)).toThrow("halfway");
    expect(readInstallValue(db, "key")).toBeUndefined();
    db.close();
  });
});
