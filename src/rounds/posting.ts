import { bringDeadlinesForward } from "../db/attempts.ts";
import { addDay } from "../db/days.ts";
import { findPost, type Post, postsToEdit, savePost } from "../db/posts.ts";
import { latestDailyDate } from "../db/rounds.ts";
import { findSchedule, guildsDue, type Schedule, saveSchedule } from "../db/schedules.ts";
import { addDays, HOUR, instantOf, lastDateDue, laterDate, localDate, MINUTE } from "./calendar.ts";
import { dailyPuzzleId } from "./dailies.ts";
import type { Services } from "./services.ts";
import { addDailyRound } from "./start.ts";

/** A post that was due late in the evening is still worth sending after midnight. */
const LATEST_POST = 6 * HOUR;
/** For finishing a daily once the next post has given its answers. */
const GRACE = 15 * MINUTE;
const LONGEST_BACKOFF = 30 * MINUTE;

export type { Post };

/** A post that is about to be sent. */
export interface Dispatch {
  post: Post;
  roleId: string | null;
  /** An earlier try whose fate is unknown: Discord may have taken it. */
  earlierTry: { channelId: string; at: number } | undefined;
}

export function guildsWithPostDue({ db, now }: Services): string[] {
  return guildsDue(db, now());
}

export function postsWithStaleCount({ db, now }: Services): { guildId: string; date: string }[] {
  return postsToEdit(db, now());
}

/** Readies the post that is due, passing over the days that were missed. */
export async function dispatchDuePost(services: Services, guildId: string): Promise<Dispatch | undefined> {
  const { db, now } = services;
  const schedule = findSchedule(db, guildId);
  if (!schedule || schedule.pausedBecause || schedule.dueAt > now()) return undefined;
  // A failed post is retried even if an admin had asked for it ahead of its time.
  const date = laterDate(lastDateDue(now(), schedule), schedule.failures > 0 ? schedule.nextDate : undefined);
  const isCurrent =
    date >= localDate(now(), schedule.zone) || now() - instantOf(date, schedule) < LATEST_POST;
  const isOwed = date >= laterDate(schedule.nextDate, latestDailyDate(db, guildId));
  const dispatch = isCurrent && isOwed ? await dispatchPost(services, schedule, date) : undefined;
  if (!dispatch) db.transact(() => moveSchedulePast(services, guildId, date, schedule.lastFailure));
  return dispatch;
}

/** Readies today's post ahead of its time. Nothing, if it has gone out. */
export async function dispatchPostNow(services: Services, guildId: string): Promise<Dispatch | undefined> {
  const { db, now } = services;
  const schedule = findSchedule(db, guildId);
  if (!schedule) return undefined;
  return dispatchPost(
    services,
    schedule,
    laterDate(localDate(now(), schedule.zone), latestDailyDate(db, guildId)),
  );
}

async function dispatchPost(
  services: Services,
  schedule: Schedule,
  date: string,
): Promise<Dispatch | undefined> {
  const { db, now } = services;
  const { guildId, channelId, games, roleId } = schedule;
  const dailies = await Promise.all(
    games.map(async (game) => ({ game, puzzleId: await dailyPuzzleId(services, game, date) })),
  );
  return db.transact(() => {
    const before = findPost(db, guildId, date);
    if (before?.sentAt) return undefined;
    for (const { game, puzzleId } of dailies) addDailyRound(services, guildId, game, date, puzzleId);
    const recapDate = latestDailyDate(db, guildId, date);
    if (recapDate) bringDeadlinesForward(db, guildId, recapDate, now() + GRACE);

    const earlierTry = before?.sendingAt ? { channelId: before.channelId, at: before.sendingAt } : undefined;
    const sendingAt = earlierTry?.at ?? now();
    const post = { guildId, date, channelId, games, sendingAt, sentAt: null, messageId: null, editAt: null };
    savePost(db, post);
    return { post, roleId, earlierTry };
  });
}

/** `messageId` is null when the post may have gone out and there is no way to look. */
export function recordSent(services: Services, post: Post, messageId: string | null): Post {
  const { db, now } = services;
  const sent = { ...post, sendingAt: null, sentAt: now(), messageId };
  db.transact(() => {
    savePost(db, sent);
    if (messageId) addDay(db, post.guildId, post.date);
    moveSchedulePast(services, post.guildId, post.date, null);
  });
  return sent;
}

/** Schedules a retry. `certain` means that no try of this post can have reached the channel. */
export function recordFailure({ db, now }: Services, post: Post, reason: string, certain: boolean): void {
  db.transact(() => {
    const stored = findPost(db, post.guildId, post.date);
    const schedule = findSchedule(db, post.guildId);
    if (!stored || !schedule || stored.sentAt) return;
    if (certain) savePost(db, { ...stored, sendingAt: null });
    // Half a minute short, so that the retry is due by the tick that it is meant for.
    const dueAt = now() + Math.min(2 ** schedule.failures * MINUTE, LONGEST_BACKOFF) - MINUTE / 2;
    saveSchedule(db, {
      ...schedule,
      nextDate: post.date,
      dueAt,
      failures: schedule.failures + 1,
      lastFailure: reason,
    });
  });
}

function moveSchedulePast({ db }: Services, guildId: string, date: string, lastFailure: string | null): void {
  const schedule = findSchedule(db, guildId);
  if (!schedule) return;
  const nextDate = laterDate(addDays(date, 1), schedule.nextDate);
  saveSchedule(db, {
    ...schedule,
    nextDate,
    dueAt: instantOf(nextDate, schedule),
    failures: 0,
    lastFailure,
  });
}

/** The post to bring up to date, which players from now on will mark again. */
export function takePostToEdit({ db }: Services, guildId: string, date: string): Post | undefined {
  return db.transact(() => {
    const post = findPost(db, guildId, date);
    if (!post || post.editAt === null) return undefined;
    savePost(db, { ...post, editAt: null });
    return post;
  });
}

export function forgetPostMessage({ db }: Services, post: Post): void {
  savePost(db, { ...post, messageId: null, editAt: null });
}
