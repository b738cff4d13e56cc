import type { Result } from "../game/result.ts";
import { printable } from "./terminal.ts";

/** Something that the user can put right. It ends the command with its message and exit code 1. */
export class Problem extends Error {}

export function orProblem<T>(result: Result<T>): T {
  if (!result.ok) throw new Problem(result.error);
  return result.value;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export async function reportingProblems(command: () => Promise<unknown>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    console.error(printable(error.message));
    process.exitCode = 1;
  }
}
