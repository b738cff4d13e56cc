import { countStreak } from "../db/days.ts";
import { memberName } from "../db/guilds.ts";
import { type Board, pointsByPlayer, type Tally, tallyOf } from "../db/totals.ts";
import { lastDayOfPreviousSeason, type Period, periodKey } from "./calendar.ts";
import { opponentName } from "./opponents.ts";
import { MODEL_PLAYER_PREFIX } from "./scoring.ts";
import type { Services } from "./services.ts";

export type { Board };

export interface StandingsQuery {
  guildId: string;
  board: Board;
  period: Period;
  /** A date in the period. */
  date: string;
  /** All games, if null. */
  game: string | null;
}

export interface Place {
  player: string;
  isModel: boolean;
  /** Equal points share a rank. */
  rank: number;
}

export type StandingsRow = Place & Tally & { name: string };

/** Best first and, among equals, quickest first. A model is ranked among the people but displaces none. */
export function rankPlayers({ db }: Services, query: StandingsQuery): Place[] {
  let people = 0;
  let rank = 0;
  let previousPoints: number | undefined;
  return pointsByPlayer(db, { ...query, period: periodKey(query.period, query.date) }).map(
    ([player, points]) => {
      const isModel = player.startsWith(MODEL_PLAYER_PREFIX);
      if (points !== previousPoints) rank = people + 1;
      previousPoints = points;
      if (!isModel) people++;
      return { player, isModel, rank };
    },
  );
}

export function describePlace({ db }: Services, query: StandingsQuery, place: Place): StandingsRow {
  const { player, isModel } = place;
  const name = isModel
    ? opponentName(player.slice(MODEL_PLAYER_PREFIX.length))
    : (memberName(db, query.guildId, player) ?? "A former member");
  return {
    ...place,
    name,
    ...tallyOf(db, { ...query, period: periodKey(query.period, query.date), player }),
  };
}

/** The first few people of the dailies in a period. */
export function podium(services: Services, guildId: string, period: Period, date: string): StandingsRow[] {
  const query = { guildId, board: "daily", period, date, game: null } as const;
  return rankPlayers(services, query)
    .filter(({ isModel, rank }) => !isModel && rank <= 3)
    .slice(0, 5)
    .map((place) => describePlace(services, query, place));
}

export function previousSeasonPodium(services: Services, guildId: string, today: string): StandingsRow[] {
  return podium(services, guildId, "season", lastDayOfPreviousSeason(today));
}

/** A member's run of days with a daily finished or, without a member, the server's. */
export function streakOf({ db }: Services, guildId: string, userId: string | null, today: string): number {
  return countStreak(db, { guildId, userId, today });
}
