import { EventEmitter } from "node:events";
import { isSubcommand, parseCommands, SLASH_COMMAND } from "./checks/commands.ts";
import { BOT_ID, type Clock } from "./ids.ts";
import { bitsOf, permissionsIn } from "./permissions.ts";
import type { Command, Runnable } from "./types.ts";
import type { Channel, Member } from "./world.ts";

/** The commands that the bot has registered, global and for single guilds. */
export class Commands {
  readonly changes = new EventEmitter<{ overwrite: [] }>();
  all: Command[] = [];

  constructor(private readonly clock: Clock) {}

  list(guildId?: string): Command[] {
    return this.all.filter(({ guild_id }) => guild_id === guildId);
  }

  overwrite(body: unknown, guildId?: string): Command[] {
    const before = this.list(guildId);
    const after = parseCommands(body).map((definition) => ({
      default_member_permissions: null,
      ...definition,
      id:
        before.find(({ name, type }) => name === definition.name && type === definition.type)?.id ??
        this.clock.nextId(),
      application_id: BOT_ID,
      guild_id: guildId,
      version: this.clock.nextId(),
    }));
    this.all = [...this.all.filter(({ guild_id }) => guild_id !== guildId), ...after];
    this.changes.emit("overwrite");
    return after;
  }

  slashCommandsIn({ guild }: Channel): Command[] {
    return [...this.list(guild.id), ...this.list()].filter(({ type }) => type === SLASH_COMMAND);
  }
}

export function mayRun(
  { default_member_permissions: needed }: Command,
  member: Member,
  channel: Channel,
): boolean {
  if (!needed) return true;
  const bits = BigInt(needed) || bitsOf(["Administrator"]);
  return (permissionsIn(channel, member) & bits) === bits;
}

export function runnablesOf({
  name,
  description,
  options = [],
}: Pick<Command, "name" | "description" | "options">): Runnable[] {
  if (!options.some(isSubcommand)) return [{ name, description, options }];
  return options.flatMap((option) => runnablesOf({ ...option, name: `${name} ${option.name}` }));
}
