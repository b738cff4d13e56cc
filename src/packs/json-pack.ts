import { z } from "zod";
import { fail, ok, type Result } from "../game/result.ts";
import { type Draft, makePathText, type Path } from "./draft.ts";
import { parseIpuz } from "./ipuz.ts";
import { type JsonItem, parseJsonItems } from "./json.ts";
import { parseLevel } from "./level.ts";
import type { PackLimits } from "./limits.ts";

const ARCHIVE_NAMES: Record<string, string> = { groups: "answers", name: "group", words: "members" };

const objectSchema = z.record(z.string(), z.unknown());

/** Each object is a line of our pack, a board of the Connections archive, or an ipuz crossword. */
export function parseJsonPack(text: string, limits: PackLimits): Result<Draft[]> {
  const items = parseJsonItems(text, limits);
  if (!items.ok) return items;
  const drafts: Draft[] = [];
  for (const item of items.value) {
    const draft = draftItem(item);
    if (!draft.ok) return fail(`Puzzle ${drafts.length + 1}: ${draft.error}`);
    drafts.push(draft.value);
  }
  return ok(drafts);
}

/** Evens out what converters and people vary: capitals in names and keywords, and quotes round numbers. */
function respellFields(fields: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).map(([written, value]) => {
      const name = written.replace(/^[A-Z]+/, (capitals) => capitals.toLowerCase());
      return [name, respell(value, name)];
    }),
  );
}

function respell(value: unknown, name: string): unknown {
  if (Array.isArray(value)) return value.map((item) => respell(item, name));
  if (typeof value === "object" && value !== null) return respellFields(value);
  if (typeof value !== "string" && !Number.isSafeInteger(value)) return value;
  const text = String(value);
  if (name === "level") return text.trim() ? parseLevel(text) : undefined;
  return name === "game" || name === "mechanism" ? text.trim().toLowerCase() : text;
}

function draftItem({ value, line }: JsonItem): Result<Draft> {
  const written = objectSchema.safeParse(value).data;
  if (!written) return fail('A puzzle is a JSON object, such as {"game": "sunday", ...}.');
  const fields = respellFields(written);
  const locate = (path: Path): string => [`line ${line}`, makePathText(path)].filter(Boolean).join(", ");
  if ("game" in fields) return ok({ fields, locate });
  if ("dimensions" in fields || "kind" in fields) return parseIpuz(written);
  if (!Array.isArray(fields.answers)) return ok({ fields, locate });

  const groups = fields.answers.map((answer) => ({
    name: answer?.group,
    level: answer?.level,
    words: answer?.members,
  }));
  return ok({
    fields: { ...fields, game: "connections", groups },
    locate: (path) => locate(path.map((key) => ARCHIVE_NAMES[String(key)] ?? key)),
  });
}
