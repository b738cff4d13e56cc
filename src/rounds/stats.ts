import { countStreak } from "../db/days.ts";
import { type DuelSum, readDuels, WHOLE_SERVER } from "../db/duels.ts";
import { memberName } from "../db/guilds.ts";
import { type Tally, tallyOf } from "../db/totals.ts";
import { GAME_NAMES } from "../game/registry.ts";
import { addDays, mondayOf, periodKey } from "./calendar.ts";
import type { Services } from "./services.ts";

const TREND_WEEKS = 12;

export type { DuelSum };

/** People's results against one opponent. */
export interface RunningScore {
  opponent: string;
  wins: number;
  draws: number;
  losses: number;
}

export interface Comparison {
  games: (DuelSum & { kinds: DuelSum[] })[];
  weeks: DuelSum[];
}

/** One for each opponent met by the member or, without one, by the server; the most played first. */
export function runningScores({ db }: Services, guildId: string, userId: string | null): RunningScore[] {
  const scores = new Map<string, RunningScore>();
  for (const { opponent, count, wins, losses } of readDuels(db, guildId, userId ?? WHOLE_SERVER, "game")) {
    const score = scores.get(opponent) ?? { opponent, wins: 0, draws: 0, losses: 0 };
    score.wins += wins;
    score.draws += count - wins - losses;
    score.losses += losses;
    scores.set(opponent, score);
  }
  const played = ({ wins, draws, losses }: RunningScore): number => wins + draws + losses;
  return [...scores.values()].sort((first, second) => played(second) - played(first));
}

/** People against one opponent, on the puzzles that both played. */
export function compareWith(
  { db }: Services,
  query: { guildId: string; userId: string | null; opponent: string; today: string },
): Comparison {
  const read = (facet: "game" | "kind" | "week", from?: string): DuelSum[] =>
    readDuels(db, query.guildId, query.userId ?? WHOLE_SERVER, facet, from).filter(
      ({ opponent }) => opponent === query.opponent,
    );
  const kinds = read("kind");
  const kindsOf = (game: string): DuelSum[] =>
    kinds
      .filter(({ name }) => name.startsWith(`${game} `))
      .map((kind) => ({ ...kind, name: kind.name.slice(game.length + 1) }));
  return {
    games: read("game")
      .sort((first, second) => GAME_NAMES.indexOf(first.name) - GAME_NAMES.indexOf(second.name))
      .map((game) => ({ ...game, kinds: kindsOf(game.name) })),
    weeks: read("week", addDays(mondayOf(query.today), -7 * (TREND_WEEKS - 1))),
  };
}

/** A member's dailies of all time. */
export function memberRecord(
  { db }: Services,
  guildId: string,
  userId: string,
  today: string,
): Tally & { name: string | undefined; streak: number } {
  return {
    ...tallyOf(db, { guildId, board: "daily", period: periodKey("all", today), player: userId, game: null }),
    name: memberName(db, guildId, userId),
    streak: countStreak(db, { guildId, userId, today }),
  };
}
