import { joinRound, markShared, roundFor } from "../../rounds/moves.ts";
import { levelOf } from "../../rounds/opponents.ts";
import { publishedSolution } from "../../rounds/recap.ts";
import { tableFor } from "../../rounds/table.ts";
import type { Action } from "../handler.ts";
import { openMatch, postSharedBoard } from "../open-round.ts";
import { orRefuse, Refusal, reply } from "../respond.ts";
import { boardScreen } from "../screens/board.ts";
import { shareScreen } from "../screens/result.ts";
import { closedScreen } from "../screens/round.ts";

export const roundActions: Record<string, Action> = {
  async play(interaction, { services, member }, [roundId]) {
    const round = orRefuse(roundFor(services, member, Number(roundId)));
    const joined = joinRound(services, member, round);
    const content = joined
      ? boardScreen(services, joined.table, { interactionId: interaction.id, notice: joined.notice })
      : closedScreen(round, publishedSolution(services, round));
    await reply(interaction, content, "private");
  },

  async share(interaction, { services, member }, [attemptId]) {
    const table = orRefuse(tableFor(services, member, Number(attemptId)));
    if (!table.attempt.outcome) throw new Refusal("Finish the round first.");
    if (!markShared(services, table, true)) throw new Refusal("You have shared this round already.");
    try {
      await reply(interaction, shareScreen(table, member.name), "public");
    } catch (error) {
      markShared(services, table, false);
      throw error;
    }
  },

  async repost(interaction, context, [attemptId]) {
    const table = orRefuse(tableFor(context.services, context.member, Number(attemptId)));
    if (table.attempt.userId !== null) throw new Refusal("Only a shared board can be posted.");
    await postSharedBoard(interaction, context, table);
  },

  async rematch(interaction, context, [attemptId]) {
    const { round, play } = orRefuse(tableFor(context.services, context.member, Number(attemptId)));
    // A stand-in for the language model is not who was asked for.
    const opponent = play && !play.note ? levelOf(play.opponent) : undefined;
    const mode = round.mode === "together" ? "together" : "challenge";
    await openMatch(interaction, context, { game: round.game, mode, opponent });
  },
};
