import { latestDailyDate } from "../db/rounds.ts";
import { findSchedule } from "../db/schedules.ts";
import { lastDateDue, laterDate, localDate, utcDate } from "./calendar.ts";
import type { Services } from "./services.ts";

/**
 * The date of the daily that is open in a server. A posted daily lasts until the next post is due;
 * without posts the day turns at midnight. It never goes back, whatever an admin changes.
 */
export function todayIn({ db, now }: Services, guildId: string): string {
  const schedule = findSchedule(db, guildId);
  const latest = latestDailyDate(db, guildId);
  if (!schedule) return laterDate(utcDate(now()), latest);
  if (!schedule.pausedBecause && latest === lastDateDue(now(), schedule)) return latest;
  return laterDate(localDate(now(), schedule.zone), latest);
}
