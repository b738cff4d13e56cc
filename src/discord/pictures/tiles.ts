import { TILE_LEVELS, type TilesBlock } from "../../game/view.ts";
import { COLOURS } from "./colours.ts";
import { type Box, Raster } from "./raster.ts";
import { drawParagraph, drawText, fitText, type Paragraph } from "./text.ts";

const COLUMNS = 4;
const MARGIN = 10;
const GAP = 8;
const RADIUS = 10;
const TILE = { width: 149, height: 92, padding: 5 };
const BAR = { width: COLUMNS * (TILE.width + GAP) - GAP, padding: 10, noteWidth: 104, outline: 3 };
const TILE_SIZES = [28, 25, 22, 20, 18, 16];
const NAME_SIZES = [26, 23, 20];
const MEMBER_SIZES = [21, 18];
const LEVEL_COLOURS = [COLOURS.yellow, COLOURS.green, COLOURS.blue, COLOURS.purple];

type Group = TilesBlock["groups"][number];

interface Bar {
  group: Group;
  name: Paragraph;
  members: Paragraph;
  height: number;
}

export function drawTiles({ groups, tiles }: TilesBlock): Raster {
  const bars = groups.map(layOutBar);
  const barsHeight = bars.reduce((sum, bar) => sum + bar.height + GAP, 0);
  const tilesHeight = Math.ceil(tiles.length / COLUMNS) * (TILE.height + GAP);
  const raster = new Raster(BAR.width + 2 * MARGIN, barsHeight + tilesHeight - GAP + 2 * MARGIN);
  let top = MARGIN;
  for (const bar of bars) {
    drawBar(raster, bar, { x: MARGIN, y: top, width: BAR.width, height: bar.height });
    top += bar.height + GAP;
  }
  for (const [index, tile] of tiles.entries()) {
    const x = MARGIN + (index % COLUMNS) * (TILE.width + GAP);
    const y = top + Math.floor(index / COLUMNS) * (TILE.height + GAP);
    drawTile(raster, tile, { x, y, width: TILE.width, height: TILE.height });
  }
  return raster;
}

function drawTile(raster: Raster, tile: string, box: Box): void {
  const sizes = /[\p{L}\p{N}]/u.test(tile) ? TILE_SIZES : [52, ...TILE_SIZES];
  const text = fitText(tile, box.width - 2 * TILE.padding, box.height - 2 * TILE.padding, sizes);
  raster.box(box, RADIUS, COLOURS.paper);
  drawParagraph(raster, text, { x: box.x + box.width / 2, y: box.y + box.height / 2 }, COLOURS.ink);
}

function layOutBar(group: Group): Bar {
  const width = BAR.width - BAR.noteWidth - 2 * BAR.padding;
  const separator = group.tiles.some((tile) => tile.includes(",")) ? " · " : ", ";
  const name = fitText(group.name, width, 50, NAME_SIZES);
  const members = fitText(group.tiles.join(separator), width, 110, MEMBER_SIZES);
  const height = Math.max(TILE.height, name.height + members.height + 2 * BAR.padding);
  return { group, name, members, height };
}

/** A found group is filled; a missed one is an outline, and says so. */
function drawBar(raster: Raster, { group, name, members }: Bar, box: Box): void {
  const colour = LEVEL_COLOURS[group.level] ?? COLOURS.paper;
  const ink = group.missed ? colour : COLOURS.ink;
  raster.box(box, RADIUS, colour);
  if (group.missed) raster.box(shrink(box, BAR.outline), RADIUS - BAR.outline, COLOURS.backdrop);

  const middle = box.y + box.height / 2;
  const x = box.x + (box.width + BAR.noteWidth) / 2;
  drawParagraph(raster, name, { x, y: middle - members.height / 2 - 2 }, ink);
  drawParagraph(raster, members, { x, y: middle + name.height / 2 + 2 }, group.missed ? COLOURS.paper : ink);

  const pips = TILE_LEVELS.map((_, level) => (level <= group.level ? "●" : "○")).join("");
  const note = group.missed ? "missed" : (TILE_LEVELS[group.level]?.name ?? "");
  const noteX = box.x + BAR.noteWidth / 2 + BAR.outline;
  drawText(raster, pips, { x: noteX, y: middle - 13 }, { size: 18, colour: ink });
  drawText(raster, note, { x: noteX, y: middle + 14 }, { size: 20, colour: ink });
}

function shrink({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}
