import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from "discord.js";
import { GAMES } from "../game/registry.ts";

/** An optional string option. `choices` gives each value the name that people see. */
export function stringOption(
  name: string,
  description: string,
  choices: Record<string, string>,
): APIApplicationCommandBasicOption {
  return {
    type: ApplicationCommandOptionType.String,
    name,
    description,
    choices: Object.entries(choices).map(([value, label]) => ({ name: label, value })),
  };
}

export function gameOption(description: string): APIApplicationCommandBasicOption {
  return stringOption(
    "game",
    description,
    Object.fromEntries(GAMES.map(({ rules }) => [rules.name, rules.title])),
  );
}
