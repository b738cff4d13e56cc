import type { Command } from "../discord/handler.ts";
import { reply, update } from "../discord/respond.ts";
import { BOARD_NAMES, leaderboardScreen, PERIOD_NAMES } from "../discord/screens/leaderboard.ts";
import type { Period } from "../rounds/calendar.ts";
import type { Board } from "../rounds/standings.ts";
import { gameOption, stringOption } from "./options.ts";

export const leaderboard = {
  data: {
    name: "leaderboard",
    description: "This server's standings, with the model's row",
    options: [
      gameOption("One game (default: all of them)"),
      stringOption("period", "Over what time (default: this season)", PERIOD_NAMES),
      stringOption("board", "Dailies or challenges (default: dailies)", BOARD_NAMES),
    ],
  },
  execute(interaction, { services, member }) {
    const content = leaderboardScreen(services, member, {
      game: interaction.options.getString("game"),
      period: (interaction.options.getString("period") ?? "season") as Period,
      board: (interaction.options.getString("board") ?? "daily") as Board,
      page: 0,
    });
    return reply(interaction, content, "private");
  },
  actions: {
    standings(interaction, { services, member }, [board, period, game, page]) {
      const request = {
        board: board as Board,
        period: period as Period,
        game: game || null,
        page: Number(page),
      };
      return update(interaction, leaderboardScreen(services, member, request));
    },
  },
} satisfies Command;
