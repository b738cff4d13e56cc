import { setFlagsFromString } from "node:v8";

/**
 * By default V8 lets garbage grow to several times the live heap. The flags are the whole process's,
 * and starting a worker resets the last one, so the worker calls this too.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=10");
  setFlagsFromString("--semi-space-growth-factor=1");
}
