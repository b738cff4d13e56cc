import { COMMITTED } from "../../../lexicon/columns.ts";
import type { Network } from "./network.ts";

export const WEIGHTS_FILE = new URL("connections-weights.json", COMMITTED);

export function makeWeights(networks: readonly Network[]): string {
  const rounded = (_: string, value: unknown): unknown =>
    value instanceof Float32Array ? Array.from(value, (weight) => Number(weight.toFixed(3))) : value;
  return `${JSON.stringify(networks, rounded)}\n`;
}

export function parseWeights(text: string): Network[] {
  return JSON.parse(text, (name, value) => (name && Array.isArray(value) ? Float32Array.from(value) : value));
}
