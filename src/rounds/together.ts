import { type Member, memberName } from "../db/guilds.ts";
import { type Position, standingOf } from "../game/engine.ts";
import { GIVE_UP } from "../game/game.ts";
import type { MoveRequest } from "./moves.ts";
import type { Services } from "./services.ts";
import type { Table } from "./table.ts";

/** Fewer than any allowance holds, so that no member can spend one alone. */
const MISSES_A_MEMBER = 2;

export interface Credit {
  name: string;
  finds: string[];
}

export function giveUpRefusal(
  { attempt, round }: Table,
  member: Member,
  isModerator: boolean,
): string | undefined {
  const mayEnd = attempt.userId !== null || member.userId === round.ownerId || isModerator;
  return mayEnd ? undefined : "Only whoever started this round, or an admin, can give it up.";
}

/**
 * Why a member may not make this move on a shared board. It looks at what the move risks and never
 * at whether it was right, so a refusal tells nothing.
 */
export function refusalOnSharedBoard(
  table: Table,
  { member, isModerator }: MoveRequest,
  text: string,
  judged: Position,
): string | undefined {
  if (text === GIVE_UP) return giveUpRefusal(table, member, isModerator);
  const { moves, position } = table;
  const ownMisses = position.verdicts
    .flatMap(({ guesses }, turn) => (moves[turn]?.userId === member.userId ? guesses : []))
    .filter(({ found }) => found === undefined);
  const hasSpentShare = judged.verdicts
    .at(-1)
    ?.guesses.some(
      ({ allowance }) =>
        allowance && ownMisses.filter((miss) => miss.allowance === allowance).length >= MISSES_A_MEMBER,
    );
  return hasSpentShare
    ? `You have had your ${MISSES_A_MEMBER} misses here. Tell the others your idea, and let one of them play it.`
    : undefined;
}

/** Who first found each part that the team knows to be right, most finds first. */
export function creditsOf({ db }: Services, { round, moves, position }: Table): Credit[] {
  const { parts } = standingOf(position);
  const credited = new Set<number>();
  const finds = new Map<string | null, string[]>();
  position.verdicts.forEach(({ guesses }, turn) => {
    const userId = moves[turn]?.userId ?? null;
    for (const { found, text } of guesses) {
      if (found === undefined || !parts[found]?.solved || credited.has(found)) continue;
      credited.add(found);
      finds.set(userId, [...(finds.get(userId) ?? []), text]);
    }
  });
  return [...finds]
    .map(([userId, texts]) => ({
      name: (userId && memberName(db, round.guildId, userId)) ?? "A former member",
      finds: texts,
    }))
    .sort((first, second) => second.finds.length - first.finds.length);
}
