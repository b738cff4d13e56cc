import { CsvError, type Options, parse } from "csv-parse/sync";
import { fail, ok, type Result } from "../game/result.ts";
import { withoutControls } from "./decode.ts";

const SEPARATORS = ["\t", ",", ";", "|"];
const HEADER_SEARCH_ROWS = 50;
const FORMULA_ERROR = /^#(NAME\?|REF!|VALUE!|DIV\/0!|ERROR!|N\/A)$/;

/** The columns that a kind of sheet has, in lower case without spaces. */
export interface Layout {
  required: readonly string[];
  optional: readonly string[];
}

export interface Row {
  /** As a spreadsheet counts it. */
  number: number;
  /** The layout's cells that are not blank, by column. */
  cells: Record<string, string | undefined>;
  /** Why its cells cannot be trusted. */
  fault?: string | undefined;
}

interface Line {
  number: number;
  cells: string[];
}

/** Finds the separator and the header under which one of the layouts appears, and reads the rows below. */
export function parseSheet<L extends Layout>(
  text: string,
  layouts: readonly L[],
  maxRows: number,
): Result<{ layout: L; rows: Row[] }> {
  const body = withoutControls(text).replace(/^"?sep=.*\n/i, "");
  const [best] = SEPARATORS.flatMap((delimiter) =>
    split(body, { delimiter, to: HEADER_SEARCH_ROWS, relax_quotes: true, skip_records_with_error: true })
      .map(({ cells }) => cells.map(columnNameOf))
      .flatMap((names) => layouts.map((layout) => matchHeader(names, layout, delimiter))),
  ).sort((one, other) => other.share - one.share);
  if (!best || best.share < 0.5) {
    const headers = layouts.map(({ required }) => `"${required.join(", ")}"`).join(" or ");
    return fail(`The file is not JSON, .ipuz or .puz, nor a table with the columns ${headers}.`);
  }
  const { layout, delimiter, missing } = best;
  if (missing.length > 0) return fail(`The header has no column called ${missing.join(" or ")}.`);

  const lines = splitAll(body, delimiter, maxRows + 1);
  if (!lines.ok) return lines;
  if (lines.value.length > maxRows) {
    return fail(`The table has more than ${maxRows.toLocaleString("en")} rows. Split it into smaller files.`);
  }
  const rows = readRows(lines.value, layout);
  return rows.ok ? ok({ layout, rows: rows.value }) : rows;
}

function matchHeader<L extends Layout>(
  names: string[],
  layout: L,
  delimiter: string,
): { layout: L; delimiter: string; missing: string[]; share: number } {
  const missing = layout.required.filter((name) => !names.includes(name));
  return { layout, delimiter, missing, share: 1 - missing.length / layout.required.length };
}

function columnNameOf(cell: string): string {
  return cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function split(text: string, options: Options): Line[] {
  const lines: Line[] = [];
  parse(text, {
    ...options,
    record_delimiter: "\n",
    relax_column_count: true,
    skip_empty_lines: true,
    on_record: (cells: string[], { records, empty_lines }) => {
      lines.push({ number: records + empty_lines, cells });
      return cells;
    },
  });
  return lines;
}

function trySplit(text: string, options: Options): Line[] | CsvError {
  try {
    return split(text, options);
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

/** Spreadsheets quote cells in TSV as in CSV, but other programs write a TSV's quotes as they are. */
function splitAll(text: string, delimiter: string, to: number): Result<Line[]> {
  const isTsv = delimiter === "\t";
  let lines = trySplit(text, { delimiter, to, trim: !isTsv });
  if (isTsv && (lines instanceof CsvError || lines.some(swallowsRows))) {
    lines = trySplit(text, { delimiter, to, quote: false });
  } else if (lines instanceof CsvError && lines.code === "INVALID_OPENING_QUOTE") {
    lines = trySplit(text, { delimiter, to, ltrim: true, relax_quotes: true });
  }
  if (!(lines instanceof CsvError)) return ok(lines);
  const row = Number(lines.records) + Number(lines.empty_lines) + 1;
  return fail(`Row ${row}: a quoted cell is not closed properly. Inside quotes, write " as "".`);
}

function swallowsRows({ cells }: Line): boolean {
  return cells.some((cell) => cell.includes("\t") && cell.includes("\n"));
}

function readRows(lines: readonly Line[], { required, optional }: Layout): Result<Row[]> {
  const rows: Row[] = [];
  const widths = lines.map(({ cells }) => cells.length).sort((one, other) => one - other);
  const usualWidth = widths[widths.length >> 1] ?? 0;
  let header: string[] | undefined;
  let columns: [name: string, index: number][] = [];
  for (const { number, cells } of lines) {
    const names = cells.map(columnNameOf);
    if (required.every((name) => names.includes(name))) {
      const known = [...required, ...optional].filter((name) => names.includes(name));
      const repeated = known.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
      if (repeated) return fail(`Row ${number}: two columns are called ${repeated}.`);
      header = names;
      columns = known.map((name) => [name, names.indexOf(name)]);
    } else if (header) {
      // A stray separator that pushes only a blank cell off the end still shifts the others.
      const overflowStart = header.length - Number(cells.length > Math.max(header.length, usualWidth));
      const overflow = cells.slice(overflowStart).some((cell) => cell.trim())
        ? `Row ${number} has more cells than the header. Put quotes round a cell that holds the separator.`
        : undefined;
      const filled = columns
        .map(([name, index]) => [name, cells[index]?.replace(/\s+/g, " ").trim() ?? ""] as const)
        .filter(([, cell]) => cell);
      const broken = filled.find(([, cell]) => FORMULA_ERROR.test(cell));
      const fault =
        overflow ??
        (broken &&
          `Row ${number}, ${broken[0]}: ${broken[1]} is a formula's error. Format the cell as text.`);
      if (filled.length > 0 || fault) rows.push({ number, cells: Object.fromEntries(filled), fault });
    }
  }
  return ok(rows);
}
