import { LRUCache } from "lru-cache";
import { DateTime } from "luxon";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const PERIODS = ["today", "week", "season", "all"] as const;
export type Period = (typeof PERIODS)[number];

/** A time of day, "HH:MM", in an IANA zone. */
export interface WallClock {
  time: string;
  zone: string;
}

// Zone arithmetic goes through Intl, which takes longer than the rest of an interaction.
const localDates = new LRUCache<string, string>({ max: 1000 });
const instants = new LRUCache<string, number>({ max: 5000 });

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dayNumber(date: string): number {
  return Date.parse(date) / DAY;
}

export function addDays(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY);
}

export function laterDate(date: string, other: string | undefined): string {
  return other !== undefined && other > date ? other : date;
}

export function localDate(time: number, zone: string): string {
  const key = `${Math.floor(time / MINUTE)} ${zone}`;
  const date = localDates.get(key) ?? DateTime.fromMillis(time, { zone }).toFormat("yyyy-MM-dd");
  localDates.set(key, date);
  return date;
}

/** When that time first comes on that date. A time that the clocks skip comes as much later as they jumped. */
export function instantOf(date: string, { time, zone }: WallClock): number {
  const key = `${date} ${time} ${zone}`;
  const instant =
    instants.get(key) ??
    Math.min(...DateTime.fromISO(`${date}T${time}`, { zone }).getPossibleOffsets().map(Number));
  instants.set(key, instant);
  return instant;
}

/** The last date on which that time has come. */
export function lastDateDue(now: number, clock: WallClock): string {
  const date = localDate(now, clock.zone);
  return instantOf(date, clock) <= now ? date : addDays(date, -1);
}

export function mondayOf(date: string): string {
  return addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
}

export function seasonOf(date: string): string {
  return date.slice(0, 7);
}

export function lastDayOfPreviousSeason(date: string): string {
  return addDays(`${seasonOf(date)}-01`, -1);
}

/** The name under which the totals of a period are kept. */
export function periodKey(period: Period, date: string): string {
  return { today: date, week: `week ${mondayOf(date)}`, season: seasonOf(date), all: "all" }[period];
}
