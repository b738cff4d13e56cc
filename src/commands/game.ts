import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from "discord.js";
import type { Command } from "../discord/handler.ts";
import { clip } from "../discord/markdown.ts";
import { openDaily, openMatch, openPractice } from "../discord/open-round.ts";
import { Refusal } from "../discord/respond.ts";
import type { GameModule } from "../game/game-module.ts";
import { makeRandom } from "../game/random.ts";
import { stringOption } from "./options.ts";

const MODES = {
  daily: "Daily: today's ranked puzzle",
  practice: "Practice: a fresh puzzle, not ranked",
  together: "Together: one shared board, against the model",
};

const TOPIC_OPTION: APIApplicationCommandBasicOption = {
  type: ApplicationCommandOptionType.String,
  name: "topic",
  description: "Build a fresh puzzle around a topic, such as space or baking",
  max_length: 60,
  autocomplete: true,
};

/** The command that starts a game, named after it. */
export function gameCommand({ rules, suggestTopics, sizes }: GameModule): Command {
  return {
    data: {
      name: rules.name,
      description: clip(`${rules.title}. ${rules.tagline}`, 100),
      options: [
        stringOption("mode", "How to play (default: daily)", MODES),
        ...(suggestTopics ? [TOPIC_OPTION] : []),
        ...(sizes ? [stringOption("size", "The size of a fresh puzzle", sizes)] : []),
      ],
    },
    suggest: ({ id, options }) => suggestTopics?.(options.getFocused(), makeRandom(id)) ?? [],
    execute(interaction, context) {
      const game = rules.name;
      const topic = interaction.options.getString("topic") ?? undefined;
      const size = interaction.options.getString("size") ?? undefined;
      const hasWishes = topic !== undefined || size !== undefined;
      const mode = interaction.options.getString("mode") ?? (hasWishes ? "practice" : "daily");
      if (mode === "together") return openMatch(interaction, context, { game, mode, topic, size });
      if (mode === "practice") return openPractice(interaction, context, game, { topic, size });
      if (hasWishes)
        throw new Refusal(
          "The daily is the same for everyone. For a topic or a size, choose practice or together.",
        );
      return openDaily(interaction, context, game);
    },
  };
}
