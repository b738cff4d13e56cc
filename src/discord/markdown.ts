import type { ListItem } from "../game/view.ts";

/** Makes any text show as itself, on one line: no formatting, link, mention or emoji code. */
export function escapeText(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\*_~`|<>[\]#]|:(?=\S)|^ ?[-+]/g, (match) => `${match.slice(0, -1)}\\${match.at(-1)}`)
    .replace(/^( ?\d+)\.(?= )/, "$1\\.")
    .replace(/@(?=everyone|here)/g, "@\u200b");
}

/** At most `length` UTF-16 units, with no character cut in half. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Escaped text that is at most `length` long as it is sent. */
export function escapeWithin(text: string, length: number): string {
  const escaped = escapeText(text);
  if (escaped.length <= length) return escaped;
  return clip(escaped, length).replace(/(?<!\\)((?:\\\\)*)\\…$/, "$1…");
}

export function bold(text: string): string {
  return `**${escapeText(text.trim())}**`;
}

export function small(markdown: string): string {
  return `-# ${markdown}`;
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function itemMarkdown({ mark, label, text, pattern, detail }: ListItem): string {
  const fixedWidth = pattern && `\`${pattern.replaceAll("`", "'")}\``;
  const line = [mark, label && bold(label), escapeText(text), fixedWidth].filter(Boolean).join(" ");
  return detail ? `${line}\n${small(escapeText(detail))}` : line;
}

const DAY_FORMAT = new Intl.DateTimeFormat("en-GB", {
  weekday: "long",
  day: "numeric",
  month: "long",
  timeZone: "UTC",
});
const MONTH_FORMAT = new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });

export function dayName(date: string): string {
  return DAY_FORMAT.format(new Date(date));
}

export function monthName(date: string): string {
  return MONTH_FORMAT.format(new Date(date));
}

/** Shown by Discord in the reader's own zone. */
export function timestamp(time: number, style: "f" | "R"): string {
  return `<t:${Math.floor(time / 1000)}:${style}>`;
}

export function messageLink(guildId: string, channelId: string, messageId: string): string {
  return `https://discord.com/channels/${guildId}/${channelId}/${messageId}`;
}
