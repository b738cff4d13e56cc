import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of an outside evaluation file, or undefined where this checkout has none beside it. */
export function sharedData(name) {
  const path = fileURLToPath(new URL(`../../../shared/data/${name}`, import.meta.url));
  return existsSync(path) ? path : undefined;
}
