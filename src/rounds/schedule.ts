import { addGuild } from "../db/guilds.ts";
import { findLastSentPost, type Post } from "../db/posts.ts";
import { findSchedule, type Schedule, saveSchedule } from "../db/schedules.ts";
import { GAME_NAMES } from "../game/registry.ts";
import { tokensLeft } from "./budget.ts";
import { addDays, instantOf, lastDateDue, laterDate, localDate } from "./calendar.ts";
import type { Services } from "./services.ts";

export type { Schedule };

export type ScheduleChanges = Partial<Pick<Schedule, "channelId" | "time" | "zone" | "games" | "roleId">>;

export interface ScheduleStatus {
  schedule: Schedule | undefined;
  lastPost: Post | undefined;
  budget: { model: string; tokensLeft: number; tokens: number } | undefined;
}

export function scheduleStatus(services: Services, guildId: string): ScheduleStatus {
  const { db, provider } = services;
  return {
    schedule: findSchedule(db, guildId),
    lastPost: findLastSentPost(db, guildId),
    budget: provider && {
      model: provider.name,
      tokensLeft: tokensLeft(services, provider),
      tokens: provider.limits.tokens,
    },
  };
}

/**
 * Sets up, changes or resumes a schedule. A running one keeps the date that it owes, so a new time
 * or zone neither repeats nor drops a day; any other starts when its time next comes.
 */
export function setSchedule(
  { db, now }: Services,
  guildId: string,
  defaultChannelId: string,
  changes: ScheduleChanges,
  resumes = true,
): void {
  db.transact(() => {
    const before = findSchedule(db, guildId);
    const defaults = {
      channelId: defaultChannelId,
      time: "09:00",
      zone: "UTC",
      games: [...GAME_NAMES],
      roleId: null,
    };
    const settings = { ...defaults, ...before, ...changes };
    const lastPost = findLastSentPost(db, guildId);
    const nextDate =
      before && !before.pausedBecause && (lastPost || before.failures > 0)
        ? before.nextDate
        : addDays(laterDate(lastDateDue(now(), settings), lastPost?.date), 1);
    addGuild(db, guildId);
    saveSchedule(db, {
      ...settings,
      guildId,
      since: before?.since ?? localDate(now(), settings.zone),
      nextDate,
      dueAt: instantOf(nextDate, settings),
      pausedBecause: resumes ? null : (before?.pausedBecause ?? null),
      failures: 0,
      lastFailure: null,
    });
  });
}

export function pauseSchedule({ db }: Services, guildId: string, because: string): void {
  db.transact(() => {
    const schedule = findSchedule(db, guildId);
    if (schedule) saveSchedule(db, { ...schedule, pausedBecause: because });
  });
}

export function channelDeleted(services: Services, guildId: string, channelId: string): void {
  if (findSchedule(services.db, guildId)?.channelId === channelId) {
    pauseSchedule(services, guildId, "its channel was deleted");
  }
}
