import { pino } from "pino";
import { localWorkshop } from "../../src/cli/local-workshop.ts";
import { type Database, openDatabase } from "../../src/db/database.ts";
import { readPuzzle } from "../../src/db/puzzles.ts";
import { GAME_NAMES } from "../../src/game/registry.ts";
import { ok } from "../../src/game/result.ts";
import { DAY, utcDate } from "../../src/rounds/calendar.ts";
import { joinRound, submitMove } from "../../src/rounds/moves.ts";
import { makeServices } from "../../src/rounds/services.ts";
import { dailyRound } from "../../src/rounds/start.ts";
import type { Actor } from "../../src/sandbox/actor.ts";
import type { StandIn } from "../../src/sandbox/stand-in.ts";
import { type AnyPuzzle, rightMoves } from "../../test/support/playing.ts";

const CHANNELS_A_SERVER = 5;
const ROLES_A_SERVER = 5;
const MEMBER_IDS_FROM = 10n ** 17n;

export interface Population {
  db: Database;
  /** The members of each server. */
  servers: Actor[][];
  guesses: number;
}

/** Members' ids run on from server to server, so that one server's rows can be copied to the rest. */
function addServers(standIn: StandIn, count: number, members: number): Actor[][] {
  const { world } = standIn;
  return Array.from({ length: count }, (_, server) => {
    const guild = world.addGuild({});
    for (let role = 2; role < ROLES_A_SERVER; role++) world.addRole(guild, {});
    for (let channel = 1; channel < CHANNELS_A_SERVER; channel++) world.addChannel(guild, {});
    const channel = world.addChannel(guild, {});
    return Array.from({ length: members }, (_, index) => {
      const id = String(MEMBER_IDS_FROM + BigInt(server * members + index));
      return standIn.as(world.addMember(guild, { id, name: `Member ${index}` }), channel);
    });
  });
}

/** Through the real engine, each member solves one of the dailies on each of the past days. */
async function playHistory(db: Database, actors: Actor[], days: number): Promise<void> {
  let time = 0;
  const services = makeServices({
    db,
    log: pino(),
    now: () => time,
    workshop: localWorkshop,
    provider: undefined,

    processName: "history",
    stopping: new AbortController().signal,
  });
  for (let ago = days; ago > 0; ago--) {
    time = Date.now() - ago * DAY;
    for (const [index, { member: player, channel }] of actors.entries()) {
      const member = { guildId: channel.guild.id, userId: player.id, name: player.name };
      const game = GAME_NAMES[(index + ago) % GAME_NAMES.length] as string;
      const round = await dailyRound(services, member.guildId, game, utcDate(time));
      await services.jobs.idle();
      db.transact(() => {
        const attemptId = joinRound(services, member, round)?.table.attempt.id as number;
        rightMoves(readPuzzle(db, round.puzzleId) as AnyPuzzle).forEach((move, turn) => {
          submitMove(services, {
            member,
            attemptId,
            turn,
            survivesDelay: true,
            isModerator: false,
            write: () => ok(move),
          });
        });
      });
    }
  }
}

/** Copies the first server's rows to the others, with ids of their own. */
function copyFirstServer(db: Database, servers: Actor[][]): void {
  const step = (table: string): string => `n * ${db.column(`SELECT max(id) FROM ${table}`)[0]}`;
  const user = (column: string): string =>
    `iif(${column} GLOB '[0-9]*', CAST(${column} + n * ${servers[0]?.length} AS TEXT), ${column})`;
  const [rounds, attempts] = [step("rounds"), step("attempts")];
  const changes: Record<string, string> = {
    guildId: "copyId",
    userId: user("userId"),
    player: user("player"),
    roundId: `roundId + ${rounds}`,
    attemptId: `attemptId + ${attempts}`,
    "guilds.id": "copyId",
    "rounds.id": `id + ${rounds}`,
    "attempts.id": `id + ${attempts}`,
  };
  db.transact(() => {
    db.run("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY, copyId TEXT)");
    for (const [n, [actor]] of [...servers.entries()].slice(1)) {
      db.run("INSERT INTO copies VALUES (?, ?)", n, actor?.channel.guild.id);
    }
    for (const table of [
      "guilds",
      "members",
      "days",
      "memberDays",
      "rounds",
      "attempts",
      "moves",
      "totals",
      "duels",
    ]) {
      const columns = db.column<string>("SELECT name FROM pragma_table_info(?)", table);
      const values = columns.map((column) => changes[`${table}.${column}`] ?? changes[column] ?? column);
      db.run(`INSERT INTO ${table} SELECT ${values.join(", ")} FROM copies CROSS JOIN ${table}`);
    }
  });
  db.all("PRAGMA wal_checkpoint(TRUNCATE)");
}

/** Servers on the stand-in, and a database of the days that they have played. */
export async function populate(
  standIn: StandIn,
  databasePath: string,
  size: { servers: number; members: number; days: number },
): Promise<Population> {
  const db = openDatabase(databasePath);
  const servers = addServers(standIn, size.servers, size.members);
  await playHistory(db, servers[0] ?? [], size.days);
  copyFirstServer(db, servers);
  return { db, servers, guesses: db.column<number>("SELECT count(*) FROM moves")[0] ?? 0 };
}

/** 200,000 members and over 2 million guesses. */
export const FULL_SIZE = { servers: 10_000, members: 20, days: 3 };
