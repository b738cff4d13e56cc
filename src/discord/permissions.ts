import { type Client, OAuth2Scopes, PermissionFlagsBits, PermissionsBitField } from "discord.js";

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

/** The names of what the bot lacks in a channel, as far as the gateway has told it. */
export function missingPermissions(client: Client, channelId: string): string[] {
  const channel = client.channels.cache.get(channelId);
  const granted =
    client.user && channel && !channel.isDMBased() ? channel.permissionsFor(client.user.id) : null;
  return Object.entries(NEEDED)
    .filter(([, permission]) => granted && !granted.has(permission))
    .map(([name]) => name);
}
