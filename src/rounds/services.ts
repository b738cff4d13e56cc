import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Database } from "../db/database.ts";
import type { Authored, Commission } from "../game/author.ts";
import type { Transcript } from "../game/engine.ts";
import type { Puzzle } from "../game/game.ts";
import type { GameModule } from "../game/game-module.ts";
import type { LanguageModel, Level, Message, Player } from "../game/player.ts";
import type { Result } from "../game/result.ts";

export { storageFaultOf } from "../db/database.ts";

const ANSWER_MS = 10;

/** The slow work, which runs off the event loop. */
export interface Workshop {
  make(game: string, commission: Commission): Promise<Result<Authored>>;
  solve(puzzle: Puzzle, level: Level): Promise<Transcript>;
  readPack(fileName: string, bytes: Uint8Array): Promise<Result<Puzzle[]>>;
}

/** A configured language model, with the limits on its use in a day. */
export interface Provider {
  name: string;
  complete(messages: Message[], fields?: readonly string[]): Promise<{ text: string; tokens: number }>;
  /** Runs few tasks at once, which bounds how far requests under way can overrun the budget. */
  inTurn<T>(task: () => Promise<T>): Promise<T>;
  makePlayer(game: GameModule, model: LanguageModel): Player;
  limits: { tokens: number; serverRounds: number; memberRounds: number };
}

/** Work that has begun and not ended, by name. */
export interface Jobs {
  /** Starts the work or, if work of that name is under way, joins it. */
  run<T>(name: string, work: () => Promise<T>): Promise<T>;
  /** Settles when the work that is now under way has ended. */
  settled(): Promise<unknown>;
  /** Settles when the work under way, and any that it starts, has ended. */
  idle(): Promise<void>;
}

export interface Services {
  db: Database;
  log: Logger;
  now(): number;
  workshop: Workshop;
  provider: Provider | undefined;
  jobs: Jobs;
  /** Fresh puzzles made ahead and not yet shown to anyone. Losing them costs only time. */
  readyPuzzles: LRUCache<string, Authored>;
  /** Tells this process from others on the same database, and stays the same across restarts. */
  processName: string;
  /** Aborted when the process is shutting down. */
  stopping: AbortSignal;
}

export function makeServices(parts: Omit<Services, "jobs" | "readyPuzzles">): Services {
  return { ...parts, jobs: makeJobs(), readyPuzzles: new LRUCache({ max: 500 }) };
}

function makeJobs(): Jobs {
  const running = new Map<string, Promise<unknown>>();
  return {
    run<T>(name: string, work: () => Promise<T>): Promise<T> {
      const job = running.get(name) ?? work().finally(() => running.delete(name));
      running.set(name, job);
      return job as Promise<T>;
    },
    settled: () => Promise.allSettled(running.values()),
    async idle(): Promise<void> {
      while (running.size > 0) await Promise.allSettled(running.values());
    },
  };
}

/** Background work waits for this, so that it does not compete with the answer that is about to be sent. */
export function afterTheAnswer(): Promise<void> {
  return sleep(ANSWER_MS);
}
