import { ApplicationCommandOptionType } from "discord.js";
import { type Command, chosenValues } from "../discord/handler.ts";
import { reply, update } from "../discord/respond.ts";
import { statsScreen } from "../discord/screens/stats.ts";

export const stats = {
  data: {
    name: "stats",
    description: "A member's record, and people against the model",
    options: [
      {
        type: ApplicationCommandOptionType.User,
        name: "member",
        description: "Compare one member with the model (default: the whole server)",
      },
    ],
  },
  execute(interaction, { services, member }) {
    const userId = interaction.options.getUser("member")?.id ?? null;
    return reply(interaction, statsScreen(services, member, { userId, opponent: undefined }), "private");
  },
  actions: {
    stats(interaction, { services, member }, [userId]) {
      const request = { userId: userId || null, opponent: chosenValues(interaction)[0] };
      return update(interaction, statsScreen(services, member, request));
    },
  },
} satisfies Command;
