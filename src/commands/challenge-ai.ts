import { randomInt } from "node:crypto";
import type { Command } from "../discord/handler.ts";
import { openMatch } from "../discord/open-round.ts";
import { GAME_NAMES } from "../game/registry.ts";
import type { OpponentChoice } from "../rounds/opponents.ts";
import { gameOption, stringOption } from "./options.ts";

const OPPONENTS: Record<OpponentChoice, string> = {
  easy: "Built-in model: easy",
  medium: "Built-in model: medium",
  hard: "Built-in model: hard",
  llm: "Language model",
};

export const challengeAi = {
  data: {
    name: "challenge-ai",
    description: "Play a fresh puzzle head to head against the model",
    options: [
      gameOption("Which game (default: any)"),
      stringOption(
        "opponent",
        "Who to play (default: the language model if there is one, else hard)",
        OPPONENTS,
      ),
    ],
  },
  execute(interaction, context) {
    const game =
      interaction.options.getString("game") ?? (GAME_NAMES[randomInt(GAME_NAMES.length)] as string);
    const opponent = (interaction.options.getString("opponent") ?? undefined) as OpponentChoice | undefined;
    return openMatch(interaction, context, { game, mode: "challenge", opponent });
  },
} satisfies Command;
