import { z } from "zod";
import { fail, ok, type Result } from "../game/result.ts";
import { type Draft, makePathText, type Path } from "./draft.ts";
import { parseIpuz } from "./ipuz.ts";
import { type JsonItem, parseJsonItems } from "./json.ts";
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

function draftItem({ value, line }: JsonItem): Result<Draft> {
  const fields = objectSchema.safeParse(value).data;
  if (!fields) return fail('A puzzle is a JSON object, such as {"game": "sunday", ...}.');
  const locate = (path: Path): string => [`line ${line}`, makePathText(path)].filter(Boolean).join(", ");
  if ("game" in fields) return ok({ fields, locate });
  if ("dimensions" in fields || "kind" in fields) return parseIpuz(fields);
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
