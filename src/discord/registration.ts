import { isDeepStrictEqual } from "node:util";
import { ApplicationIntegrationType, InteractionContextType, type REST, Routes } from "discord.js";
import type { Command } from "./handler.ts";

const COMPARED_FIELDS = [
  ...["name", "description", "default_member_permissions", "contexts", "integration_types", "options"],
  ...["required", "autocomplete", "choices", "value", "max_length", "channel_types"],
];

/** Discord adds fields of its own and drops false ones, so only what we set is compared. */
function essenceOf(definitions: readonly { name: string }[]): unknown {
  const sorted = definitions.toSorted((first, second) => first.name.localeCompare(second.name));
  return JSON.parse(JSON.stringify(sorted), (key, value) => {
    const isIndexOrRoot = /^\d*$/.test(key);
    const isEmpty = !value || value.length === 0;
    return isIndexOrRoot || (!isEmpty && [...COMPARED_FIELDS, "type"].includes(key)) ? value : undefined;
  });
}

/** Registers the commands, globally or in one guild. False when they were already as they should be. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
  guildId?: string,
): Promise<boolean> {
  const scope = guildId
    ? {}
    : {
        contexts: [InteractionContextType.Guild],
        integration_types: [ApplicationIntegrationType.GuildInstall],
      };
  const body = commands.map(({ data }) => ({ ...data, ...scope, type: 1 }));
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const registered = (await rest.get(route)) as { name: string }[];
  if (isDeepStrictEqual(essenceOf(registered), essenceOf(body))) return false;
  await rest.put(route, { body });
  return true;
}
