import type { Part, Standing } from "../game.ts";
import { plural } from "../spelling.ts";
import { BLOCK, DIRECTIONS, wordAt } from "./grid.ts";
import { type CrosswordState, type Entry, isSettled } from "./state.ts";

export const WRONG_GRID_COST = 3;
export const CHECK_COST = 10;

const ARROWS = { across: "➡️", down: "⬇️" } as const;

export function standingOf(state: CrosswordState): Standing {
  const earned = state.entries.reduce((sum, entry) => sum + creditFor(state, entry), 0);
  const costs = WRONG_GRID_COST * state.wrongGrids.length + CHECK_COST * state.checks;
  return {
    finished: state.solution !== null,
    solved: state.solution === state.letters,
    score: Math.max(0, Math.round((100 * earned) / state.entries.length) - costs),
    assisted: state.checks > 0 || state.entries.some(({ revealed }) => revealed),
    parts: state.entries.map((entry) => partOf(state, entry)),
    share: makeShare(state),
  };
}

/** How many squares the player is known to have filled rightly: all such squares, once the round is finished. */
export function countLetters({ letters, marks }: CrosswordState): { right: number; total: number } {
  return {
    right: marks.filter((mark) => mark === "right").length,
    total: letters.replaceAll(BLOCK, "").length,
  };
}

/** What has cost points, such as ["2 wrong grids", "1 check"]. */
export function listCosts({ wrongGrids, checks, entries }: CrosswordState): string[] {
  const reveals = entries.filter(({ revealed }) => revealed).length;
  return Object.entries({ "wrong grid": wrongGrids.length, check: checks, reveal: reveals })
    .filter(([, count]) => count > 0)
    .map(([name, count]) => plural(count, name));
}

/** A right entry earns its share of the points, less the part of it that was revealed. */
function creditFor(state: CrosswordState, entry: Entry): number {
  if (!isSettled(state, entry)) return 0;
  return entry.cells.filter((cell) => state.marks[cell] === "right").length / entry.cells.length;
}

function partOf(state: CrosswordState, entry: Entry): Part {
  const solved = !entry.revealed && creditFor(state, entry) > 0;
  return { solved, firstTry: solved && entry.firstWord === wordAt(state.letters, entry) };
}

/** How an entry has gone, where that is known. */
export function emojiFor(state: CrosswordState, entry: Entry): string | undefined {
  if (partOf(state, entry).solved) return "✅";
  if (isSettled(state, entry)) return "💡";
  return state.solution === null ? undefined : "❌";
}

function makeShare(state: CrosswordState): string {
  const lines = DIRECTIONS.map((direction) => {
    const entries = state.entries.filter((entry) => entry.direction === direction);
    const emoji = entries.map((entry) => emojiFor(state, entry) ?? "⬜").join("");
    return emoji && `${ARROWS[direction]} ${emoji}`;
  });
  return [...lines, listCosts(state).join(" · ")].filter(Boolean).join("\n");
}
