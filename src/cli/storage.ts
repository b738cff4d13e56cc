import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { backUpDatabase, type Database, openDatabase } from "../db/database.ts";
import { readInstallValue } from "../db/install.ts";
import { MINUTE } from "../rounds/calendar.ts";
import { heartbeatKey } from "../rounds/upkeep.ts";
import { messageOf, Problem } from "./problem.ts";
import type { Settings } from "./settings.ts";

const LONGEST_SILENCE = 2.5 * MINUTE;

export function processNameOf({ SHARD_IDS }: Settings): string {
  return `shards ${SHARD_IDS?.join(",") ?? "all"}`;
}

export function openStorage(path: string): Database {
  try {
    mkdirSync(dirname(path), { recursive: true });
    return openDatabase(path);
  } catch (error) {
    throw new Problem(`DATABASE_PATH ${path} cannot be used: ${messageOf(error)}.`);
  }
}

function requireDatabase({ DATABASE_PATH }: Settings): string {
  if (!existsSync(DATABASE_PATH)) throw new Problem(`DATABASE_PATH ${DATABASE_PATH} does not exist.`);
  return DATABASE_PATH;
}

export function backUp(settings: Settings, file: string | undefined): void {
  const path = requireDatabase(settings);
  const stamp = new Date().toISOString().replace(/\W|\d+Z$/g, "");
  const destination = file ?? `${path.replace(/\.sqlite$/, "")}.${stamp}.sqlite`;
  if (existsSync(destination)) throw new Problem(`${destination} already exists. Choose another name.`);
  try {
    backUpDatabase(path, destination);
  } catch (error) {
    throw new Problem(`The backup to ${destination} failed: ${messageOf(error)}.`);
  }
  console.log(`Backed up ${path} to ${destination}.`);
}

/** Healthy means that a tick, which needs the gateway and a writable database, has lately run. */
export function checkHealth(settings: Settings): void {
  const db = openStorage(requireDatabase(settings));
  const heartbeat = Number(readInstallValue(db, heartbeatKey(processNameOf(settings))) ?? 0);
  db.close();
  if (Date.now() - heartbeat > LONGEST_SILENCE) {
    throw new Problem(
      "Unhealthy: the bot is not running, not connected to Discord, or cannot write its database.",
    );
  }
  console.log("Healthy.");
}
