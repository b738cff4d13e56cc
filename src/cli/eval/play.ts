import { GROUP_COUNT } from "../../game/connections/puzzle.ts";
import { countLetters } from "../../game/crossword/standing.ts";
import type { CrosswordState } from "../../game/crossword/state.ts";
import { judge, playOut, replay, type Transcript } from "../../game/engine.ts";
import { type Game, GIVE_UP, type Puzzle } from "../../game/game.ts";
import type { SundayPuzzle } from "../../game/sunday/puzzle.ts";
import { TILE_LEVELS } from "../../game/view.ts";
import type { Counts, Experiment, Trial } from "./experiment.ts";
import { countOf, cumulativeTable, makeTable, type Table, totalsBy, totalsTable, yearOf } from "./figures.ts";

/** What one game's source measured beyond puzzles and parts. */
interface Detail {
  count?(transcript: Transcript, game: Game, puzzle: Puzzle): Counts;
  labels?: Record<string, string>;
  tables?(trials: readonly Trial[]): Table[];
}

const DETAILS: Record<string, Detail> = {
  sunday: {
    tables: (trials: readonly Trial<SundayPuzzle>[]) => [
      makeTable(
        "Questions solved, by category",
        totalsBy(trials, "parts", ({ mechanism }) => mechanism),
      ),
    ],
  },
  connections: {
    count: ({ standing }) =>
      Object.fromEntries(standing.parts.map(({ kind, solved }) => [kind, countOf([solved])])),
    tables: (trials) => [
      totalsTable(
        "Groups found, by difficulty",
        trials,
        Object.fromEntries(TILE_LEVELS.map(({ name }) => [name, name])),
      ),
      makeTable(
        "Boards, by groups found",
        Array.from({ length: GROUP_COUNT + 1 }, (_, found) => [
          `${found} of ${GROUP_COUNT}`,
          countOf(trials.map(({ counts }) => counts.parts?.count === found)),
        ]),
      ),
      cumulativeTable("Cumulative win rate, by date", trials, "puzzles"),
    ],
  },
  crossword: {
    count({ turns }, game, puzzle) {
      const moves = turns.filter(({ accepted }) => accepted).map(({ move }) => move);
      const played = replay(game, puzzle, moves);
      // A forfeited round's transcript stops short of the move that ended it.
      const ended = judge(played, GIVE_UP);
      const { right, total } = countLetters((ended.ok ? ended.value : played).state as CrosswordState);
      return { letters: { count: right, of: total } };
    },
    labels: { letters: "Letters right" },
  },
};

/** Whole rounds through the engine that judges people. */
export function playExperiment(game: Game): Experiment {
  const detail = DETAILS[game.name] ?? {};
  const parts = game.partName.many.replace(/^./, (letter) => letter.toUpperCase());
  return {
    name: "play",
    title: "Whole rounds through the engine",
    async run(puzzle, { makePlayer }) {
      const transcript = await playOut(game, puzzle, makePlayer());
      const { standing, forfeited } = transcript;
      return {
        puzzles: countOf([standing.solved]),
        parts: countOf(standing.parts.map(({ solved }) => solved)),
        firstTry: countOf(standing.parts.map(({ firstTry }) => firstTry)),
        forfeits: countOf([forfeited]),
        ...detail.count?.(transcript, game, puzzle),
      };
    },
    tables: (trials) => [
      totalsTable("Overall", trials, {
        puzzles: "Puzzles solved",
        parts: `${parts} solved`,
        firstTry: `${parts} at the first try`,
        ...detail.labels,
        forfeits: "Rounds forfeited",
      }),
      makeTable(`${parts} solved, by year`, totalsBy(trials, "parts", yearOf)),
      ...(detail.tables?.(trials) ?? []),
    ],
  };
}
