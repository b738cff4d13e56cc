export const BLOCK = "#";
export const BLANK = "_";

export const DIRECTIONS = ["across", "down"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The place of one answer: a run of two or more squares. */
export interface Slot {
  number: number;
  direction: Direction;
  /** Its squares, each as `row * width + column`. */
  cells: number[];
}

/** The slots of a rectangular grid under standard numbering: all across, then all down. */
export function slotsOf(rows: readonly string[]): Slot[] {
  const width = rows[0]?.length ?? 0;
  const isOpen = (row: number, column: number): boolean => (rows[row]?.[column] ?? BLOCK) !== BLOCK;
  const slots: Record<Direction, Slot[]> = { across: [], down: [] };
  let number = 1;
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < width; column++) {
      let isNumbered = false;
      for (const direction of DIRECTIONS) {
        const [down, right] = direction === "down" ? [1, 0] : [0, 1];
        if (isOpen(row - down, column - right)) continue;
        const cells: number[] = [];
        for (let step = 0; isOpen(row + step * down, column + step * right); step++) {
          cells.push((row + step * down) * width + column + step * right);
        }
        if (cells.length < 2) continue;
        slots[direction].push({ number, direction, cells });
        isNumbered = true;
      }
      if (isNumbered) number++;
    }
  }
  return [...slots.across, ...slots.down];
}

/** Such as "1A" or "4D". */
export function nameOf({ number, direction }: Pick<Slot, "number" | "direction">): string {
  return `${number}${direction === "across" ? "A" : "D"}`;
}

/** What a slot spells. `letters` has one item a square, as in `rows.join("")`. */
export function wordAt(letters: ArrayLike<string>, { cells }: Pick<Slot, "cells">): string {
  return cells.map((cell) => letters[cell]).join("");
}

/** Cuts one item a square into rows. */
export function rowsOf<T>(squares: readonly T[], width: number): T[][] {
  return Array.from({ length: squares.length / width }, (_, row) =>
    squares.slice(row * width, (row + 1) * width),
  );
}
