import type { Database } from "./database.ts";
import { WHOLE_SERVER } from "./duels.ts";
import type { Member } from "./guilds.ts";

const SHARED_BOARDS = "SELECT id FROM attempts WHERE guildId = :guildId AND userId IS NULL";
const OWN_ROWS = "guildId = :guildId AND userId = :userId";

export function membershipsOf(db: Database, userId: string): Member[] {
  return db.all("SELECT * FROM members WHERE userId = ?", userId);
}

/** Every row that names the member, without any puzzle's answers. */
export function readPersonalData(db: Database, member: Member): object {
  const attempts = db.all<{ moves: string }>(
    `SELECT game, mode, date, startedAt, finishedAt, ranked, outcome ->> 'score' AS score, result,
       (SELECT json_group_array(text) FROM moves WHERE attemptId = attempts.id) AS moves
     FROM attempts JOIN rounds ON rounds.id = roundId WHERE attempts.guildId = :guildId AND userId = :userId`,
    member,
  );
  return {
    ...member,
    attempts: attempts.map((attempt) => ({ ...attempt, moves: JSON.parse(attempt.moves) })),
    movesOnSharedBoards: db.column(
      `SELECT text FROM moves WHERE attemptId IN (${SHARED_BOARDS}) AND userId = :userId`,
      member,
    ),
    roundsStarted: db.all(
      "SELECT game, mode, date FROM rounds WHERE guildId = :guildId AND ownerId = :userId",
      member,
    ),
    packsQueued: db.column(
      "SELECT DISTINCT pack FROM queue WHERE guildId = :guildId AND uploaderId = :userId",
      member,
    ),
    daysPlayed: db.column(`SELECT date FROM memberDays WHERE ${OWN_ROWS}`, member),
    totals: db.all("SELECT * FROM totals WHERE guildId = :guildId AND player = :userId", member),
    againstModels: db.all(`SELECT * FROM duels WHERE ${OWN_ROWS}`, member),
  };
}

/** What belongs to the whole server (shared boards, its puzzles, its streak) stays, without the member's id. */
export function deletePersonalData(db: Database, member: Member): void {
  const statements = [
    `UPDATE duels AS server SET count = server.count - own.count, wins = server.wins - own.wins,
       losses = server.losses - own.losses, human = server.human - own.human, model = server.model - own.model
     FROM (SELECT * FROM duels WHERE ${OWN_ROWS}) AS own
     WHERE (server.guildId, server.userId, server.facet, server.name, server.opponent)
       = (:guildId, '${WHOLE_SERVER}', own.facet, own.name, own.opponent)`,
    `DELETE FROM duels WHERE ${OWN_ROWS}`,
    "DELETE FROM totals WHERE guildId = :guildId AND player = :userId",
    `UPDATE moves SET userId = NULL WHERE attemptId IN (${SHARED_BOARDS}) AND userId = :userId`,
    "UPDATE rounds SET ownerId = NULL WHERE guildId = :guildId AND ownerId = :userId",
    "UPDATE queue SET uploaderId = NULL WHERE guildId = :guildId AND uploaderId = :userId",
    `DELETE FROM members WHERE ${OWN_ROWS}`,
  ];
  for (const sql of statements) db.run(sql, member);
}
