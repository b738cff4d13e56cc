import { IANAZone } from "luxon";
import { fail, ok, type Result } from "../game/result.ts";

/** Intl lists these zones only under their former names. */
const RENAMED_ZONES = [
  "America/Argentina/Buenos_Aires",
  "America/Nuuk",
  "Asia/Ho_Chi_Minh",
  "Asia/Kathmandu",
  "Asia/Kolkata",
  "Asia/Yangon",
  "Europe/Kyiv",
];

let zones: { name: string; searchText: string }[] | undefined;

function searchTextOf(zone: string): string {
  return zone.trim().toLowerCase().replaceAll(" ", "_");
}

/** The zones whose names hold the text, those whose city starts with it first. */
export function searchZones(text: string): string[] {
  zones ??= [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone"), ...RENAMED_ZONES])].map((name) => ({
    name,
    searchText: `/${searchTextOf(name)}`,
  }));
  const wanted = searchTextOf(text);
  const rankOf = (searchText: string): number => (searchText.includes(`/${wanted}`) ? 0 : 1);
  return zones
    .filter(({ searchText }) => searchText.includes(wanted))
    .sort((first, second) => rankOf(first.searchText) - rankOf(second.searchText))
    .map(({ name }) => name);
}

/** Takes a zone's name or its city, in any letter case. Abbreviations are refused: IST is three zones. */
export function parseZone(text: string): Result<string> {
  const wanted = `/${searchTextOf(text)}`;
  const named = searchZones(text).find((zone) => `/${searchTextOf(zone)}`.endsWith(wanted));
  if (named) return ok(named);
  if (text.includes("/") && IANAZone.isValidZone(text.trim())) return ok(text.trim());
  return fail(`"${text}" is not a time zone that I know. Type a big city near you, such as Europe/London.`);
}

/** Reads "9", "09:00", "18.30" or "6:30 pm" as "HH:MM". */
export function parseTime(text: string): Result<string> {
  const match = /^(\d{1,2})(?:[:.h]?([0-5]\d))? ?(?:([ap])\.?m?\.?)?$/.exec(text.trim().toLowerCase());
  const [, hourText, minute = "00", half] = match ?? [];
  const hour = Number(hourText);
  if (!(half ? hour >= 1 && hour <= 12 : hour <= 23)) {
    return fail(`"${text}" is not a time of day. Write it like 09:00 or 6:30 pm.`);
  }
  const hourOfDay = half ? (hour % 12) + (half === "p" ? 12 : 0) : hour;
  return ok(`${String(hourOfDay).padStart(2, "0")}:${minute}`);
}
