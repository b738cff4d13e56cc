import { setImmediate as breathe } from "node:timers/promises";
import { addUptime, writeInstallValue } from "../db/install.ts";
import { GAME_NAMES } from "../game/registry.ts";
import { addDays, utcDate } from "./calendar.ts";
import { dailyPuzzleId } from "./dailies.ts";
import { resumePlays } from "./model-play.ts";
import { abandonOverdueAttempts } from "./moves.ts";
import { forgetGuild, guildsToForget } from "./privacy.ts";
import type { Services } from "./services.ts";

const ATTEMPTS_A_TRANSACTION = 20;

export function heartbeatKey(processName: string): string {
  return `heartbeat ${processName}`;
}

/** The work of each minute, posts aside. It asks the database what is due, so it is also the catch-up. */
export async function keepUp(services: Services, isConnected: boolean): Promise<void> {
  const { db, now, processName, stopping } = services;
  const today = utcDate(now());
  if (isConnected) {
    db.transact(() => {
      addUptime(db, today);
      writeInstallValue(db, heartbeatKey(processName), String(now()));
    });
  }
  resumePlays(services);
  while (!stopping.aborted && abandonOverdueAttempts(services, ATTEMPTS_A_TRANSACTION) > 0) await breathe();
  for (const guildId of guildsToForget(services)) {
    forgetGuild(services, guildId);
    await breathe();
  }
  for (const date of [today, addDays(today, 1)]) {
    for (const game of GAME_NAMES) await dailyPuzzleId(services, game, date);
  }
}
