import type { GridBlock, Square } from "../../game/view.ts";
import { COLOURS } from "./colours.ts";
import { type Point, Raster } from "./raster.ts";
import { drawText } from "./text.ts";

const MARGIN = 12;
const GAP = 3;
const LARGEST_PITCH = 92;
const LARGEST_SIDE = 616;
const MARK_SIGNS = { right: "✓", revealed: "◆" };

/** Blocks are left as backdrop, so a loose grid shows as the shape of its words. */
export function drawGrid({ rows }: GridBlock): Raster {
  const columns = Math.max(...rows.map((row) => row.length));
  const pitch = Math.min(LARGEST_PITCH, Math.floor(LARGEST_SIDE / Math.max(columns, rows.length)));
  const raster = new Raster(columns * pitch - GAP + 2 * MARGIN, rows.length * pitch - GAP + 2 * MARGIN);
  for (const [row, squares] of rows.entries()) {
    for (const [column, square] of squares.entries()) {
      const corner = { x: MARGIN + column * pitch, y: MARGIN + row * pitch };
      if (square) drawSquare(raster, square, corner, pitch - GAP);
    }
  }
  return raster;
}

function drawSquare(raster: Raster, square: Square, corner: Point, side: number): void {
  const { number, letter, mark, shaded } = square;
  const at = (x: number, y: number): Point => ({
    x: Math.round(corner.x + x * side),
    y: Math.round(corner.y + y * side),
  });
  const colour = COLOURS[mark ?? "ink"];
  const small = Math.round(side * 0.13 + 11);
  const cornerLine = (small * 0.6) / side + 0.02;
  const box = { ...corner, width: side, height: side };
  raster.box(box, Math.round(side / 14), shaded ? COLOURS.shaded : COLOURS.paper);
  if (number) {
    drawText(raster, `${number}`, at(0.06, cornerLine), { size: small, colour: COLOURS.ink, align: "left" });
  }
  if (mark === "wrong") {
    raster.line(at(0.14, 0.9), at(0.88, 0.2), Math.round(side / 22), colour);
  } else if (mark) {
    drawText(raster, MARK_SIGNS[mark], at(0.96, cornerLine), { size: small, colour, align: "right" });
  }
  if (letter) {
    const style = { size: Math.round(side * 0.58), colour: mark === "revealed" ? colour : COLOURS.ink };
    drawText(raster, letter, at(0.5, 0.41 + cornerLine), style);
  }
}
