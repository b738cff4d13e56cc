import type { Block } from "../../game/view.ts";
import { makeBlockText } from "../../game/view-text.ts";
import { gallery } from "../components.ts";
import { bold, escapeText, itemMarkdown, small } from "../markdown.ts";
import { drawBlock, type Picture } from "../pictures/index.ts";
import type { Piece } from "./pages.ts";

const TONE_PREFIXES = { quote: "> ", note: "-# ", plain: "" };

/** The blocks of a view as text and pictures. */
export function renderBlocks(blocks: readonly Block[]): { pieces: Piece[]; pictures: Picture[] } {
  const pictures: Picture[] = [];
  const pieces = blocks.flatMap((block): Piece[] => {
    switch (block.kind) {
      case "text":
        return [
          block.text.split("\n").map((line) => TONE_PREFIXES[block.tone ?? "plain"] + escapeText(line)),
        ];
      case "list":
        return [[...(block.heading ? [bold(block.heading)] : []), ...block.items.map(itemMarkdown)]];
      case "tiles":
      case "grid": {
        const picture = drawBlock(block);
        const equal = makeBlockText(block);
        pictures.push(picture);
        // A grid's letters are in the lists of clues; tiles are nowhere else in the text.
        const lines = block.kind === "tiles" ? equal.replaceAll(" | ", " · ").split("\n") : [];
        return [gallery(picture, equal), lines.map((line) => small(escapeText(line)))];
      }
      default:
        return block satisfies never;
    }
  });
  return { pieces, pictures };
}
