import { BOT_ID, makeSnowflake } from "./ids.ts";
import { channelPayload, guildPayload, rolePayload } from "./payloads.ts";
import { bitsOf, EVERYDAY, type Permission } from "./permissions.ts";

const FOUNDED = Date.UTC(2022, 0, 1);

export interface Role {
  kind: "role";
  id: string;
  name: string;
  permissions: bigint;
  mentionable: boolean;
}

export interface Member {
  kind: "member";
  id: string;
  name: string;
  nick?: string;
  roles: Role[];
}

export interface Channel {
  kind: "channel";
  id: string;
  name: string;
  type: "text" | "announcement" | "forum" | "thread";
  guild: Guild;
  parent?: Channel;
  locked?: boolean;
  botOverwrite?: { allow: bigint; deny: bigint };
}

export interface Guild {
  id: string;
  name: string;
  unavailable: boolean;
  everyone: Role;
  managers: Role;
  bot: Member;
  roles: Role[];
  channels: Channel[];
  members: Map<string, Member>;
}

type Dispatch = (guild: Guild, event: string, data: object) => void;

/** The guilds that the bot is in. The same calls in the same order always give the same ids. */
export class World {
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  private guildsMade = 0;
  private idsMade = 0;

  constructor(
    readonly botName: string,
    private readonly dispatch: Dispatch,
  ) {}

  addGuild({ name = "Guild", id }: { name?: string; id?: string } = {}): Guild {
    // A millisecond apart, so that guilds spread evenly over shards.
    const guildId = id ?? makeSnowflake(FOUNDED + ++this.guildsMade, 0);
    const everyone = makeRole(guildId, "@everyone", EVERYDAY, false);
    const managers = makeRole(this.nextId(), "Managers", ["ManageGuild"], false);
    const guild: Guild = {
      id: guildId,
      name,
      unavailable: false,
      everyone,
      managers,
      bot: { kind: "member", id: BOT_ID, name: this.botName, roles: [] },
      roles: [everyone, managers],
      channels: [],
      members: new Map(),
    };
    this.restoreGuild(guild);
    return guild;
  }

  /** Kicks the bot or, with `unavailable`, begins an outage. */
  removeGuild(guild: Guild, { unavailable = false } = {}): void {
    guild.unavailable = unavailable;
    if (!unavailable) this.guilds.delete(guild.id);
    this.dispatch(guild, "GUILD_DELETE", unavailable ? { id: guild.id, unavailable } : { id: guild.id });
  }

  /** Ends an outage, or invites the bot back. */
  restoreGuild(guild: Guild): void {
    guild.unavailable = false;
    this.guilds.set(guild.id, guild);
    this.dispatch(guild, "GUILD_CREATE", guildPayload(guild));
  }

  addChannel(
    guild: Guild,
    settings: Partial<Pick<Channel, "id" | "name" | "type" | "parent" | "locked">> = {},
  ): Channel {
    const channel: Channel = {
      kind: "channel",
      id: this.nextId(),
      name: "general",
      type: "text",
      guild,
      ...settings,
    };
    guild.channels.push(channel);
    this.channels.set(channel.id, channel);
    this.announce(channel, "CREATE");
    return channel;
  }

  deleteChannel(channel: Channel): void {
    const { guild } = channel;
    for (const thread of guild.channels.filter(({ parent }) => parent === channel))
      this.deleteChannel(thread);
    guild.channels = guild.channels.filter((each) => each !== channel);
    this.channels.delete(channel.id);
    this.announce(channel, "DELETE");
  }

  /** Replaces the bot's overwrite in a channel, which its threads inherit. */
  setBotPermissions(
    channel: Channel,
    { allow = [], deny = [] }: { allow?: Permission[]; deny?: Permission[] },
  ): void {
    channel.botOverwrite = { allow: bitsOf(allow), deny: bitsOf(deny) };
    this.announce(channel, "UPDATE");
  }

  addRole(
    guild: Guild,
    {
      name = "Role",
      mentionable = false,
      permissions = [],
    }: { name?: string; mentionable?: boolean; permissions?: Permission[] } = {},
  ): Role {
    const role = makeRole(this.nextId(), name, permissions, mentionable);
    guild.roles.push(role);
    this.dispatch(guild, "GUILD_ROLE_CREATE", { guild_id: guild.id, role: rolePayload(role) });
    return role;
  }

  /** Give one `id` in two guilds for a user who is in both. */
  addMember(
    guild: Guild,
    { manageServer, ...settings }: Partial<Omit<Member, "kind">> & { manageServer?: boolean } = {},
  ): Member {
    const member: Member = { kind: "member", id: this.nextId(), name: "Member", roles: [], ...settings };
    if (manageServer) member.roles = [...member.roles, guild.managers];
    guild.members.set(member.id, member);
    return member;
  }

  removeMember(guild: Guild, member: Member): void {
    guild.members.delete(member.id);
  }

  private announce(channel: Channel, change: string): void {
    const event = `${channel.type === "thread" ? "THREAD" : "CHANNEL"}_${change}`;
    this.dispatch(channel.guild, event, channelPayload(channel));
  }

  private nextId(): string {
    return makeSnowflake(FOUNDED + ++this.idsMade, 1);
  }
}

function makeRole(id: string, name: string, permissions: Permission[], mentionable: boolean): Role {
  return { kind: "role", id, name, permissions: bitsOf(permissions), mentionable };
}
