import { DiscordAPIError, type Interaction, RESTJSONErrorCodes } from "discord.js";
import { storageFaultOf } from "../rounds/services.ts";
import { boardActions } from "./actions/board.ts";
import { roundActions } from "./actions/round.ts";
import { parseComponentId } from "./component-id.ts";
import { MAX_OPTIONS } from "./components.ts";
import { makeFloodLimit } from "./flood-limit.ts";
import type { Command, Context } from "./handler.ts";
import { type Answerable, Refusal, tell } from "./respond.ts";

const HEAVY_WORK_COST = 3;
const TOO_FAST = "You are going too fast. Wait a few seconds and try again.";
const OUT_OF_DATE = "That is from an older version of Wordspar. Run the command again.";

const FAULT_MESSAGES = {
  locked: "The database is busy, so nothing was saved and nothing was charged. Try again in a moment.",
  full: "The bot's disk is full or failing, so nothing was saved and nothing was charged. Tell whoever runs the bot.",
  other: "Something went wrong on my side. Your game is safe: press Play to go on.",
};

/** After these, Discord takes no further answer to the interaction. */
const DEAD_INTERACTION_CODES: (number | string)[] = [
  RESTJSONErrorCodes.UnknownInteraction,
  RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  RESTJSONErrorCodes.UnknownWebhook,
  RESTJSONErrorCodes.InvalidWebhookToken,
];

/** Sends each interaction to its handler, and answers it whatever the handler does. */
export function makeRouter(
  commands: readonly Command[],
  shared: Pick<Context, "services" | "poster" | "directory">,
): (interaction: Interaction) => Promise<void> {
  const { services } = shared;
  const commandsByName = new Map(commands.map((command) => [command.data.name, command]));
  const actions = new Map(
    [boardActions, roundActions, ...commands.map((command) => command.actions ?? {})].flatMap(Object.entries),
  );
  const canAfford = makeFloodLimit(services.now);

  function charge(userId: string, cost: number): void {
    if (!canAfford(userId, cost)) throw new Refusal(TOO_FAST);
  }

  function contextOf({ guildId, member, user }: Interaction): Context {
    if (!guildId || !member) throw new Refusal("Wordspar is played in a server.");
    const name = ("nickname" in member ? member.nickname : member.nick) ?? user.displayName;
    return {
      ...shared,
      member: { guildId, userId: user.id, name },
      chargeForHeavyWork: () => charge(user.id, HEAVY_WORK_COST),
    };
  }

  async function dispatch(interaction: Interaction): Promise<void> {
    const context = contextOf(interaction);
    if (interaction.isAutocomplete()) {
      const names =
        (await commandsByName.get(interaction.commandName)?.suggest?.(interaction, context)) ?? [];
      return interaction.respond(names.slice(0, MAX_OPTIONS).map((name) => ({ name, value: name })));
    }
    charge(interaction.user.id, 1);
    if (interaction.isChatInputCommand()) {
      const command = commandsByName.get(interaction.commandName);
      if (command) return command.execute(interaction, context);
    } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      const { action, args } = parseComponentId(interaction.customId);
      const handle = actions.get(action);
      if (handle) return handle(interaction, context, args);
    }
    throw new Refusal(OUT_OF_DATE);
  }

  function explain(error: unknown, interaction: Interaction): string | undefined {
    if (error instanceof Refusal) return error.message;
    const fault = storageFaultOf(error);
    const summary = fault
      ? `An interaction failed because the database is ${fault}`
      : "An interaction failed";
    services.log.error({ err: error, guildId: interaction.guildId }, summary);
    if (error instanceof DiscordAPIError && DEAD_INTERACTION_CODES.includes(error.code)) return undefined;
    return FAULT_MESSAGES[fault ?? "other"];
  }

  return async (interaction) => {
    try {
      await dispatch(interaction);
    } catch (error) {
      const message = explain(error, interaction);
      if (!message || !interaction.isRepliable()) return;
      await tell(interaction as Answerable, message).catch((err) =>
        services.log.error({ err }, "A player could not be told of a failure"),
      );
    }
  };
}
