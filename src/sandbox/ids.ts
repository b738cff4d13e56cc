const DISCORD_EPOCH = 1_420_070_400_000;

export const BOT_ID = "900000000000000001";
/** Owns every guild, and is none of the members, since an owner has every permission. */
export const OWNER_ID = "900000000000000002";

export function makeSnowflake(time: number, serial: number): string {
  return String((BigInt(Math.floor(time) - DISCORD_EPOCH) << 22n) | BigInt(serial % 2 ** 22));
}

export function shardOf(guildId: string, shardCount: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(shardCount));
}

export class Clock {
  private serial = 0;

  constructor(readonly now: () => number) {}

  nextId(): string {
    return makeSnowflake(this.now(), this.serial++);
  }

  timestamp(): string {
    return new Date(this.now()).toISOString();
  }
}
