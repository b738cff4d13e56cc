import type { Named, Scene } from "../page-protocol.ts";
import { box, button, element } from "./dom.ts";
import { type Mark, parseMarkdown } from "./markdown-tree.ts";

const TIME_STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

export function drawMarkdown(source: string, scene: Scene): HTMLElement {
  return box("markdown", ...parseMarkdown(source).map((node) => draw(node, scene)));
}

function draw(node: Mark | string, scene: Scene): Node | string {
  if (typeof node === "string") return node;
  const { kind, value = "" } = node;
  const children = node.children?.map((child) => draw(child, scene)) ?? [value];
  const mention = (sign: string, known: Named[]): Node =>
    element(
      "span",
      { className: "mention" },
      sign + (known.find(({ id }) => id === value)?.name.replace(/^@/, "") ?? "unknown"),
    );
  switch (kind) {
    case "strong":
    case "em":
    case "u":
    case "s":
    case "code":
    case "pre":
    case "blockquote":
      return element(kind, {}, ...children);
    case "heading":
      return element(
        "div",
        { className: `heading level-${value}`, role: "heading", ariaLevel: value },
        ...children,
      );
    case "item":
      return box("item", element("span", {}, value), box("", ...children));
    case "spoiler":
      return drawSpoiler(children);
    case "link":
      return element("a", { href: value, title: value, target: "_blank", rel: "noreferrer" }, ...children);
    case "time":
      return element("time", {}, formatTime(value));
    case "user":
      return mention("@", [scene.bot, ...scene.members]);
    case "role":
      return mention("@", scene.roles);
    case "channel":
      return mention("#", scene.channels);
    case "command":
      return button(
        "mention",
        () => dispatchEvent(new CustomEvent("pick-command", { detail: value })),
        `/${value}`,
      );
    default:
      return box(kind, ...children);
  }
}

function drawSpoiler(children: (Node | string)[]): HTMLElement {
  const reveal = (): void => hidden.replaceWith(element("span", { className: "revealed" }, ...children));
  const onkeydown = ({ key }: KeyboardEvent): unknown =>
    ["Enter", " "].includes(key) ? reveal() : undefined;
  const hidden = element(
    "span",
    { className: "spoiler", role: "button", ariaLabel: "Spoiler", tabIndex: 0, onclick: reveal, onkeydown },
    element("span", {}, ...children),
  );
  return hidden;
}

function formatTime(stamp: string): string {
  const [seconds, style = "f"] = stamp.split(":");
  if (style !== "R") return new Date(Number(seconds) * 1000).toLocaleString(undefined, TIME_STYLES[style]);
  const ahead = Number(seconds) - Date.now() / 1000;
  const [unit, size] = UNITS.find(([, each]) => Math.abs(ahead) >= each) ?? (["second", 1] as const);
  return new Intl.RelativeTimeFormat().format(Math.round(ahead / size), unit);
}
