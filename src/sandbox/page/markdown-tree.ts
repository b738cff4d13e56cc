export interface Mark {
  kind: string;
  /** Literal text, a link's address, a mention's id or a time. */
  value?: string;
  children?: Tree;
}

export type Tree = (Mark | string)[];

type Rule = [pattern: RegExp, make: (first: string, second: string) => Mark | string];

const wrap =
  (kind: string) =>
  (inner: string): Mark => ({ kind, children: parseInline(inner) });
const leaf =
  (kind: string) =>
  (value: string): Mark => ({ kind, value });

const INLINE: Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(``?)([^`]+)\1/y, (_, value) => ({ kind: "code", value })],
  [/\|\|((?:\\.|[^\\])+?)\|\|/y, wrap("spoiler")],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, wrap("u")],
  [/~~((?:\\.|[^\\])+?)~~/y, wrap("s")],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/y, wrap("em")],
  [/\b_((?:\\.|__|[^\\_])+?)_\b/y, wrap("em")],
  [
    /\[([^[\]]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y,
    (label, value) => ({ kind: "link", value, children: parseInline(label) }),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, leaf("link")],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, leaf("link")],
  [/<t:(-?\d{1,12}(?::[tTdDfFsSR])?)>/y, leaf("time")],
  [/<@!?(\d+)>/y, leaf("user")],
  [/<@&(\d+)>/y, leaf("role")],
  [/<#(\d+)>/y, leaf("channel")],
  [/<\/([^:<>]+):\d+>/y, leaf("command")],
];

function parseInline(source: string): Tree {
  const tree: Tree = [];
  for (let at = 0; at < source.length; ) {
    const [node, length] = readAt(source, at);
    const last = tree.at(-1);
    if (typeof node === "string" && typeof last === "string") tree[tree.length - 1] = last + node;
    else tree.push(node);
    at += length;
  }
  return tree;
}

function readAt(source: string, at: number): [node: Mark | string, length: number] {
  for (const [pattern, make] of INLINE) {
    pattern.lastIndex = at;
    const match = pattern.exec(source);
    if (match) return [make(match[1] ?? "", match[2] ?? ""), match[0].length];
  }
  return [source.charAt(at), 1];
}

function parseLine(line: string, isQuoted = false): Mark {
  const [, marker = "", rest = ""] = /^(#{1,3}|-#|>| *[-*]| *\d+\.) (.*)$/s.exec(line) ?? [];
  if (marker === ">" && !isQuoted) return { kind: "blockquote", children: [parseLine(rest, true)] };
  if (marker === "" || marker === ">") return { kind: "line", children: parseInline(line) };
  const children = parseInline(rest);
  if (marker === "-#") return { kind: "subtext", children };
  if (marker.startsWith("#")) return { kind: "heading", value: String(marker.length), children };
  return { kind: "item", value: marker.replace(/[-*]/, "•"), children };
}

/** Discord's markdown as a list of blocks. */
export function parseMarkdown(source: string): Tree {
  return source.split(/\n?(?<!\\)```(?:\w*\n)?([\s\S]+?)\n?```\n?/).flatMap((piece, index): Tree => {
    if (index % 2 === 1) return [{ kind: "pre", value: piece }];
    const quoted = piece.replace(/^>>> ([\s\S]*)/m, (_, rest: string) => rest.replace(/^/gm, "> "));
    return piece ? quoted.split("\n").map((line) => parseLine(line)) : [];
  });
}
