import {
  type Attempt,
  attemptsAwaitingModel,
  type DuelResult,
  saveEnding,
  saveResult,
} from "../db/attempts.ts";
import { addPlayerToDay } from "../db/days.ts";
import { addToDuels, type DuelSum, type Facet, WHOLE_SERVER } from "../db/duels.ts";
import type { Play } from "../db/plays.ts";
import { findPost, savePost } from "../db/posts.ts";
import { findRound, markModelCounted, type Round } from "../db/rounds.ts";
import { addToTotals, type Board, type Tally } from "../db/totals.ts";
import { standingOf } from "../game/engine.ts";
import { GIVE_UP, type Standing } from "../game/game.ts";
import { HOUR, MINUTE, mondayOf, PERIODS, periodKey } from "./calendar.ts";
import type { Services } from "./services.ts";
import type { Table } from "./table.ts";

export const MODEL_PLAYER_PREFIX = "model:";
export const CHALLENGE_POINTS: Record<DuelResult, number> = { win: 3, draw: 1, loss: 0 };
const OPPOSITE: Record<DuelResult, DuelResult> = { win: "loss", draw: "draw", loss: "win" };

type DonePlay = Play & { status: "done" };

/** Freezes the outcome, and adds it to the standings. */
export function finishAttempt(services: Services, { round, attempt, moves, position, play }: Table): Attempt {
  const { db, now } = services;
  const outcome = standingOf(position);
  const finished = { ...attempt, outcome, finishedAt: now(), conceded: moves.at(-1)?.text === GIVE_UP };
  saveEnding(db, finished);
  if (round.mode === "daily" && attempt.userId) {
    if (attempt.ranked) {
      addToBoard(services, "daily", round, attempt.userId, dailyTally(outcome, now() - attempt.startedAt));
    }
    // Whoever set the puzzle keeps their streak by playing it, though they are not ranked.
    if (attempt.ranked || round.ownerId === attempt.userId) countPlayer(services, round, attempt.userId);
  }
  return play?.status === "done"
    ? { ...finished, result: settle(services, round, finished, play) }
    : finished;
}

/** Settles the attempts that were finished before the model's game was. */
export function settleWaitingAttempts(services: Services, play: DonePlay): void {
  for (const attempt of attemptsAwaitingModel(services.db, play.puzzleId)) {
    settle(services, findRound(services.db, attempt.roundId) as Round, attempt, play);
  }
}

function countPlayer({ db, now }: Services, { guildId, date }: Round, userId: string): void {
  const post = addPlayerToDay(db, guildId, userId, date) && findPost(db, guildId, date);
  if (!post || post.sentAt === null || post.editAt !== null) return;
  // Discord allows few edits of a message that is over an hour old.
  savePost(db, { ...post, editAt: now() + (now() - post.sentAt < HOUR ? 0 : 5 * MINUTE) });
}

function settle(services: Services, round: Round, attempt: Attempt, play: DonePlay): DuelResult {
  const human = attempt.outcome as Standing;
  const model = play.transcript.standing;
  const abandoned = attempt.conceded && round.mode !== "daily";
  const result = abandoned || human.score < model.score ? "loss" : human.score > model.score ? "win" : "draw";
  saveResult(services.db, attempt.id, result);
  if (!attempt.ranked || attempt.userId === null) return result;

  const modelPlayer = MODEL_PLAYER_PREFIX + play.opponent;
  if (round.mode === "challenge") {
    const milliseconds = (attempt.finishedAt as number) - attempt.startedAt;
    addToBoard(services, "challenge", round, attempt.userId, challengeTally(result, human, milliseconds));
    addToBoard(services, "challenge", round, modelPlayer, challengeTally(OPPOSITE[result], model, 0));
  } else if (markModelCounted(services.db, round.id)) {
    addToBoard(services, "daily", round, modelPlayer, dailyTally(model, 0));
  }
  for (const userId of [attempt.userId, WHOLE_SERVER]) {
    for (const sum of duelSums(round, result, human, model)) {
      addToDuels(services.db, { ...sum, guildId: round.guildId, userId, opponent: play.opponent });
    }
  }
  return result;
}

function dailyTally({ score, solved, assisted }: Standing, milliseconds: number): Tally {
  return {
    points: score,
    played: 1,
    won: Number(solved),
    drawn: 0,
    assisted: Number(assisted),
    milliseconds,
  };
}

function challengeTally(result: DuelResult, standing: Standing, milliseconds: number): Tally {
  return {
    ...dailyTally(standing, milliseconds),
    points: CHALLENGE_POINTS[result],
    won: Number(result === "win"),
    drawn: Number(result === "draw"),
  };
}

function addToBoard({ db }: Services, board: Board, round: Round, player: string, tally: Tally): void {
  const { guildId, game, date } = round;
  for (const period of PERIODS) {
    addToTotals(db, { ...tally, guildId, board, period: periodKey(period, date), player, game });
  }
}

function duelSums(
  { game, date }: Round,
  result: DuelResult,
  human: Standing,
  model: Standing,
): (Omit<DuelSum, "opponent"> & { facet: Facet })[] {
  const puzzle = { count: 1, wins: Number(result === "win"), losses: Number(result === "loss") };
  const kinds = [...new Set(human.parts.flatMap(({ kind }) => kind ?? []))];
  const solvedOfKind = ({ parts }: Standing, kind: string): number =>
    parts.filter((part) => part.kind === kind && part.solved).length;
  return [
    { ...puzzle, facet: "game", name: game, human: Number(human.solved), model: Number(model.solved) },
    { ...puzzle, facet: "week", name: mondayOf(date), human: human.score, model: model.score },
    ...kinds.map((kind) => ({
      facet: "kind" as const,
      name: `${game} ${kind}`,
      count: human.parts.filter((part) => part.kind === kind).length,
      wins: 0,
      losses: 0,
      human: solvedOfKind(human, kind),
      model: solvedOfKind(model, kind),
    })),
  ];
}
