import { type Attempt, findAttemptIn, findUnfinishedAttempt, insertAttempt } from "../db/attempts.ts";
import { addGuild, type Member, saveMember } from "../db/guilds.ts";
import { insertPuzzle } from "../db/puzzles.ts";
import { dequeue } from "../db/queue.ts";
import { dailyRounds, insertRound, type Mode, type Round, setRoundMessage } from "../db/rounds.ts";
import type { Authored } from "../game/author.ts";
import { ok, type Result } from "../game/result.ts";
import { DAY } from "./calendar.ts";
import { dailyPuzzleId } from "./dailies.ts";
import { makeFreshPuzzle, type Wishes } from "./fresh-puzzles.ts";
import { commissionPlay } from "./model-play.ts";
import { chooseOpponent, type OpponentChoice } from "./opponents.ts";
import type { Services } from "./services.ts";
import { loadTable, type Table } from "./table.ts";
import { todayIn } from "./today.ts";

export const TIME_TO_FINISH = DAY;

export interface FreshRequest extends Wishes {
  member: Member;
  game: string;
}

/** A challenge is one member's; a shared board is one channel's. */
export type MatchRequest = FreshRequest & { opponent?: OpponentChoice | undefined } & (
    | { mode: "challenge"; channelId: null }
    | { mode: "together"; channelId: string }
  );

/** The server's round of a daily: its own next puzzle if it has one queued, else the install's. */
export async function dailyRound(
  services: Services,
  guildId: string,
  game: string,
  date: string,
): Promise<Round> {
  return (
    findDailyRound(services, guildId, game, date) ??
    addDailyRound(services, guildId, game, date, await dailyPuzzleId(services, game, date))
  );
}

function findDailyRound({ db }: Services, guildId: string, game: string, date: string): Round | undefined {
  return dailyRounds(db, guildId, date).find((round) => round.game === game);
}

export function addDailyRound(
  services: Services,
  guildId: string,
  game: string,
  date: string,
  installPuzzleId: number,
): Round {
  const { db } = services;
  return db.transact(() => {
    const existing = findDailyRound(services, guildId, game, date);
    if (existing) return existing;
    addGuild(db, guildId);
    const own = dequeue(db, guildId, game);
    if (own) commissionPlay(services, own.puzzleId, chooseOpponent(services));
    const puzzleId = own?.puzzleId ?? installPuzzleId;
    const ownerId = own?.uploaderId ?? null;
    return insertRound(db, { guildId, game, mode: "daily", date, puzzleId, ownerId, channelId: null });
  });
}

export async function startPractice(services: Services, request: FreshRequest): Promise<Result<Round>> {
  const { member, game, topic, size } = request;
  const made = await makeFreshPuzzle(services, member.guildId, game, { topic, size });
  if (!made.ok) return made;
  return ok(services.db.transact(() => addFreshRound(services, member, made.value, "practice", null)));
}

/** Starts a round against the model, unless one like it is still running. */
export async function startMatch(
  services: Services,
  request: MatchRequest,
): Promise<Result<{ table: Table; wasRunning: boolean }>> {
  const { db, now } = services;
  const { member, game, mode, channelId, topic, size } = request;
  const { guildId } = member;
  const userId = mode === "challenge" ? member.userId : null;
  const findRunning = (): Attempt | undefined =>
    findUnfinishedAttempt(db, { guildId, userId, mode, game, channelId });

  const running = findRunning();
  if (running) return ok({ table: loadTable(services, running), wasRunning: true });
  const made = await makeFreshPuzzle(services, guildId, game, { topic, size });
  if (!made.ok) return made;

  return db.transact(() => {
    const startedMeanwhile = findRunning();
    if (startedMeanwhile) return ok({ table: loadTable(services, startedMeanwhile), wasRunning: true });
    const round = addFreshRound(services, member, made.value, mode, channelId);
    const lineup = chooseOpponent(services, request.opponent, { ...member, date: round.date });
    commissionPlay(services, round.puzzleId, lineup);
    const attempt = insertAttempt(db, {
      roundId: round.id,
      guildId,
      userId,
      ranked: mode === "challenge",
      startedAt: now(),
      dueAt: now() + TIME_TO_FINISH,
    });
    return ok({ table: loadTable(services, attempt), wasRunning: false });
  });
}

function addFreshRound(
  services: Services,
  member: Member,
  made: Authored,
  mode: Mode,
  channelId: string | null,
): Round {
  const { db } = services;
  const { guildId, userId: ownerId } = member;
  saveMember(db, member);
  const puzzleId = insertPuzzle(db, guildId, made);
  const date = todayIn(services, guildId);
  return insertRound(db, { guildId, game: made.puzzle.game, mode, date, puzzleId, ownerId, channelId });
}

/** Another of the day's dailies, which the member has still to finish. */
export function nextDailyAfter({ db }: Services, { round, attempt }: Table): Round | undefined {
  if (round.mode !== "daily") return undefined;
  return dailyRounds(db, round.guildId, round.date)
    .sort((first, second) => first.id - second.id)
    .find(({ id }) => !findAttemptIn(db, id, attempt.userId)?.outcome);
}

export function recordAnnouncement(
  { db }: Services,
  round: Round,
  channelId: string,
  messageId: string,
): void {
  setRoundMessage(db, round.id, channelId, messageId);
}
