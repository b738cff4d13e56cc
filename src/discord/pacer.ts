import { setTimeout as sleep } from "node:timers/promises";

/** Gives turns evenly at a rate. After a stall it catches up by one turn at most, so it never bursts. */
export function makePacer(perSecond: number): () => Promise<void> {
  const interval = 1000 / perSecond;
  let nextAt = 0;
  let lastTurn = Promise.resolve();
  return () => {
    lastTurn = lastTurn.then(async () => {
      if (nextAt > performance.now()) await sleep(nextAt - performance.now());
      nextAt = Math.max(nextAt + interval, performance.now());
    });
    return lastTurn;
  };
}
