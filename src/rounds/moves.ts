import { findAttemptIn, findOverdueAttempt, insertAttempt, setShared } from "../db/attempts.ts";
import { type Member, saveMember } from "../db/guilds.ts";
import { findRound, type Round } from "../db/rounds.ts";
import { feedbackOf, judge } from "../game/engine.ts";
import { GIVE_UP } from "../game/game.ts";
import { fail, ok, type Result, unwrap } from "../game/result.ts";
import type { View } from "../game/view.ts";
import { copyMoves, recordMove, twinsOf } from "./move-log.ts";
import type { Services } from "./services.ts";
import { TIME_TO_FINISH } from "./start.ts";
import { loadTable, ROUND_GONE, type Table, tableFor, viewAt } from "./table.ts";
import { todayIn } from "./today.ts";
import { refusalOnSharedBoard } from "./together.ts";

const MAX_MOVES = 300;
const BEGUN_ELSEWHERE = "You opened this daily in another server. It is one game, and it counts here too.";

export interface MoveRequest {
  member: Member;
  attemptId: number;
  /** The turn at which the member's board was drawn. */
  turn: number;
  /** Typed answers are judged even if the board has moved on; a tap is not, since it may be a double one. */
  survivesDelay: boolean;
  /** May end a shared board that somebody else started. */
  isModerator: boolean;
  /** The move's text, from the board that the member saw. */
  write(view: View): Result<string>;
}

export interface MoveReport {
  table: Table;
  /** The judge's feedback, or why the move was not played. A finished board speaks for itself. */
  notice: string;
  played: boolean;
}

export function roundFor({ db }: Services, member: Member, roundId: number): Result<Round> {
  const round = findRound(db, roundId);
  const isOpenToAll = round?.mode === "daily" || round?.mode === "practice";
  return isOpenToAll && round.guildId === member.guildId ? ok(round) : fail(ROUND_GONE);
}

/** The member's one attempt at a round, begun if need be. Nothing, if the round is a daily that has closed. */
export function joinRound(
  services: Services,
  member: Member,
  round: Round,
): Omit<MoveReport, "played"> | undefined {
  const { db, now } = services;
  const isDaily = round.mode === "daily";
  return db.transact(() => {
    const existing = findAttemptIn(db, round.id, member.userId);
    if (!existing && isDaily && round.date < todayIn(services, member.guildId)) return undefined;
    saveMember(db, member);
    if (existing) return { table: loadTable(services, existing), notice: "" };

    const [twin] = twinsOf(services, round, member.userId);
    const timeSpent = twin ? (twin.finishedAt ?? now()) - twin.startedAt : 0;
    const attempt = insertAttempt(db, {
      roundId: round.id,
      guildId: member.guildId,
      userId: member.userId,
      ranked: isDaily && round.ownerId !== member.userId,
      startedAt: now() - timeSpent,
      dueAt: isDaily ? now() + TIME_TO_FINISH : null,
    });
    const table = loadTable(services, attempt);
    return twin
      ? { table: copyMoves(services, twin, table), notice: BEGUN_ELSEWHERE }
      : { table, notice: "" };
  });
}

/** Checks the owner and the turn, judges the move and stores it, all in one transaction. */
export function submitMove(services: Services, request: MoveRequest): Result<MoveReport> {
  const { db, now } = services;
  const { member, turn } = request;
  return db.transact(() => {
    const found = tableFor(services, member, request.attemptId);
    if (!found.ok) return found;
    const table = found.value;
    const { attempt, moves } = table;
    const refuse = (notice: string): Result<MoveReport> => ok({ table, notice, played: false });

    if (attempt.outcome) return refuse("This round is over.");
    if (attempt.dueAt !== null && attempt.dueAt <= now()) {
      return ok({ table: abandon(services, table), notice: "Time ran out for this round.", played: true });
    }
    if (turn !== moves.length && !request.survivesDelay)
      return refuse("The board had moved on, so that tap was free.");

    const text = request.write(viewAt(table, turn));
    if (!text.ok) return refuse(text.error);
    if (moves.length >= MAX_MOVES && text.value !== GIVE_UP) {
      return refuse(`A round has at most ${MAX_MOVES} moves. Give up to see the answers.`);
    }
    const judged = judge(table.position, text.value);
    if (!judged.ok) return refuse(judged.error);
    const refusal = attempt.userId === null && refusalOnSharedBoard(table, request, text.value, judged.value);
    if (refusal) return refuse(refusal);

    saveMember(db, member);
    const after = recordMove(services, table, { userId: member.userId, text: text.value }, judged.value);
    return ok({ table: after, notice: after.attempt.outcome ? "" : feedbackOf(judged.value), played: true });
  });
}

/** Gives up for some of those whose time has run out, and says for how many. */
export function abandonOverdueAttempts(services: Services, limit: number): number {
  const { db, now } = services;
  return db.transact(() => {
    for (let count = 0; count < limit; count++) {
      const overdue = findOverdueAttempt(db, now());
      if (!overdue) return count;
      abandon(services, loadTable(services, overdue));
    }
    return limit;
  });
}

function abandon(services: Services, table: Table): Table {
  return recordMove(services, table, { userId: null, text: GIVE_UP }, unwrap(judge(table.position, GIVE_UP)));
}

/** False when the attempt was already in that state, so that a double tap shares once. */
export function markShared({ db }: Services, { attempt }: Table, shared: boolean): boolean {
  return setShared(db, attempt.id, shared);
}
