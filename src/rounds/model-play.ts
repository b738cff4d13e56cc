import { claimPendingPlays, endPlay, findPlay, insertPlay, type Play } from "../db/plays.ts";
import { readPuzzle } from "../db/puzzles.ts";
import { isDailyPuzzle } from "../db/rounds.ts";
import { playOut } from "../game/engine.ts";
import { gameNamed } from "../game/registry.ts";
import { meteredModel, tokensLeft } from "./budget.ts";
import { MINUTE } from "./calendar.ts";
import { BUDGET_SPENT, type Lineup, levelOf, opponentOf, standIn } from "./opponents.ts";
import { settleWaitingAttempts } from "./scoring.ts";
import { afterTheAnswer, type Services, storageFaultOf } from "./services.ts";

/** A process renews its claims every minute. */
const CLAIM_LIFETIME = 5 * MINUTE;

/** Call it in the transaction that stores the puzzle: the game begins after that has ended. */
export function commissionPlay(services: Services, puzzleId: number, lineup: Lineup): void {
  const { db, now, processName } = services;
  insertPlay(db, { ...lineup, puzzleId, status: "pending", claimedBy: processName, claimedAt: now() });
  void runPlay(services, puzzleId);
}

export function resumePlays(services: Services): void {
  const { db, now, processName } = services;
  const claim = { claimedBy: processName, claimedAt: now() };
  for (const puzzleId of db.transact(() => claimPendingPlays(db, claim, now() - CLAIM_LIFETIME))) {
    void runPlay(services, puzzleId);
  }
}

/** Settles when the model's game of the puzzle has ended, or was left pending for a later tick to resume. */
export function runPlay(services: Services, puzzleId: number): Promise<void> {
  const { db, jobs, log, stopping } = services;
  return jobs.run(`play ${puzzleId}`, async () => {
    await afterTheAnswer();
    try {
      const pending = findPlay(db, puzzleId);
      if (pending?.status !== "pending") return;
      const play = await playPuzzle(services, pending);
      db.transact(() => {
        if (endPlay(db, play) && play.status === "done") settleWaitingAttempts(services, play);
      });
    } catch (error) {
      if (!stopping.aborted) log.error({ err: error, puzzleId }, "The model's game will be tried again");
    }
  });
}

async function playPuzzle(services: Services, play: Play): Promise<Play> {
  const { db, log, provider, stopping, workshop } = services;
  const puzzle = readPuzzle(db, play.puzzleId);
  const level = levelOf(play.opponent);
  if (level) return { ...play, status: "done", transcript: await workshop.solve(puzzle, level) };

  const handOver = (lineup: Lineup): Promise<Play> => playPuzzle(services, { ...play, ...lineup });
  if (!provider || opponentOf(provider) !== play.opponent) {
    return handOver(standIn("That language model is no longer set up"));
  }
  try {
    const game = gameNamed(puzzle.game);
    const player = provider.makePlayer(game, meteredModel(services, provider));
    return { ...play, status: "done", transcript: await playOut(game.rules, puzzle, player) };
  } catch (error) {
    if (stopping.aborted || storageFaultOf(error)) throw error;
    if (tokensLeft(services, provider) === 0) return handOver(BUDGET_SPENT);
    log.warn({ err: error, puzzleId: play.puzzleId }, "The language model's provider failed");
    if (isDailyPuzzle(db, play.puzzleId)) return handOver(standIn("The language model could not be reached"));
    return { ...play, status: "void", transcript: undefined };
  }
}
