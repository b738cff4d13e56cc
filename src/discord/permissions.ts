import {
  type APIOverwrite,
  OAuth2Scopes,
  OverwriteType,
  PermissionFlagsBits,
  PermissionsBitField,
} from "discord.js";

/** What the bot's permissions in one guild depend on. */
export interface GuildAccess {
  id: string;
  ownRoleIds: string[];
  roles: Map<string, { permissions: bigint; mentionable: boolean }>;
  /** The channels that can take a post, each with its overwrites for roles and for the bot. */
  channels: Map<string, APIOverwrite[]>;
}

export const READ_HISTORY = "Read Message History";

/** History is for finding a daily post whose sending was cut short, so that it is never sent twice. */
const NEEDED = {
  "View Channel": PermissionFlagsBits.ViewChannel,
  "Send Messages": PermissionFlagsBits.SendMessages,
  "Embed Links": PermissionFlagsBits.EmbedLinks,
  "Attach Files": PermissionFlagsBits.AttachFiles,
  [READ_HISTORY]: PermissionFlagsBits.ReadMessageHistory,
};

/** discord.js's own link would point at DISCORD_API_URL, which may be a proxy that no browser can use. */
export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PermissionsBitField.resolve(Object.values(NEEDED))),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}

/** Discord's order: the roles, then the channel's overwrites for everyone, for the roles, and for the member. */
function isAllowed(guild: GuildAccess | undefined, channelId: string, permission: bigint): boolean {
  const overwrites = guild?.channels.get(channelId);
  // Of a channel that the gateway has not described, only a refusal from Discord can tell.
  if (!guild || !overwrites) return true;
  const { id: everyoneId, ownRoleIds, roles } = guild;
  const granted = [everyoneId, ...ownRoleIds].reduce(
    (bits, id) => bits | (roles.get(id)?.permissions ?? 0n),
    0n,
  );
  if (granted & PermissionFlagsBits.Administrator) return true;
  const layers = [
    overwrites.filter(({ id }) => id === everyoneId),
    overwrites.filter(({ id }) => ownRoleIds.includes(id)),
    overwrites.filter(({ type }) => type === OverwriteType.Member),
  ];
  return layers.reduce(
    (wasAllowed, layer) => {
      const says = (verdict: "allow" | "deny"): boolean =>
        layer.some((overwrite) => BigInt(overwrite[verdict]) & permission);
      return says("allow") || (wasAllowed && !says("deny"));
    },
    Boolean(granted & permission),
  );
}

/** The names of what the bot lacks in a channel. */
export function missingPermissions(guild: GuildAccess | undefined, channelId: string): string[] {
  return Object.entries(NEEDED)
    .filter(([, permission]) => !isAllowed(guild, channelId, permission))
    .map(([name]) => name);
}

export function canPing(guild: GuildAccess | undefined, channelId: string, roleId: string): boolean {
  return (
    guild?.roles.get(roleId)?.mentionable || isAllowed(guild, channelId, PermissionFlagsBits.MentionEveryone)
  );
}
