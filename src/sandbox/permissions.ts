import type { Channel, Member } from "./world.ts";

const PERMISSIONS = {
  Administrator: 1n << 3n,
  ManageGuild: 1n << 5n,
  ViewChannel: 1n << 10n,
  SendMessages: 1n << 11n,
  EmbedLinks: 1n << 14n,
  AttachFiles: 1n << 15n,
  ReadMessageHistory: 1n << 16n,
  MentionEveryone: 1n << 17n,
  UseApplicationCommands: 1n << 31n,
  SendMessagesInThreads: 1n << 38n,
} as const;

export type Permission = keyof typeof PERMISSIONS;

const ALL = (1n << 53n) - 1n;

export function bitsOf(permissions: readonly Permission[]): bigint {
  return permissions.reduce((bits, name) => bits | PERMISSIONS[name], 0n);
}

/** What a new guild lets everyone do. */
export const EVERYDAY = (Object.keys(PERMISSIONS) as Permission[]).filter(
  (name) => name !== "Administrator" && name !== "ManageGuild",
);

export function permissionsIn(channel: Channel, member: Member): bigint {
  const granted = member.roles.reduce(
    (bits, role) => bits | role.permissions,
    channel.guild.everyone.permissions,
  );
  if (granted & PERMISSIONS.Administrator) return ALL;
  const overwrite = (channel.parent ?? channel).botOverwrite;
  return overwrite && member === channel.guild.bot ? (granted & ~overwrite.deny) | overwrite.allow : granted;
}

export function botCan(channel: Channel, permission: Permission): boolean {
  return (permissionsIn(channel, channel.guild.bot) & PERMISSIONS[permission]) !== 0n;
}
