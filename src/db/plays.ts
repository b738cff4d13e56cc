import type { Transcript } from "../game/engine.ts";
import type { Database } from "./database.ts";

/** The model's one game of a puzzle. */
export type Play = { puzzleId: number; opponent: string; note: string | null } & (
  | { status: "done"; transcript: Transcript }
  | { status: "pending" | "void"; transcript?: undefined }
);

export interface Claim {
  claimedBy: string;
  claimedAt: number;
}

export function insertPlay(db: Database, play: Play & Claim): void {
  db.run(
    `INSERT INTO plays (puzzleId, opponent, status, note, claimedBy, claimedAt)
     VALUES (:puzzleId, :opponent, :status, :note, :claimedBy, :claimedAt)`,
    play,
  );
}

export function findPlay(db: Database, puzzleId: number): Play | undefined {
  const row = db.get<Omit<Play, "transcript"> & { transcript: string | null }>(
    "SELECT puzzleId, opponent, status, note, transcript FROM plays WHERE puzzleId = ?",
    puzzleId,
  );
  return row && ({ ...row, transcript: row.transcript ? JSON.parse(row.transcript) : undefined } as Play);
}

export function findPlayScore(
  db: Database,
  puzzleId: number,
): { opponent: string; score: number | null } | undefined {
  return db.get("SELECT opponent, score FROM plays WHERE puzzleId = ?", puzzleId);
}

/** The pending plays that this process began, and those that another process seems to have dropped. */
export function claimPendingPlays(db: Database, claim: Claim, droppedBefore: number): number[] {
  return db.column(
    `UPDATE plays SET claimedBy = :claimedBy, claimedAt = :claimedAt
     WHERE status = 'pending' AND (claimedBy = :claimedBy OR claimedAt < :droppedBefore) RETURNING puzzleId`,
    { ...claim, droppedBefore },
  );
}

/** False when the play had already ended. */
export function endPlay(db: Database, play: Play): boolean {
  const { changes } = db.run(
    `UPDATE plays SET opponent = :opponent, status = :status, note = :note, score = :score, transcript = :transcript
     WHERE puzzleId = :puzzleId AND status = 'pending'`,
    {
      ...play,
      score: play.transcript?.standing.score ?? null,
      transcript: play.transcript ? JSON.stringify(play.transcript) : null,
    },
  );
  return changes === 1;
}

/** How many rounds against `opponent` a server, and one member of it, started on a date. */
export function countRoundsAgainst(
  db: Database,
  query: { guildId: string; userId: string; date: string; opponent: string },
): { server: number; member: number } {
  return db.get(
    `SELECT count(*) AS server, count(*) FILTER (WHERE ownerId = :userId) AS member
     FROM rounds JOIN plays USING (puzzleId)
     WHERE guildId = :guildId AND mode IN ('challenge', 'together') AND date = :date AND opponent = :opponent`,
    query,
  ) as { server: number; member: number };
}
