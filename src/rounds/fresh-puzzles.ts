import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { modelTextCache } from "../db/install.ts";
import { dailyKeysSince, recentGuildKeys } from "../db/puzzles.ts";
import type { Authored, Commission } from "../game/author.ts";
import type { Puzzle } from "../game/game.ts";
import { gameNamed } from "../game/registry.ts";
import { ok, type Result } from "../game/result.ts";
import { meteredModel } from "./budget.ts";
import { addDays, dayNumber, utcDate } from "./calendar.ts";
import { DAYS_A_DAILY_STAYS_OPEN } from "./dailies.ts";
import { afterTheAnswer, type Services } from "./services.ts";

const PUZZLES_REMEMBERED = 40;
const LONGEST_EDIT_MS = 30_000;

export type Wishes = Pick<Commission, "topic" | "size">;

/** A fresh puzzle's wishes, and the keys that it must keep clear of. */
interface Order extends Wishes {
  game: string;
  dailies: { date: string; keys: string[] }[];
  /** Of the server's latest puzzles, newest first. */
  recent: string[][];
}

/** Orders with one label can take the same puzzle. Every server's first is alike. */
function labelOf({ game, topic, size, dailies, recent }: Order): string {
  return JSON.stringify([game, topic, size, dailies.map(({ date }) => date), recent[0]]);
}

function fill(
  { now, workshop }: Services,
  { game, topic, size, dailies, recent }: Order,
): Promise<Result<Authored>> {
  const today = dayNumber(utcDate(now()));
  const lastUsed = new Map<string, number>();
  recent.forEach((keys, age) => {
    for (const key of keys) if (!lastUsed.has(key)) lastUsed.set(key, today - 1 - age);
  });
  for (const key of dailies.flatMap(({ keys }) => keys)) lastUsed.set(key, today);
  return workshop.make(game, { topic, size, seed: randomUUID(), history: { today, lastUsed } });
}

/** Makes what is likely to be asked for next. It does nothing if it is already busy, so it adds no queue. */
function makeAhead(services: Services, order: Order, served: Authored): void {
  const { jobs, log, readyPuzzles } = services;
  const following = { ...order, recent: [served.keys, ...order.recent] };
  jobs
    .run(`make ahead ${order.game}`, async () => {
      await afterTheAnswer();
      for (const next of order.recent.length === 0 ? [order, following] : [following]) {
        const made = await fill(services, next);
        if (made.ok) readyPuzzles.set(labelOf(next), made.value);
      }
    })
    .catch((err) => log.warn({ err }, "A puzzle could not be made ahead"));
}

/** A puzzle that shares nothing with an open or coming daily, nor with the server's latest puzzles. */
export async function makeFreshPuzzle(
  services: Services,
  guildId: string,
  game: string,
  wishes: Wishes,
): Promise<Result<Authored>> {
  const { db, now, readyPuzzles } = services;
  const order = {
    ...wishes,
    game,
    dailies: dailyKeysSince(db, game, addDays(utcDate(now()), -DAYS_A_DAILY_STAYS_OPEN)),
    recent: recentGuildKeys(db, guildId, game, PUZZLES_REMEMBERED),
  };
  const ready = readyPuzzles.get(labelOf(order));
  readyPuzzles.delete(labelOf(order));
  const made = ready ? ok(ready) : await fill(services, order);
  if (!made.ok) return made;
  if (wishes.topic === undefined) makeAhead(services, order, made.value);
  return ok({ ...made.value, puzzle: await edited(services, made.value.puzzle) });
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
