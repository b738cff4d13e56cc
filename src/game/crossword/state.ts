import type { Square } from "../view.ts";
import { BLANK, type Slot, wordAt } from "./grid.ts";

export interface Entry extends Slot {
  clue: string;
  theme: boolean;
  /** The clue is a dictionary definition. */
  glossed: boolean;
  /** The first whole word written here, or else the one that stood here when it was first judged. */
  firstWord: string | null;
  revealed: boolean;
}

export type Mark = NonNullable<Square["mark"]> | null;

/** The squares, row after row. */
export interface Squares {
  /** The player's letters, with "#" for a block and "_" for an empty square. */
  letters: string;
  /** What the player has been told about each. */
  marks: Mark[];
}

export interface CrosswordState extends Squares {
  width: number;
  entries: Entry[];
  /** The distinct full grids that were judged "not yet", as `letters`. */
  wrongGrids: string[];
  checks: number;
  /** The right `letters`, once the round is finished. */
  solution: string | null;
}

/** A word for the entry at an index, with "_" for each square to clear. */
export interface Writing {
  index: number;
  word: string;
}

export function isComplete(letters: string): boolean {
  return !letters.includes(BLANK);
}

export function isLocked({ marks }: Squares, cell: number): boolean {
  return marks[cell] === "right" || marks[cell] === "revealed";
}

export function isSettled(squares: Squares, { cells }: Slot): boolean {
  return cells.every((cell) => isLocked(squares, cell));
}

/** A check would tell the player something. */
export function canCheck({ letters, marks }: Squares): boolean {
  return marks.some((mark, cell) => mark === null && /[A-Z]/.test(letters.charAt(cell)));
}

/** Later words overwrite earlier ones where they cross. Locked letters stay; a changed one loses its mark. */
export function write(state: CrosswordState, writings: readonly Writing[]): CrosswordState {
  const letters = [...state.letters];
  const entries = [...state.entries];
  for (const { index, word } of writings) {
    const entry = entries[index] as Entry;
    entry.cells.forEach((cell, place) => {
      if (!isLocked(state, cell)) letters[cell] = word.charAt(place);
    });
    if (isComplete(word)) entries[index] = { ...entry, firstWord: entry.firstWord ?? word };
  }
  const marks = state.marks.map((mark, cell) => (letters[cell] === state.letters[cell] ? mark : null));
  return { ...state, letters: letters.join(""), marks, entries };
}

/** Entries that only crossing letters filled have now had their first try. */
export function noteFirstWords(state: CrosswordState): CrosswordState {
  const entries = state.entries.map((entry) => {
    const word = wordAt(state.letters, entry);
    return entry.firstWord === null && isComplete(word) ? { ...entry, firstWord: word } : entry;
  });
  return { ...state, entries };
}
