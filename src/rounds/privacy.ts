import { deleteGuild, guildsLeftBefore, listGuilds, setGuildLeftAt } from "../db/guilds.ts";
import { deletePersonalData, membershipsOf, readPersonalData } from "../db/personal-data.ts";
import { DAY } from "./calendar.ts";
import { pauseSchedule } from "./schedule.ts";
import type { Services } from "./services.ts";

export const DAYS_KEPT_AFTER_REMOVAL = 30;

/** All that is stored about a user, in every server. */
export function exportUser({ db }: Services, userId: string): object {
  return { userId, servers: membershipsOf(db, userId).map((member) => readPersonalData(db, member)) };
}

export function deleteUser({ db }: Services, userId: string): void {
  db.transact(() => {
    for (const member of membershipsOf(db, userId)) deletePersonalData(db, member);
  });
}

export function guildJoined({ db }: Services, guildId: string): void {
  setGuildLeftAt(db, guildId, null);
}

export function guildLeft(services: Services, guildId: string): void {
  const { db, now } = services;
  db.transact(() => {
    setGuildLeftAt(db, guildId, now());
    pauseSchedule(services, guildId, "the bot was removed from this server");
  });
}

/** Catches up on joins and removals that came while the bot was off. Undefined is another process's server. */
export function reconcileGuilds(services: Services, isIn: (guildId: string) => boolean | undefined): void {
  services.db.transact(() => {
    for (const { id, leftAt } of listGuilds(services.db)) {
      const present = isIn(id);
      if (present === true && leftAt !== null) guildJoined(services, id);
      if (present === false && leftAt === null) guildLeft(services, id);
    }
  });
}

export function guildsToForget({ db, now }: Services): string[] {
  return guildsLeftBefore(db, now() - DAYS_KEPT_AFTER_REMOVAL * DAY);
}

export function forgetGuild({ db }: Services, guildId: string): void {
  deleteGuild(db, guildId);
}
