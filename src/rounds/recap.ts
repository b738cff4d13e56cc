import { commonestMisses, namesOfWinners } from "../db/attempts.ts";
import { playersOn } from "../db/days.ts";
import { findPlayScore } from "../db/plays.ts";
import type { Post } from "../db/posts.ts";
import { readPuzzle } from "../db/puzzles.ts";
import { dailyRounds, latestDailyDate, type Round } from "../db/rounds.ts";
import { solutionOf } from "../game/engine.ts";
import { GAME_NAMES, gameNamed } from "../game/registry.ts";
import type { ListItem } from "../game/view.ts";
import { isOffensive } from "../lexicon/offensive.ts";
import { addDays, seasonOf, utcDate } from "./calendar.ts";
import { DAYS_A_DAILY_STAYS_OPEN } from "./dailies.ts";
import type { Services } from "./services.ts";
import { podium, type StandingsRow, streakOf } from "./standings.ts";
import { type RunningScore, runningScores } from "./stats.ts";

/** All that may be said in public about an open round. */
export interface Billing {
  round: Round;
  title: string | undefined;
  author: string | undefined;
}

export interface GameRecap {
  game: string;
  solution: ListItem[];
  model: { opponent: string; score: number | null } | undefined;
  beatModel: string[];
  commonestMiss: { text: string; people: number } | undefined;
}

export interface Recap {
  date: string;
  games: GameRecap[];
  topSolvers: StandingsRow[];
  /** Empty unless a season ended with this day. */
  seasonWinners: StandingsRow[];
  runningScore: RunningScore | undefined;
}

/** What a daily post says. */
export interface Bulletin {
  date: string;
  recap: Recap | undefined;
  rounds: Billing[];
  players: number;
  serverStreak: number;
}

export function billingOf({ db }: Services, round: Round): Billing {
  const { title, author } = readPuzzle(db, round.puzzleId);
  return { round, title, author };
}

function solutionOfRound({ db }: Services, round: Round): ListItem[] {
  return solutionOf(gameNamed(round.game).rules, readPuzzle(db, round.puzzleId));
}

/** A closed daily's answers, once it has closed in every time zone. */
export function publishedSolution(services: Services, round: Round): ListItem[] {
  const isClosedEverywhere = round.date < addDays(utcDate(services.now()), -DAYS_A_DAILY_STAYS_OPEN);
  return isClosedEverywhere ? solutionOfRound(services, round) : [];
}

export function bulletinOf(services: Services, { guildId, date, games }: Post): Bulletin {
  const previous = latestDailyDate(services.db, guildId, date);
  return {
    date,
    recap: previous === undefined ? undefined : recapOf(services, guildId, previous, date),
    rounds: roundsInOrder(services, guildId, date)
      .filter(({ game }) => games.includes(game))
      .map((round) => billingOf(services, round)),
    players: playersOn(services.db, guildId, date),
    serverStreak: streakOf(services, guildId, null, date),
  };
}

function roundsInOrder({ db }: Services, guildId: string, date: string): Round[] {
  return dailyRounds(db, guildId, date).sort(
    (first, second) => GAME_NAMES.indexOf(first.game) - GAME_NAMES.indexOf(second.game),
  );
}

function recapOf(services: Services, guildId: string, date: string, today: string): Recap {
  const { db } = services;
  return {
    date,
    games: roundsInOrder(services, guildId, date).map((round) => ({
      game: round.game,
      solution: solutionOfRound(services, round),
      model: findPlayScore(db, round.puzzleId),
      beatModel: namesOfWinners(db, round.id),
      commonestMiss: commonestMisses(db, round.id).find(({ text }) => !isOffensive(text)),
    })),
    topSolvers: podium(services, guildId, "today", date),
    seasonWinners: seasonOf(date) === seasonOf(today) ? [] : podium(services, guildId, "season", date),
    runningScore: runningScores(services, guildId, null)[0],
  };
}
