import { createHash } from "node:crypto";
import { type APIMessage, type Client, MessageFlags, Routes, SnowflakeUtil } from "discord.js";
import { MINUTE } from "../rounds/calendar.ts";
import type { Screen } from "./components.ts";
import { makePacer } from "./pacer.ts";

const MESSAGES_A_PAGE = 100;
const PAGES_SEARCHED = 20;

/** The bot's own messages in channels. These count against Discord's global limit, so they are paced. */
export interface ChannelMessages {
  /** `key` names the message, so that Discord drops a repeat that comes within minutes. */
  send(channelId: string, content: Screen, key: string, pingRoleId: string | null): Promise<string>;
  edit(channelId: string, messageId: string, content: Screen): Promise<void>;
  /** The id of the first message since a time that the bot posted, unprompted, and that passes a test. */
  find(
    channelId: string,
    since: number,
    matches: (message: APIMessage) => boolean,
  ): Promise<string | undefined>;
}

export function makeChannelMessages(client: Client, requestsASecond: number): ChannelMessages {
  const paced = makePacer(requestsASecond);
  return {
    async send(channelId, { components }, key, pingRoleId) {
      const body = {
        components,
        flags: MessageFlags.IsComponentsV2,
        allowed_mentions: { parse: [], roles: pingRoleId ? [pingRoleId] : [] },
        nonce: createHash("sha256").update(key).digest("base64url").slice(0, 25),
        enforce_nonce: true,
      };
      return (
        (await paced(() => client.rest.post(Routes.channelMessages(channelId), { body }))) as APIMessage
      ).id;
    },

    async edit(channelId, messageId, { components }) {
      const body = { components, flags: MessageFlags.IsComponentsV2, allowed_mentions: { parse: [] } };
      await paced(() => client.rest.patch(Routes.channelMessage(channelId, messageId), { body }));
    },

    async find(channelId, since, matches) {
      // Our clock and Discord's may differ a little.
      let after = SnowflakeUtil.generate({ timestamp: since - 2 * MINUTE });
      for (let page = 0; page < PAGES_SEARCHED; page++) {
        const query = new URLSearchParams({ after: String(after), limit: String(MESSAGES_A_PAGE) });
        const messages = (await paced(() =>
          client.rest.get(Routes.channelMessages(channelId), { query }),
        )) as APIMessage[];
        const found = messages.find(
          (message) =>
            message.author.id === client.user?.id && !message.interaction_metadata && matches(message),
        );
        if (found || messages.length < MESSAGES_A_PAGE) return found?.id;
        after = messages.reduce((newest, { id }) => (BigInt(id) > newest ? BigInt(id) : newest), after);
      }
      return undefined;
    },
  };
}
