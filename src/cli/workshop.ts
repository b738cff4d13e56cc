import pLimit from "p-limit";
import { Piscina } from "piscina";
import type { Workshop } from "../rounds/services.ts";

/** One worker thread, so that the lexicon is in memory once and the event loop keeps a core. */
export function openWorkshop(stopping: AbortSignal): Workshop & { close(): Promise<void> } {
  const pool = new Piscina({
    filename: new URL("worker.js", import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    // Under these limits V8 collects sooner, and the process stays tens of megabytes smaller.
    resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 512 },
  });
  // A person waits for a puzzle and nobody for the model, so only one game stands in the queue at a time.
  const oneAtATime = pLimit(1);
  return {
    make: (...args) => pool.run({ job: "make", args }),
    solve: (...args) =>
      oneAtATime(() =>
        stopping.aborted ? Promise.reject(stopping.reason) : pool.run({ job: "solve", args }),
      ),
    readPack: (...args) => pool.run({ job: "readPack", args }),
    close: () => pool.destroy(),
  };
}
