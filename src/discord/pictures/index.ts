import { LRUCache } from "lru-cache";
import type { GridBlock, TilesBlock } from "../../game/view.ts";
import { drawGrid } from "./grid.ts";
import { drawTiles } from "./tiles.ts";
import { type Chart, drawChart } from "./trend.ts";

export interface Picture {
  /** A file name. */
  name: string;
  data: Buffer;
}

/** Picking tiles leaves a board's picture as it was, and everyone opens a daily on the same one. */
const recent = new LRUCache<string, Buffer, { block: TilesBlock | GridBlock }>({
  maxSize: 2 ** 20,
  sizeCalculation: (png, key) => png.length + key.length,
  memoMethod: (_key, _old, { context: { block } }) =>
    (block.kind === "tiles" ? drawTiles(block) : drawGrid(block)).toPng(),
});

export function drawBlock(block: TilesBlock | GridBlock): Picture {
  return { name: `${block.kind}.png`, data: recent.memo(JSON.stringify(block), { context: { block } }) };
}

export function drawTrend(chart: Chart): Picture {
  return { name: "trend.png", data: drawChart(chart).toPng() };
}

/** Loads the fonts and the commonest glyphs, so that the first player does not wait for them. */
export function warmUp(): void {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  drawBlock({ kind: "tiles", groups: [], tiles: letters });
  const squares = letters.map((letter, index) => ({ letter, number: index + 1 }));
  drawBlock({ kind: "grid", rows: [0, 5, 10, 15, 20].map((start) => squares.slice(start, start + 5)) });
}
