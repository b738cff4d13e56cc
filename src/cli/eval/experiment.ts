import type { Puzzle } from "../../game/game.ts";
import type { LanguageModel, Player } from "../../game/player.ts";
import type { Count, Table } from "./figures.ts";

/** Who is measured: a built-in level, or a language model, which can also be prompted freely. */
export interface Subject {
  makePlayer(): Player;
  model?: LanguageModel;
}

/** What was counted on one puzzle, by the name of the measure. */
export type Counts = Record<string, Count>;

export interface Trial<P extends Puzzle = Puzzle> {
  puzzle: P;
  counts: Counts;
}

export interface Experiment<P extends Puzzle = Puzzle> {
  name: string;
  title: string;
  /** Why a built-in level cannot take it, if it cannot. */
  needsLanguageModel?: string | undefined;
  run(puzzle: P, subject: Subject): Promise<Counts>;
  tables(trials: readonly Trial<P>[]): Table[];
}
