import { z } from "zod";
import { foldCase, plural, spellingOf } from "../spelling.ts";
import { BLOCK, DIRECTIONS, slotsOf, wordAt } from "./grid.ts";

export const MAX_SIDE = 11;
export const MAX_ENTRIES = 50;
const MAX_CLUE_LENGTH = 200;
/** With the labels, letters and answers of 50 entries, the board still fits one Discord message. */
export const MAX_CLUE_TEXT = 1600;
const MAX_CREDIT_LENGTH = 80;

export interface CrosswordPuzzle {
  game: "crossword";
  title?: string | undefined;
  author?: string | undefined;
  /** Rows of the letters A to Z, with "#" for a block. */
  grid: string[];
  /** Clues by number. */
  across: Record<string, string>;
  down: Record<string, string>;
  themeWords?: string[] | undefined;
  /** The answers whose clue is a dictionary definition. */
  glossed?: string[] | undefined;
}

function lineSchema(what: string, maxLength: number): z.ZodType<string> {
  return z
    .string(`${what} must be text.`)
    .overwrite((text) => text.replace(/\s+/g, " ").trim())
    .max(maxLength, `${what} has at most ${maxLength} characters.`);
}

const SIZE_LIMIT = `A grid is at most ${MAX_SIDE} by ${MAX_SIDE} squares.`;

const rowSchema = z.string("A row must be text, with one character a square.").transform((row, context) => {
  const squares = [...row.normalize("NFC")];
  const stray = squares.find((square) => !/^[A-Z#]$/.test(foldCase(square)));
  if (stray !== undefined) {
    context.addIssue(
      `"${stray}" cannot fill a square. A square holds one letter from A to Z, or # for a block: no symbol, digit or rebus.`,
    );
  } else if (squares.length > MAX_SIDE) context.addIssue(SIZE_LIMIT);
  return foldCase(row);
});

const cluesSchema = z
  .record(
    z.string(),
    lineSchema("A clue", MAX_CLUE_LENGTH),
    'Give clues by number, as in {"1": "Purring pet"}.',
  )
  .default({});

const answersSchema = z
  .array(z.string("An answer must be text.").overwrite(spellingOf), "This must be a list of answers.")
  .max(MAX_ENTRIES, `This lists at most ${MAX_ENTRIES} answers.`)
  .optional();

export const puzzleSchema: z.ZodType<CrosswordPuzzle> = z
  .object({
    game: z.literal("crossword"),
    title: lineSchema("A title", MAX_CREDIT_LENGTH).optional(),
    author: lineSchema("An author's name", MAX_CREDIT_LENGTH).optional(),
    grid: z.array(rowSchema, "A crossword needs a grid: a list of rows.").max(MAX_SIDE, SIZE_LIMIT),
    across: cluesSchema,
    down: cluesSchema,
    themeWords: answersSchema,
    glossed: answersSchema,
  })
  .superRefine(
    (puzzle, context) => {
      const gridFault = findGridFault(puzzle.grid);
      const faults = gridFault ? [gridFault] : [...findClueFaults(puzzle), ...findStrayAnswers(puzzle)];
      for (const fault of faults) context.addIssue({ code: "custom", ...fault });
    },
    { when: ({ issues }) => issues.length === 0 },
  );

interface Fault {
  path: (string | number)[];
  message: string;
}

function findGridFault(grid: readonly string[]): Fault | undefined {
  const width = grid[0]?.length ?? 0;
  const uneven = grid.findIndex((row) => row.length !== width);
  if (uneven >= 0) {
    return {
      path: ["grid", uneven],
      message: `Row ${uneven + 1} is not ${plural(width, "square")} wide like row 1. A grid is a rectangle with one letter a square, so no rebus.`,
    };
  }
  const slots = slotsOf(grid);
  if (slots.length === 0 || slots.length > MAX_ENTRIES) {
    return {
      path: ["grid"],
      message: `A grid has 1 to ${MAX_ENTRIES} entries, and this has ${slots.length}.`,
    };
  }
  const clued = new Set(slots.flatMap(({ cells }) => cells));
  const lone = [...grid.join("")].findIndex((square, cell) => square !== BLOCK && !clued.has(cell));
  if (lone < 0) return undefined;
  const row = Math.floor(lone / width);
  return {
    path: ["grid", row],
    message: `The letter in row ${row + 1}, column ${(lone % width) + 1} is part of no entry, so nobody could find it.`,
  };
}

function* findClueFaults(puzzle: CrosswordPuzzle): Generator<Fault> {
  const slots = slotsOf(puzzle.grid);
  for (const direction of DIRECTIONS) {
    const numbers = slots.filter((slot) => slot.direction === direction).map(({ number }) => String(number));
    for (const number of numbers.filter((number) => !puzzle[direction][number])) {
      yield { path: [direction, number], message: `${number} ${direction} has no clue.` };
    }
    const surplus = Object.keys(puzzle[direction]).find((number) => !numbers.includes(number));
    if (surplus !== undefined) {
      yield {
        path: [direction, surplus],
        message: `There is a clue for ${surplus} ${direction}, but no such entry.`,
      };
    }
  }
  const { length } = DIRECTIONS.flatMap((direction) => Object.values(puzzle[direction])).join("");
  if (length > MAX_CLUE_TEXT) {
    yield {
      path: [],
      message: `The clues have ${length} characters in all, and a board holds ${MAX_CLUE_TEXT}.`,
    };
  }
}

function* findStrayAnswers(puzzle: CrosswordPuzzle): Generator<Fault> {
  const letters = puzzle.grid.join("");
  const answers = slotsOf(puzzle.grid).map((slot) => wordAt(letters, slot));
  for (const field of ["themeWords", "glossed"] as const) {
    const stray = puzzle[field]?.find((word) => !answers.includes(word));
    if (stray !== undefined) yield { path: [field], message: `"${stray}" is not an answer in the grid.` };
  }
}
