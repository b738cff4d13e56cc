import type { Author, Editor } from "./author.ts";
import type { Game, Puzzle } from "./game.ts";
import type { Decision, Solver } from "./player.ts";
import type { Random } from "./random.ts";

/** What a game's folder offers. The author and the solver are large, so they load on demand. */
export interface GameModule {
  rules: Game;
  /** A short round played well, which shows a language model how to play. Its puzzle is never served. */
  example: { puzzle: Puzzle; decisions: Decision[] };
  /** Completes a topic as it is typed. Only a game whose author takes a topic has this. */
  suggestTopics?(typed: string, random: Random): Promise<string[]>;
  /** The sizes that its author makes, each with a name for people. */
  sizes?: Record<string, string>;
  loadAuthor(): Promise<Author>;
  loadEditor?(): Promise<Editor>;
  // biome-ignore lint/suspicious/noExplicitAny: each solver reads the state of its own game's rules
  loadSolver(): Promise<Solver<any>>;
}
