import type { Puzzle } from "../game/game.ts";
import { GAME_NAMES, gameNamed } from "../game/registry.ts";
import { fail, ok, type Result } from "../game/result.ts";
import { parseDate } from "./date.ts";
import { withoutControls } from "./decode.ts";

export type Path = readonly PropertyKey[];

/** A puzzle in pack form that its game's schema has yet to check. */
export interface Draft {
  fields: Record<string, unknown>;
  /** Names a field as the file has it, such as "row 7, answer". */
  locate(path: Path): string;
  /** Why it is no puzzle, where its reader could already tell. */
  fault?: string | undefined;
}

export function parseDraft({ fields, locate, fault }: Draft, number: number): Result<Puzzle> {
  const refuse = (path: Path, cause: string): Result<never> => {
    const place = locate(path);
    return fail(`Puzzle ${number}${place && ` (${place})`}: ${cause}`);
  };
  if (fault) return refuse([], fault);
  const name = GAME_NAMES.find((game) => game === fields.game);
  if (!name) return refuse(["game"], `The game must be one of ${GAME_NAMES.join(", ")}.`);
  const stated = Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value)));
  const parsed = gameNamed(name).rules.schema.safeParse(tidy(stated));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    return refuse(issue?.path ?? [], issue?.message ?? parsed.error.message);
  }
  if (stated.date === undefined) return ok(parsed.data);
  const date = parseDate(stated.date);
  return date.ok ? ok({ ...parsed.data, date: date.value }) : refuse(["date"], date.error);
}

/** A path as JavaScript would write it, such as "groups[2].words[0]". */
export function makePathText(path: Path): string {
  return path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "");
}

function tidy(value: unknown): unknown {
  if (typeof value === "string") return withoutControls(value);
  if (Array.isArray(value)) return value.map(tidy);
  if (typeof value !== "object" || value === null) return value ?? undefined;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [withoutControls(key), tidy(inner)]));
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && value.trim() === "");
}
