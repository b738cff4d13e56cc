import type { MessageBody } from "./checks/message.ts";
import { botCan } from "./permissions.ts";
import type { Pings } from "./types.ts";
import type { Channel } from "./world.ts";

const CODE = /```[\s\S]*?```|`[^`]+`/g;

/** Whom this markdown notifies, given what the bot allowed and what the guild lets it do. */
export function pingsOf(
  markdown: string,
  allowed: NonNullable<MessageBody["allowed_mentions"]>,
  channel: Channel,
): Pings {
  const prose = markdown.replace(CODE, " ");
  const canPingAll = botCan(channel, "MentionEveryone");
  const mentioned = (pattern: RegExp, kind: "users" | "roles"): string[] =>
    [...new Set(prose.match(pattern))].filter(
      (id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id),
    );
  return {
    everyone: canPingAll && (allowed.parse ?? []).includes("everyone") && /@everyone|@here/.test(prose),
    users: mentioned(/(?<=<@!?)\d+(?=>)/g, "users").filter((id) => channel.guild.members.has(id)),
    roles: mentioned(/(?<=<@&)\d+(?=>)/g, "roles").filter((id) =>
      channel.guild.roles.some((role) => role.id === id && (role.mentionable || canPingAll)),
    ),
  };
}
