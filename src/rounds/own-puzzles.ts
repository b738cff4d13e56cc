import { type Member, saveMember } from "../db/guilds.ts";
import { insertPuzzle } from "../db/puzzles.ts";
import { countQueue, deleteQueuedPack, enqueue, importedPuzzles, type QueueCount } from "../db/queue.ts";
import type { Puzzle } from "../game/game.ts";
import { fail, ok, type Result } from "../game/result.ts";
import type { Services } from "./services.ts";

const MAX_QUEUED_PUZZLES = 2000;
const MAX_PACKS = 25;

export type { QueueCount };

/** Queues the puzzles that the server does not have yet, so that uploading a file twice does no harm. */
export function importPack(
  { db }: Services,
  uploader: Member,
  pack: string,
  puzzles: readonly Puzzle[],
): Result<{ added: number; known: number }> {
  const { guildId, userId: uploaderId } = uploader;
  return db.transact(() => {
    const fresh = new Map(puzzles.map((puzzle) => [JSON.stringify(puzzle), puzzle]));
    for (const puzzle of importedPuzzles(db, guildId)) fresh.delete(JSON.stringify(puzzle));

    const queue = countQueue(db, guildId);
    if (queue.reduce((sum, { count }) => sum + count, fresh.size) > MAX_QUEUED_PUZZLES) {
      return fail(`A server can queue at most ${MAX_QUEUED_PUZZLES} puzzles. Remove a pack first.`);
    }
    if (new Set([pack, ...queue.map((queued) => queued.pack)]).size > MAX_PACKS) {
      return fail(`A server can queue at most ${MAX_PACKS} packs. Remove one first.`);
    }
    saveMember(db, uploader);
    for (const puzzle of fresh.values()) {
      const puzzleId = insertPuzzle(db, guildId, { puzzle, keys: [] });
      enqueue(db, { puzzleId, guildId, game: puzzle.game, pack, uploaderId });
    }
    return ok({ added: fresh.size, known: puzzles.length - fresh.size });
  });
}

export function listPacks({ db }: Services, guildId: string): QueueCount[] {
  return countQueue(db, guildId);
}

/** Removes the pack's puzzles that are still to come, and says how many there were. */
export function removePack({ db }: Services, guildId: string, pack: string): number {
  return deleteQueuedPack(db, guildId, pack);
}
