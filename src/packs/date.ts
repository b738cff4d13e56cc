import { DateTime } from "luxon";
import { fail, ok, type Result } from "../game/result.ts";

const YEAR_FIRST = ["yyyy-M-d", "yyyyMMdd"];
const YEAR_LAST = ["M-d-yyyy", "d-M-yyyy", "d-MMM-yyyy", "d-MMMM-yyyy", "MMM-d-yyyy", "MMMM-d-yyyy"];
const LONGEST_DATE = 40;
const SERIAL_DATE = /^\d{5}([.,]\d+)?$/;

/** The ISO form of a date, which must have only one reading. A time of day is dropped. */
export function parseDate(written: unknown): Result<string> {
  const text = (typeof written === "string" ? written.trim() : JSON.stringify(written)).slice(
    0,
    LONGEST_DATE,
  );
  const day = text.replace(/[T ]\d\d?:\d\d.*/, "").replace(/[/., ]+/g, "-");
  const formats = /^\d{4}/.test(day) ? YEAR_FIRST : YEAR_LAST;
  const readings = formats.map((format) =>
    DateTime.fromFormat(day, format, { locale: "en-US", zone: "utc" }),
  );
  const [date, other] = new Set(readings.flatMap((reading) => reading.toISODate() ?? []));
  if (SERIAL_DATE.test(text)) {
    return fail(`"${text}" is a spreadsheet's number for a date. Format the column as YYYY-MM-DD.`);
  }
  if (!date) return fail(`"${text}" is not a date. Write it as YYYY-MM-DD.`);
  return other ? fail(`"${text}" could be ${date} or ${other}. Write it as YYYY-MM-DD.`) : ok(date);
}
