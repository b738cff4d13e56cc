import { DateTime } from "luxon";
import { z } from "zod";
import { BLOCK, DIRECTIONS, type Direction, rowsOf, slotsOf } from "../game/crossword/grid.ts";
import type { CrosswordPuzzle } from "../game/crossword/puzzle.ts";
import { fail, ok, type Result } from "../game/result.ts";
import { findSizeFault, REBUS_FAULT } from "./crossword.ts";
import { type Draft, makePathText } from "./draft.ts";
import { makeHtml, parseHtml } from "./html.ts";

const CROSSWORD_KIND = "ipuz.org/crossword";
const DATE_FORMAT = "M/d/yyyy";
/** The specification lets a program add fields under its own prefix. */
const THEME_FIELD = "wordspar:themeWords";

const label = z.union([z.string(), z.number().transform(String)]);
const html = z.string().transform(parseHtml);
const styleSchema = z.union([z.string(), z.object({ barred: z.string().optional() })]).nullish();
const sideSchema = z.union(
  [z.int(), z.string().regex(/^\d+$/).transform(Number)],
  "This must be a whole number.",
);

const puzzleCellSchema = z.union([
  label.nullable().transform((cell) => ({ cell, style: undefined })),
  z.object({ cell: label.nullish(), style: styleSchema }),
]);

const solutionCellSchema = z.union(
  [label.nullable(), z.object({ value: label.nullable() }).transform(({ value }) => value)],
  "Each square must hold one letter.",
);

const clueSchema = z.union(
  [
    z.tuple([label, html], z.unknown()).transform(([number, clue]) => ({ number, clue })),
    z.object({ number: label, clue: html }),
  ],
  "A clue needs one number and its text.",
);

const ipuzSchema = z.object({
  kind: z
    .array(z.string())
    .refine((kinds) => kinds.some((kind) => kind.includes(CROSSWORD_KIND)), "Only crosswords are read."),
  title: html.nullish(),
  author: html.nullish(),
  date: z.string().catch(""),
  block: label.default(BLOCK),
  styles: z.record(z.string(), styleSchema).nullish(),
  dimensions: z.object({ width: sideSchema, height: sideSchema }, "The width and height are needed."),
  puzzle: z.array(z.array(puzzleCellSchema), "The grid of numbers is needed."),
  solution: z.array(z.array(solutionCellSchema), "The file holds no solution."),
  clues: z.record(z.string(), z.array(clueSchema), "The file holds no clues."),
});

type Ipuz = z.output<typeof ipuzSchema>;

export function parseIpuz(file: Record<string, unknown>): Result<Draft> {
  const parsed = ipuzSchema.safeParse(file);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    return fail(`In the ipuz field ${makePathText(issue?.path ?? [])}: ${issue?.message}`);
  }
  const grid = readGrid(parsed.data);
  if (!grid.ok) return grid;
  const clues = readClues(parsed.data);
  if (!clues.ok) return clues;
  const { title, author } = parsed.data;
  const date = DateTime.fromFormat(parsed.data.date, DATE_FORMAT).toISODate();
  const themeWords = file[THEME_FIELD];
  const fields = { game: "crossword", title, author, date, grid: grid.value, ...clues.value, themeWords };
  return ok({ fields, locate: makePathText });
}

export function makeIpuz(puzzle: CrosswordPuzzle): string {
  const { title, author, grid, themeWords } = puzzle;
  const width = grid[0]?.length ?? 0;
  const squares = [...grid.join("")];
  const numbers = new Map(slotsOf(grid).map(({ cells, number }) => [cells[0], number]));
  const labels = squares.map((square, cell) => (square === BLOCK ? BLOCK : (numbers.get(cell) ?? 0)));
  const cluesOf = (direction: Direction): [number, string][] =>
    Object.entries(puzzle[direction]).map(([number, clue]) => [Number(number), makeHtml(clue)]);
  return JSON.stringify({
    version: "http://ipuz.org/v2",
    kind: [`http://${CROSSWORD_KIND}#1`],
    title: title && makeHtml(title),
    author: author && makeHtml(author),
    dimensions: { width, height: grid.length },
    puzzle: rowsOf(labels, width),
    solution: rowsOf(squares, width),
    clues: { Across: cluesOf("across"), Down: cluesOf("down") },
    [THEME_FIELD]: themeWords,
  });
}

function readGrid({
  dimensions: { width, height },
  puzzle,
  solution,
  block,
  styles,
}: Ipuz): Result<string[]> {
  const sizeFault = findSizeFault(width, height);
  if (sizeFault) return fail(sizeFault);
  if ([puzzle, solution].some((rows) => rows.length !== height || rows.some((row) => row.length !== width))) {
    return fail(
      `The puzzle and its solution must both be ${width} by ${height} squares, as its dimensions say.`,
    );
  }
  const cells = puzzle.flat();
  if (cells.some(({ style }) => isBarred(typeof style === "string" ? styles?.[style] : style))) {
    return fail("The grid has bars between squares. Only blocks can end an entry.");
  }
  const squares = solution.flat().map((square, index) => {
    const { cell } = cells[index] ?? {};
    const isBlock = square === null || square === block || cell === block;
    return isBlock ? BLOCK : square.trim().normalize();
  });
  if (squares.some((square) => [...square].length > 1)) return fail(REBUS_FAULT);
  if (squares.includes("")) return fail("The solution has an empty square.");
  const grid = rowsOf(squares, width).map((row) => row.join(""));
  const misnumbered = slotsOf(grid).find((slot) => Number(cells[slot.cells[0] ?? 0]?.cell) !== slot.number);
  if (!misnumbered) return ok(grid);
  return fail(
    `The grid's numbering is not the standard one: no square is numbered ${misnumbered.number} where that entry starts.`,
  );
}

function isBarred(style: z.output<typeof styleSchema>): boolean {
  return typeof style === "object" && Boolean(style?.barred);
}

/** A list's key is its direction, and may go on to give a heading, as in "Across:Horizontales". */
function readClues({ clues }: Ipuz): Result<Record<Direction, Record<string, string>>> {
  const read = { across: new Map<string, string>(), down: new Map<string, string>() };
  for (const [key, list] of Object.entries(clues)) {
    const direction = DIRECTIONS.find((name) => name === key.split(":")[0]?.toLowerCase());
    for (const { number, clue } of list) {
      if (!direction) return fail("Only Across and Down clues are read.");
      if (read[direction].has(number)) return fail(`There are two clues for ${number} ${direction}.`);
      read[direction].set(number, clue);
    }
  }
  return ok({ across: Object.fromEntries(read.across), down: Object.fromEntries(read.down) });
}
