import { screen, text } from "../discord/components.ts";
import type { Command } from "../discord/handler.ts";
import { escapeText } from "../discord/markdown.ts";
import { reply } from "../discord/respond.ts";
import { gameLabel } from "../discord/screens/round.ts";
import { GAMES } from "../game/registry.ts";

const HELP = screen([
  text(
    "## Wordspar",
    "Word games against a model that really plays: it sees what you see, under the same rules and judge. " +
      "A round scores 0 to 100. The model's moves stay sealed until you finish.",
  ),
  ...GAMES.map(({ rules }) =>
    text(`### ${gameLabel(rules.name)} \`/${rules.name}\``, escapeText(rules.howToPlay)),
  ),
  text(
    "### More",
    "`mode: practice` is a fresh, unranked puzzle, and `mode: together` one board for the whole channel.",
    "`/challenge-ai` is head to head on a fresh puzzle. Giving up, or leaving it for a day, is a loss.",
    "`/leaderboard` and `/stats` keep the score. `/privacy` exports or deletes your data.",
    "Admins: `/daily` sets up the daily post, and `/pack` queues your own puzzles.",
    "-# If something is wrong, tell this server's admins, who can reach whoever runs the bot.",
  ),
]);

export const help = {
  data: { name: "help", description: "How to play" },
  execute: (interaction) => reply(interaction, HELP, "private"),
} satisfies Command;
