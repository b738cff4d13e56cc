import { Piscina } from "piscina";
import type { Workshop } from "../rounds/services.ts";

/** One worker thread, so that the lexicon is in memory once and the event loop keeps a core. */
export function openWorkshop(): Workshop & { close(): Promise<void> } {
  const pool = new Piscina({
    filename: new URL("worker.js", import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    resourceLimits: { maxYoungGenerationSizeMb: 8 },
  });
  return {
    make: (...args) => pool.run({ job: "make", args }),
    solve: (...args) => pool.run({ job: "solve", args }),
    readPack: (...args) => pool.run({ job: "readPack", args }),
    close: () => pool.destroy(),
  };
}
