import { LRUCache } from "lru-cache";

const BURST = 100;
const REFILL_A_SECOND = 5;

/** A token bucket for each user: false when the user cannot afford `cost` now. */
export function makeFloodLimit(now: () => number): (userId: string, cost: number) => boolean {
  // A bucket is full again in 20 s, so only the latest users need one.
  const buckets = new LRUCache<string, { tokens: number; at: number }>({ max: 5000 });
  return (userId, cost) => {
    const at = now();
    const before = buckets.get(userId) ?? { tokens: BURST, at };
    const tokens = Math.min(BURST, before.tokens + (Math.max(0, at - before.at) / 1000) * REFILL_A_SECOND);
    const affordable = tokens >= cost;
    buckets.set(userId, { tokens: affordable ? tokens - cost : tokens, at });
    return affordable;
  };
}
