import { ButtonStyle } from "discord.js";
import { instantOf } from "../../rounds/calendar.ts";
import type { Schedule, ScheduleStatus } from "../../rounds/schedule.ts";
import { ACCENTS, button, buttonRows, type Screen, screen, text } from "../components.ts";
import { dayName, dotted, escapeText, escapeWithin, messageLink, small, timestamp } from "../markdown.ts";
import { canPing, type GuildAccess, missingPermissions } from "../permissions.ts";
import { gameLabel } from "./round.ts";

const HEADING = "### 🗓️ Daily post";

function warningsOf(guild: GuildAccess | undefined, schedule: Schedule): string[] {
  const { channelId, roleId, failures, lastFailure, dueAt, pausedBecause } = schedule;
  const missing = missingPermissions(guild, channelId);
  return [
    missing.length > 0 && `In <#${channelId}> I lack these permissions: **${missing.join(", ")}**.`,
    roleId &&
      !canPing(guild, channelId, roleId) &&
      `<@&${roleId}> will not be pinged until it allows anyone to mention it.`,
    failures === 0 && lastFailure && `The last post never went out: ${escapeWithin(lastFailure, 300)}.`,
    failures > 0 &&
      `The post has failed ${failures === 1 ? "once" : `${failures} times`}: ${escapeWithin(lastFailure ?? "", 300)}.` +
        (pausedBecause ? "" : ` I will try again ${timestamp(dueAt, "R")}.`),
  ].flatMap((warning) => (warning ? [`⚠️ ${warning}`] : []));
}

function lastPostText({ lastPost }: ScheduleStatus): string {
  if (!lastPost) return "none yet";
  const { guildId, channelId, messageId, date } = lastPost;
  return messageId
    ? `[${dayName(date)}](${messageLink(guildId, channelId, messageId)})`
    : `${dayName(date)} (I cannot find it)`;
}

function budgetLine({ budget }: ScheduleStatus): string {
  if (!budget) return "**Opponent:** the built-in model, which needs no budget";
  const [left, all] = [budget.tokensLeft, budget.tokens].map((tokens) => tokens.toLocaleString("en"));
  return `**Model budget:** ${escapeText(budget.model)} has ${left} of ${all} tokens left today`;
}

export function scheduleScreen(
  guild: GuildAccess | undefined,
  status: ScheduleStatus,
  notice: string | undefined,
): Screen {
  const { schedule } = status;
  if (!schedule) {
    return screen([
      text(
        HEADING,
        "Nothing is posted here yet. Run `/daily` with a channel, a time and a zone, or start with the defaults.",
      ),
      ...buttonRows([button("Post in this channel at 09:00 UTC", "daily-start", ButtonStyle.Primary)]),
    ]);
  }
  const { channelId, time, zone, games, roleId, nextDate, pausedBecause } = schedule;
  const next = instantOf(nextDate, schedule);
  const warnings = warningsOf(guild, schedule);
  return screen(
    [
      text(
        HEADING,
        notice && `**${notice}**`,
        `**Channel:** <#${channelId}>`,
        `**Time:** ${time}, ${escapeText(zone)}`,
        `**Games:** ${dotted(...games.map(gameLabel))}`,
        `**Ping:** ${roleId ? `<@&${roleId}>` : "nobody"}`,
        pausedBecause
          ? `**Paused** because ${pausedBecause}.`
          : `**Next post:** ${timestamp(next, "f")} (${timestamp(next, "R")})`,
        `**Last post:** ${lastPostText(status)}`,
        budgetLine(status),
        ...warnings,
        small("Run `/daily` with any option to change it."),
      ),
      ...buttonRows([
        button("Post now", "daily-post", ButtonStyle.Primary),
        pausedBecause ? button("Resume", "daily-start", ButtonStyle.Success) : button("Pause", "daily-pause"),
        ...(roleId ? [button("Stop pinging", "daily-no-ping")] : []),
      ]),
    ],
    { accent: warnings.length > 0 ? ACCENTS.bad : ACCENTS.plain },
  );
}
