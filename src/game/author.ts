import type { Puzzle } from "./game.ts";
import type { LanguageModel } from "./player.ts";
import type { Result } from "./result.ts";

/** What earlier puzzles used, by the keys that their author reported. Days are counted in whole numbers. */
export interface History {
  today: number;
  lastUsed: ReadonlyMap<string, number>;
}

export interface Commission {
  seed: string;
  history: History;
  topic?: string | undefined;
  size?: string | undefined;
}

export interface Authored<P extends Puzzle = Puzzle> {
  puzzle: P;
  /** The material that must now rest, such as "word:OCEAN". */
  keys: string[];
}

/**
 * Makes puzzles: the same one for the same commission. When its no-repeat rules cannot be met it
 * takes the material that has rested longest, so it fails only on a topic or size that it cannot serve.
 */
export interface Author<P extends Puzzle = Puzzle> {
  make(commission: Commission): Result<Authored<P>>;
}

export interface TextCache {
  get(key: string): string | undefined;
  set(key: string, text: string): void;
}

/** Improves a made puzzle with a language model. Whatever the model fails at stays as it was. */
export interface Editor<P extends Puzzle = Puzzle> {
  edit(puzzle: P, model: LanguageModel, cache: TextCache): Promise<P>;
}

export function daysSinceUse(history: History, key: string): number {
  return history.today - (history.lastUsed.get(key) ?? Number.NEGATIVE_INFINITY);
}

/** The puzzles of one day after another, as a new install would post them. */
export function* makeSeries<P extends Puzzle>(
  author: Author<P>,
  { seed, ...wishes }: Omit<Commission, "history">,
): Generator<Result<Authored<P>>, never> {
  const lastUsed = new Map<string, number>();
  for (let today = 0; ; today++) {
    const made = author.make({ ...wishes, seed: `${seed}/${today}`, history: { today, lastUsed } });
    if (made.ok) for (const key of made.value.keys) lastUsed.set(key, today);
    yield made;
  }
}
