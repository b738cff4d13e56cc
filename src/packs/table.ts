import { GROUP_COUNT } from "../game/connections/puzzle.ts";
import { fail, ok, type Result } from "../game/result.ts";
import { plural } from "../game/spelling.ts";
import { puzzleSchema as sundaySchema } from "../game/sunday/puzzle.ts";
import type { Draft, Path } from "./draft.ts";
import { parseLevel } from "./level.ts";
import type { PackLimits } from "./limits.ts";
import { parseSheet, type Row } from "./sheet.ts";

const EXAMPLE_ROWS = 2;
const ROWS_A_PUZZLE = 25;
const WORD_COLUMNS = ["word1", "word2", "word3", "word4"];
const CREDIT_COLUMNS = ["title", "author", "date"];
const SUNDAY_COLUMNS: Record<string, string> = {
  rule: "explanation",
  mechanism: "category",
  answers: "answer",
};

const LAYOUTS = [
  {
    required: ["explanation", "question", "answer"],
    optional: ["category", ...CREDIT_COLUMNS],
    read: readSunday,
  },
  { required: ["category", ...WORD_COLUMNS], optional: ["level", ...CREDIT_COLUMNS], read: readConnections },
];

export function parseTable(text: string, { maxPuzzles, skip }: PackLimits): Result<Draft[]> {
  const sheet = parseSheet(text, LAYOUTS, maxPuzzles * ROWS_A_PUZZLE);
  if (!sheet.ok) return sheet;
  const { layout, rows } = sheet.value;
  const fault = faultIn(rows);
  return fault && !skip ? fail(fault) : layout.read(rows);
}

function readSunday(rows: readonly Row[]): Result<Draft[]> {
  const games = new Map<string, Row[]>();
  let rule: string | undefined;
  for (const row of rows) {
    rule = row.cells.explanation ? ruleKey(row.cells.explanation) : rule;
    if (rule === undefined)
      return fail(`Puzzle 1 (row ${row.number}, explanation): The first row needs an explanation.`);
    const game = games.get(rule) ?? [];
    game.push(row);
    games.set(rule, game);
  }
  return ok(
    [...games.values()].flatMap((game) =>
      game.length > EXAMPLE_ROWS
        ? draftSundays(game.slice(0, EXAMPLE_ROWS), game.slice(EXAMPLE_ROWS))
        : draftShortGame(game),
    ),
  );
}

/** Retyping or autocorrect must not start a new game, whose first two questions would become examples. */
function ruleKey(explanation: string): string {
  return explanation
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['"\p{Pi}\p{Pf}„‚]/gu, "'")
    .replace(/\p{Pd}+/gu, "-")
    .replace(/[.!]$/, "");
}

function draftShortGame(rows: Row[]): Draft {
  return {
    fields: {},
    locate: () => placeOf(rows.slice(0, 1), "explanation"),
    fault:
      faultIn(rows) ??
      `This explanation has only ${plural(rows.length, "row")}. A game needs two examples and a question, all with the same explanation.`,
  };
}

/** A game that is too long for one board is halved until its parts fit. They share the examples. */
function draftSundays(examples: Row[], questions: Row[]): Draft[] {
  const rows = [...examples, ...questions];
  const fields = {
    game: "sunday",
    ...creditsOf(rows),
    rule: firstIn(rows, "explanation"),
    mechanism: firstIn(rows, "category")?.toLowerCase(),
    examples: examples.map(({ cells: { question = "", answer = "" } }) => ({ question, answer })),
    questions: questions.map(({ cells: { question = "", answer = "" } }) => ({
      question,
      answers: [answer],
    })),
  };
  const tooLong = sundaySchema
    .safeParse(fields)
    .error?.issues.every(({ path }) => path.join() === "questions");
  if (tooLong && questions.length > 1) {
    const half = Math.ceil(questions.length / 2);
    return [questions.slice(0, half), questions.slice(half)].flatMap((part) => draftSundays(examples, part));
  }
  const locate = ([list, index, field = list]: Path): string => {
    if (list === undefined) return "";
    const row = (list === "examples" ? examples : questions)[Number(index)];
    return placeOf(row ? [row] : rows, SUNDAY_COLUMNS[String(field)] ?? String(field));
  };
  return [{ fields, locate, fault: faultIn(rows) }];
}

function readConnections(rows: readonly Row[]): Result<Draft[]> {
  const drafts: Draft[] = [];
  for (let start = 0; start < rows.length; start += GROUP_COUNT) {
    const board = rows.slice(start, start + GROUP_COUNT);
    if (board.length < GROUP_COUNT) {
      return fail(
        `Puzzle ${drafts.length + 1} (${placeOf(board, "category")}): A board is ${GROUP_COUNT} rows, and this last one has ${board.length}.`,
      );
    }
    const stray = board.find(({ cells }) => cells.date && cells.date !== firstIn(board, "date"));
    if (stray) {
      return fail(
        `Puzzle ${drafts.length + 1} (row ${stray.number}, date): The date changes within the board's four rows.`,
      );
    }
    drafts.push(draftBoard(board));
  }
  return ok(drafts);
}

function draftBoard(rows: Row[]): Draft {
  const countsFromOne =
    rows
      .map(({ cells }) => Number(cells.level))
      .sort()
      .join() === "1,2,3,4";
  const groups = rows.map(({ cells }) => ({
    name: cells.category ?? "",
    level: cells.level && parseLevel(cells.level) - Number(countsFromOne),
    words: WORD_COLUMNS.map((column) => cells[column] ?? ""),
  }));
  const locate = ([list, index, field = list, word]: Path): string => {
    if (list === undefined) return "";
    const row = rows[Number(index)];
    const column = WORD_COLUMNS[Number(word)] ?? (field === "name" ? "category" : String(field));
    return placeOf(row ? [row] : rows, column);
  };
  return { fields: { game: "connections", ...creditsOf(rows), groups }, locate, fault: faultIn(rows) };
}

function faultIn(rows: readonly Row[]): string | undefined {
  return rows.find(({ fault }) => fault)?.fault;
}

function creditsOf(rows: readonly Row[]): Record<string, string | undefined> {
  return Object.fromEntries(CREDIT_COLUMNS.map((column) => [column, firstIn(rows, column)]));
}

function firstIn(rows: readonly Row[], column: string): string | undefined {
  return rows.find(({ cells }) => cells[column])?.cells[column];
}

function placeOf(rows: readonly Row[], column: string): string {
  const [first, last] = [rows[0]?.number, rows.at(-1)?.number];
  return `${first === last ? `row ${first}` : `rows ${first} to ${last}`}, ${column}`;
}
