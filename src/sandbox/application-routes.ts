import { parseMessageBody } from "./checks/message.ts";
import type { Commands } from "./commands.ts";
import { Refusal } from "./errors.ts";
import { BOT_ID } from "./ids.ts";
import type { Interaction, Interactions } from "./interactions.ts";
import type { Draft, Messages } from "./messages.ts";
import { messagePayload, userPayload } from "./payloads.ts";
import type { Call, Routes } from "./rest.ts";
import { Flag, type Message } from "./types.ts";
import type { World } from "./world.ts";

const GUILDS_A_RECOMMENDED_SHARD = 1000;

export function makeApplicationRoutes(world: World, commands: Commands, gatewayUrl: string): Routes {
  const user = userPayload({ id: BOT_ID, name: world.botName });
  const application = {
    id: BOT_ID,
    name: world.botName,
    icon: null,
    description: "",
    flags: 0,
    bot_public: true,
    bot: user,
  };

  function guildIdOf({ params: [applicationId, guildId] }: Call): string | undefined {
    if (applicationId !== BOT_ID) throw new Refusal("unknownApplication");
    if (guildId && !world.guilds.has(guildId)) throw new Refusal("missingAccess");
    return guildId;
  }
  const list = (call: Call): object => commands.list(guildIdOf(call));
  const overwrite = (call: Call): object => commands.overwrite(call.body, guildIdOf(call));

  return {
    "GET /gateway/bot": () => ({
      url: gatewayUrl,
      shards: Math.max(1, Math.ceil(world.guilds.size / GUILDS_A_RECOMMENDED_SHARD)),
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
    }),
    "GET /users/@me": () => user,
    "GET /applications/@me": () => application,
    "GET /oauth2/applications/@me": () => application,
    "GET /applications/{application_id}/commands": list,
    "PUT /applications/{application_id}/commands": overwrite,
    "GET /applications/{application_id}/guilds/{guild_id}/commands": list,
    "PUT /applications/{application_id}/guilds/{guild_id}/commands": overwrite,
  };
}

export function makeInteractionRoutes(
  interactions: Interactions,
  messages: Messages,
  botName: string,
): Routes {
  const payload = (message: Message): object => messagePayload(message, botName);
  const draftOf = ({ body, files }: Call): Draft => ({
    body: parseMessageBody(body),
    files,
    isFromInteraction: true,
  });

  function interactionOf({ params: [applicationId, token = ""] }: Call): Interaction {
    if (applicationId !== BOT_ID) throw new Refusal("unknownWebhook");
    return interactions.open(token);
  }
  const messageIdOf = (call: Call): string => call.params[2] ?? "@original";
  const messageOf = (call: Call): Message => interactions.messageOf(interactionOf(call), messageIdOf(call));

  const routes: Routes = {
    "POST /interactions/{interaction_id}/{interaction_token}/callback": ({
      params: [id = "", token = ""],
      body,
      files,
      query,
    }) => {
      const { message } = interactions.acknowledge(id, token, body, files);
      if (query.get("with_response") !== "true") return undefined;
      const flags = message?.flags ?? 0;
      return {
        interaction: {
          id,
          type: interactions.typeOf(token),
          response_message_id: message?.id,
          response_message_loading: Boolean(flags & Flag.Loading),
          response_message_ephemeral: Boolean(flags & Flag.Ephemeral),
        },
        resource: { type: (body as { type: number }).type, message: message && payload(message) },
      };
    },
    "POST /webhooks/{webhook_id}/{webhook_token}": (call) =>
      payload(interactions.followUp(interactionOf(call), draftOf(call))),
  };
  for (const message of ["@original", "{message_id}"]) {
    const route = `/webhooks/{webhook_id}/{webhook_token}/messages/${message}`;
    routes[`GET ${route}`] = (call) => payload(messageOf(call));
    routes[`PATCH ${route}`] = (call) =>
      payload(interactions.edit(interactionOf(call), messageIdOf(call), draftOf(call)));
    routes[`DELETE ${route}`] = (call) => void messages.delete(messageOf(call));
  }
  return routes;
}
