import { Client, PermissionFlagsBits } from "discord.js";
import fc from "fast-check";
import { expect, it } from "vitest";
import { missingPermissions } from "../../src/discord/permissions.ts";

const { Administrator, AttachFiles, SendMessages } = PermissionFlagsBits;
const [GUILD, BOT, CHANNEL, ...ROLES] = ["1", "2", "3", "4", "5", "6"];
const bits = (...choices) =>
  fc.subarray(choices).map((some) => String(some.reduce((sum, bit) => sum | bit, 0n)));
const channelBits = bits(AttachFiles, SendMessages);

it("works out the bot's permissions as discord.js does", () => {
  const roleBits = fc.oneof(
    { arbitrary: channelBits, weight: 9 },
    { arbitrary: bits(Administrator), weight: 1 },
  );
  const roles = fc.tuple(
    ...[GUILD, ...ROLES].map((id) => fc.record({ id: fc.constant(id), permissions: roleBits })),
  );
  const overwrite = fc.record({
    id: fc.constantFrom(GUILD, BOT, ...ROLES),
    allow: channelBits,
    deny: channelBits,
  });
  const overwrites = fc
    .uniqueArray(overwrite, { selector: ({ id }) => id })
    .map((all) => all.map((one) => ({ ...one, type: Number(one.id === BOT) })));
  const client = new Client({ intents: [], rest: { api: "http://127.0.0.1:1/api" } });

  fc.assert(
    fc.property(roles, fc.subarray(ROLES), overwrites, (roles, ownRoleIds, overwrites) => {
      for (const { cache } of [client.guilds, client.channels]) cache.clear();
      const guild = client.guilds._add({
        id: GUILD,
        roles,
        members: [{ user: { id: BOT }, roles: ownRoleIds }],
        channels: [{ id: CHANNEL, type: 0, permission_overwrites: overwrites }],
      });
      const theirs = guild.channels.cache.get(CHANNEL).permissionsFor(BOT);
      const missing = missingPermissions(
        {
          id: GUILD,
          ownRoleIds,
          roles: new Map(roles.map(({ id, permissions }) => [id, { permissions: BigInt(permissions) }])),
          channels: new Map([[CHANNEL, overwrites]]),
        },
        CHANNEL,
      );
      expect([missing.includes("Send Messages"), missing.includes("Attach Files")]).toEqual([
        !theirs.has(SendMessages),
        !theirs.has(AttachFiles),
      ]);
    }),
    { numRuns: 500 },
  );
});
