import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { modelTextCache, readInstallValue, writeInstallValue } from "../db/install.ts";
import {
  dailyKeysSince,
  findDailyPuzzleId,
  insertDaily,
  insertPuzzle,
  recentGuildKeys,
} from "../db/puzzles.ts";
import type { Authored, Commission } from "../game/author.ts";
import type { Puzzle } from "../game/game.ts";
import { gameNamed } from "../game/registry.ts";
import { ok, type Result, unwrap } from "../game/result.ts";
import { meteredModel } from "./budget.ts";
import { addDays, dayNumber, utcDate } from "./calendar.ts";
import { commissionPlay } from "./model-play.ts";
import { chooseOpponent } from "./opponents.ts";
import type { Services } from "./services.ts";

/** Longer than any author's no-repeat rule. */
const DAILY_HISTORY_DAYS = 1095;
const FRESH_HISTORY_PUZZLES = 40;
const LONGEST_EDIT_MS = 30_000;
/** A late post in the westernmost zone keeps a daily open this long after its UTC date. */
export const DAYS_A_DAILY_STAYS_OPEN = 2;

export type Wishes = Pick<Commission, "topic" | "size">;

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

/** A puzzle that shares nothing with an open or coming daily, nor with the server's latest puzzles. */
export async function makeFreshPuzzle(
  services: Services,
  guildId: string,
  game: string,
  wishes: Wishes,
): Promise<Result<Authored>> {
  const { db, now, workshop } = services;
  const date = utcDate(now());
  const today = dayNumber(date);
  const lastUsed = new Map<string, number>();
  recentGuildKeys(db, guildId, game, FRESH_HISTORY_PUZZLES).forEach((keys, age) => {
    for (const key of keys) if (!lastUsed.has(key)) lastUsed.set(key, today - 1 - age);
  });
  for (const daily of dailyKeysSince(db, game, addDays(date, -DAYS_A_DAILY_STAYS_OPEN))) {
    for (const key of daily.keys) lastUsed.set(key, today);
  }

  const made = await workshop.make(game, { ...wishes, seed: randomUUID(), history: { today, lastUsed } });
  return made.ok ? ok({ ...made.value, puzzle: await edited(services, made.value.puzzle) }) : made;
}

/** If the language model is slow, the puzzle goes out as it is, and what the model writes is kept for next time. */
async function edited(services: Services, puzzle: Puzzle): Promise<Puzzle> {
  const { db, jobs, provider } = services;
  const { loadEditor } = gameNamed(puzzle.game);
  if (!provider || !loadEditor) return puzzle;
  const editing = jobs.run(`edit ${randomUUID()}`, async () =>
    (await loadEditor()).edit(puzzle, meteredModel(services, provider), modelTextCache(db)),
  );
  return Promise.race([editing, sleep(LONGEST_EDIT_MS, puzzle, { ref: false })]);
}
