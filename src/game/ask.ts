import type { LanguageModel, Message } from "./player.ts";

/** The sentence that asks for the fields: some servers enforce a schema without showing it to the model. */
export function replyFormat(fields: Record<string, string>): string {
  return `Reply with one JSON object and nothing else: ${JSON.stringify(fields)}`;
}

/** Sets text from a puzzle or a person apart from the instructions around it. */
export function quoted(tag: string, text: string): string {
  return `<${tag}>\n${text.replace(/<(?=\/?[a-z])/gi, "‹")}\n</${tag}>`;
}

function parseObject(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch {
    return {};
  }
}

function lastTagged(text: string, tag: string): string | undefined {
  const end = text.lastIndexOf(`</${tag}>`);
  const start = text.lastIndexOf(`<${tag}>`, end);
  return end < 0 || start < 0 ? undefined : text.slice(start + tag.length + 2, end);
}

/** Reads fields from JSON, fenced or amid prose, or from `<field>` tags. A missing field is empty. */
export function parseFields<Field extends string>(
  reply: string,
  fields: readonly Field[],
): Record<Field, string> {
  const text = reply.split("</think>").at(-1) ?? "";
  const object = parseObject(text);
  const entries = fields.map((field) => {
    const values = [object[field] ?? lastTagged(text, field) ?? ""].flat();
    return [
      field,
      values
        .filter((value) => typeof value !== "object")
        .join("\n")
        .trim(),
    ];
  });
  return Object.fromEntries(entries);
}

export async function ask<Field extends string>(
  model: LanguageModel,
  messages: Message[],
  fields: readonly Field[],
): Promise<Record<Field, string> & { reply: string }> {
  const reply = await model(messages, fields);
  return { ...parseFields(reply, fields), reply };
}
