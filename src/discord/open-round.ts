import type { Wishes } from "../rounds/fresh-puzzles.ts";
import type { OpponentChoice } from "../rounds/opponents.ts";
import { billingOf } from "../rounds/recap.ts";
import { dailyRound, recordAnnouncement, startMatch, startPractice } from "../rounds/start.ts";
import type { Table } from "../rounds/table.ts";
import { todayIn } from "../rounds/today.ts";
import type { Context } from "./handler.ts";
import { type Answerable, announce, inTime, orRefuse, reply } from "./respond.ts";
import { boardScreen } from "./screens/board.ts";
import { playButton, pointerScreen, repostButton, roundScreen } from "./screens/round.ts";

function channelOf(interaction: Answerable): string {
  return interaction.channelId as string;
}

export async function openDaily(
  interaction: Answerable,
  { services, member }: Context,
  game: string,
): Promise<void> {
  const { guildId } = member;
  const round = await inTime(
    interaction,
    "public",
    dailyRound(services, guildId, game, todayIn(services, guildId)),
  );
  if (round.messageId && round.channelId === channelOf(interaction)) {
    return reply(interaction, pointerScreen(round, playButton(round)), "private");
  }
  const messageId = await announce(interaction, roundScreen(billingOf(services, round)));
  if (messageId) recordAnnouncement(services, round, channelOf(interaction), messageId);
}

export async function openPractice(
  interaction: Answerable,
  context: Context,
  game: string,
  wishes: Wishes,
): Promise<void> {
  const { services, member } = context;
  context.chargeForHeavyWork();
  const round = orRefuse(
    await inTime(interaction, "public", startPractice(services, { ...wishes, member, game })),
  );
  await reply(interaction, roundScreen(billingOf(services, round)), "public");
}

export async function openMatch(
  interaction: Answerable,
  context: Context,
  request: Wishes & { game: string; mode: "challenge" | "together"; opponent?: OpponentChoice | undefined },
): Promise<void> {
  const { services, member } = context;
  context.chargeForHeavyWork();

  if (request.mode === "challenge") {
    const starting = startMatch(services, { ...request, member, mode: "challenge", channelId: null });
    const { table, wasRunning } = orRefuse(await inTime(interaction, "private", starting));
    const notice = wasRunning ? "This challenge is already running: finish it to start another." : "";
    return reply(
      interaction,
      boardScreen(services, table, { interactionId: interaction.id, notice }),
      "private",
    );
  }

  const channelId = channelOf(interaction);
  const starting = startMatch(services, { ...request, member, mode: "together", channelId });
  const { table, wasRunning } = orRefuse(await inTime(interaction, "public", starting));
  if (wasRunning) return reply(interaction, pointerScreen(table.round, repostButton(table)), "private");
  await postSharedBoard(interaction, context, table);
}

export async function postSharedBoard(
  interaction: Answerable,
  { services }: Context,
  table: Table,
): Promise<void> {
  const messageId = await announce(
    interaction,
    boardScreen(services, table, { interactionId: interaction.id }),
  );
  if (messageId) recordAnnouncement(services, table.round, channelOf(interaction), messageId);
}
