import {
  type Block,
  type GridBlock,
  type ListItem,
  type Square,
  TILE_LEVELS,
  type TilesBlock,
  type View,
} from "./view.ts";

const TILES_A_ROW = 4;

/** A board as plain text, for the terminal, a prompt or a picture's description. */
export function makeText(view: View): string {
  return [...view.blocks.map(makeBlockText), view.status].join("\n\n");
}

export function makeBlockText(block: Block): string {
  switch (block.kind) {
    case "text":
      return block.text;
    case "list":
      return [...(block.heading ? [block.heading] : []), ...block.items.map(makeItemText)].join("\n");
    case "tiles":
      return makeTilesText(block);
    case "grid":
      return makeGridText(block);
  }
}

export function makeItemText({ mark, label, text, pattern, detail }: ListItem): string {
  const line = [mark, label, text, pattern].filter(Boolean).join(" ");
  return detail ? `${line}\n   ${detail}` : line;
}

function makeTilesText({ groups, tiles }: TilesBlock): string {
  const lines = groups.map((group) => {
    const note = [TILE_LEVELS[group.level]?.name, group.missed && "missed"].filter(Boolean).join(", ");
    return `${group.name} (${note}): ${group.tiles.join(" | ")}`;
  });
  for (let start = 0; start < tiles.length; start += TILES_A_ROW) {
    lines.push(tiles.slice(start, start + TILES_A_ROW).join(" | "));
  }
  return lines.join("\n");
}

function makeGridText({ rows }: GridBlock): string {
  return rows.map((row) => row.map(makeSquareText).join(" ").trimEnd()).join("\n");
}

/** Its number, then its letter or "_", then "?" for a letter that a check found wrong. */
function makeSquareText(square: Square | null): string {
  if (!square) return "  # ";
  return `${String(square.number ?? "").padStart(2)}${square.letter ?? "_"}${square.mark === "wrong" ? "?" : " "}`;
}
