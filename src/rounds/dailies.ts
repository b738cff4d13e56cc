import { randomUUID } from "node:crypto";
import { readInstallValue, writeInstallValue } from "../db/install.ts";
import { dailyKeysSince, findDailyPuzzleId, insertDaily, insertPuzzle } from "../db/puzzles.ts";
import { unwrap } from "../game/result.ts";
import { addDays, dayNumber } from "./calendar.ts";
import { commissionPlay } from "./model-play.ts";
import { chooseOpponent } from "./opponents.ts";
import type { Services } from "./services.ts";

/** Longer than any author's no-repeat rule. */
const DAILY_HISTORY_DAYS = 1095;
/** A late post in the westernmost zone keeps a daily open this long after its UTC date. */
export const DAYS_A_DAILY_STAYS_OPEN = 2;

/** Without it, anyone could compute tomorrow's answers from the source. */
function installSecret({ db }: Services): string {
  return db.transact(() => {
    const secret = readInstallValue(db, "secret") ?? randomUUID();
    writeInstallValue(db, "secret", secret);
    return secret;
  });
}

/** The install's one daily for a game and date, made on first asking. */
export async function dailyPuzzleId(services: Services, game: string, date: string): Promise<number> {
  const { db, jobs, workshop } = services;
  const stored = findDailyPuzzleId(db, game, date);
  if (stored !== undefined) return stored;

  // One at a time for a game, so that each daily knows what the others used.
  await jobs.run(`daily ${game}`, async () => {
    const lastUsed = new Map<string, number>();
    for (const daily of dailyKeysSince(db, game, addDays(date, -DAILY_HISTORY_DAYS))) {
      const day = dayNumber(daily.date);
      for (const key of daily.keys) lastUsed.set(key, day);
    }
    const seed = `${installSecret(services)}/${game}/${date}`;
    const made = unwrap(await workshop.make(game, { seed, history: { today: dayNumber(date), lastUsed } }));
    db.transact(() => {
      if (findDailyPuzzleId(db, game, date) !== undefined) return;
      const puzzleId = insertPuzzle(db, null, made);
      insertDaily(db, game, date, puzzleId);
      commissionPlay(services, puzzleId, chooseOpponent(services));
    });
  });
  return dailyPuzzleId(services, game, date);
}
