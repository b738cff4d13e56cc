import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";

export type Pacer = <T>(request: () => Promise<T>) => Promise<T>;

/**
 * Keeps requests under a rate as their server counts it, however they are held up on the way. Each
 * takes a lane, and keeps it for a period after the latest moment at which it can have arrived.
 */
export function makePacer(perSecond: number): Pacer {
  const lanes = Math.max(1, Math.floor(perSecond));
  const period = (1000 * lanes) / perSecond;
  const inLane = pLimit(lanes);
  let quickest = period;
  let nextStartAt = 0;

  // Half the even spacing: enough to catch up after a stall, but never a burst that holds up play.
  async function spaceOut(): Promise<void> {
    nextStartAt = Math.max(nextStartAt + period / lanes / 2, performance.now());
    if (nextStartAt > performance.now()) await sleep(nextStartAt - performance.now());
  }

  return (request) =>
    new Promise((resolve) =>
      inLane(async () => {
        await spaceOut();
        const sentAt = performance.now();
        const response = request();
        resolve(response);
        await Promise.allSettled([response]);
        quickest = Math.min(quickest, performance.now() - sentAt);
        await sleep(period - quickest);
      }),
    );
}
