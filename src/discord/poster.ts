import { type APIMessage, DiscordAPIError, RESTJSONErrorCodes } from "discord.js";
import { MINUTE } from "../rounds/calendar.ts";
import {
  type Dispatch,
  dispatchDuePost,
  dispatchPostNow,
  forgetPostMessage,
  guildsWithPostDue,
  type Post,
  postsWithStaleCount,
  recordFailure,
  recordSent,
  takePostToEdit,
} from "../rounds/posting.ts";
import { bulletinOf } from "../rounds/recap.ts";
import { pauseSchedule, scheduleStatus } from "../rounds/schedule.ts";
import type { Services } from "../rounds/services.ts";
import type { ChannelMessages } from "./channel-messages.ts";
import type { Directory } from "./directory.ts";
import { missingPermissions, READ_HISTORY } from "./permissions.ts";
import { dailyPostScreen, postHeading } from "./screens/daily-post.ts";

/** Enough to keep up the rate while a few requests hang. */
const POSTS_AT_ONCE = 40;
/** About ten seconds' worth, so that edits never hold up the next minute's posts. */
const EDITS_A_TICK = 500;
/** Discord promises only "a few minutes". */
const NONCE_LIFETIME = 1.5 * MINUTE;

const PAUSING_CODES = new Map<number | string, string>([
  [RESTJSONErrorCodes.UnknownChannel, "its channel was deleted"],
  [RESTJSONErrorCodes.UnknownGuild, "the bot was removed from this server"],
]);

type Delivery = "sent" | "failed" | "skipped";

export interface Poster {
  /** Sends the posts that are due, then updates the counts on those that have gone out. */
  postWhatIsDue(): Promise<void>;
  /** Skipped when today's post has already gone out. */
  postNow(guildId: string): Promise<Delivery>;
}

export function makePoster(
  services: Services,
  directory: Directory,
  messages: ChannelMessages,
  ownsGuild: (guildId: string) => boolean,
): Poster {
  const { jobs, log, now, stopping } = services;
  // By name, with no promise until its turn: 10,000 posts may wait here for minutes.
  const waiting = new Map<string, () => Promise<unknown>>();

  async function workThroughQueue(): Promise<void> {
    for (const [name, work] of waiting) {
      if (stopping.aborted) return;
      waiting.delete(name);
      await jobs.run(name, work).catch((err) => log.error({ err }, `The ${name} failed`));
    }
  }

  /** The id of the message that an earlier try left; null if there may be one and we cannot look. */
  async function findEarlierTry({ post, earlierTry }: Dispatch): Promise<string | null | undefined> {
    const guild = earlierTry && directory.get(post.guildId);
    if (!earlierTry || !guild?.channels.has(earlierTry.channelId)) return undefined;
    const missing = missingPermissions(guild, earlierTry.channelId);
    if (missing.includes(READ_HISTORY) && !missing.includes("View Channel")) {
      return now() - earlierTry.at < NONCE_LIFETIME ? undefined : null;
    }
    const isThePost = ({ components }: APIMessage): boolean =>
      JSON.stringify(components ?? []).includes(postHeading(post.date));
    return messages.find(earlierTry.channelId, earlierTry.at, isThePost);
  }

  async function deliver(dispatch: Dispatch | undefined): Promise<Delivery> {
    if (!dispatch) return "skipped";
    const { post, roleId, earlierTry } = dispatch;
    const { guildId, channelId, date } = post;
    try {
      const earlier = await findEarlierTry(dispatch);
      if (earlier !== undefined) {
        recordSent(services, { ...post, channelId: earlierTry?.channelId ?? channelId }, earlier);
        return "sent";
      }
      const content = dailyPostScreen(bulletinOf(services, post), roleId);
      recordSent(services, post, await messages.send(channelId, content, `${channelId} ${date}`, roleId));
      return "sent";
    } catch (error) {
      log.warn({ err: error, guildId, date }, "A daily post failed");
      const wasRefused = error instanceof DiscordAPIError;
      recordFailure(services, post, describeFailure(error, post), wasRefused && !earlierTry);
      const pause = wasRefused && PAUSING_CODES.get(error.code);
      if (pause) pauseSchedule(services, guildId, pause);
      return "failed";
    }
  }

  function describeFailure(error: unknown, { guildId, channelId }: Post): string {
    if (!(error instanceof DiscordAPIError)) return "Discord could not be reached";
    const missing = missingPermissions(directory.get(guildId), channelId);
    return missing.length > 0 ? `the channel lacks ${missing.join(", ")}` : `Discord said "${error.message}"`;
  }

  async function updateCount(guildId: string, date: string): Promise<void> {
    const post = takePostToEdit(services, guildId, date);
    if (!post?.messageId) return;
    const roleId = scheduleStatus(services, guildId).schedule?.roleId ?? null;
    try {
      await messages.edit(
        post.channelId,
        post.messageId,
        dailyPostScreen(bulletinOf(services, post), roleId),
      );
    } catch (error) {
      if (error instanceof DiscordAPIError && error.status === 404) forgetPostMessage(services, post);
      else log.warn({ err: error, guildId, date }, "A daily post's count could not be updated");
    }
  }

  return {
    async postWhatIsDue() {
      for (const guildId of guildsWithPostDue(services).filter(ownsGuild)) {
        waiting.set(`post in ${guildId}`, async () => deliver(await dispatchDuePost(services, guildId)));
      }
      const stale = postsWithStaleCount(services).filter(({ guildId }) => ownsGuild(guildId));
      for (const { guildId, date } of stale.slice(0, EDITS_A_TICK)) {
        waiting.set(`edit in ${guildId} of ${date}`, () => updateCount(guildId, date));
      }
      await Promise.all(
        Array.from({ length: POSTS_AT_ONCE }, (_, lane) => jobs.run(`poster ${lane}`, workThroughQueue)),
      );
    },
    postNow: (guildId) =>
      jobs.run(`post now in ${guildId}`, async () => deliver(await dispatchPostNow(services, guildId))),
  };
}
