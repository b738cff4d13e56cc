import { COLOURS } from "./colours.ts";
import { type Point, Raster } from "./raster.ts";
import { drawParagraph, drawText, fitText, widthOf } from "./text.ts";

export interface Chart {
  labels: string[];
  /** A score from 0 to 100 for each label, or undefined where there is none. */
  series: { name: string; values: (number | undefined)[] }[];
}

const WIDTH = 640;
const HEIGHT = 360;
const PLOT = { left: 78, right: 476, top: 34, bottom: 304 };
const NAME = { width: 140, height: 48, sizes: [22, 20, 18] };
const AXIS_STYLE = { size: 20, colour: COLOURS.quiet };
const LINE_STYLES = [
  { colour: COLOURS.yellow, marker: "●" },
  { colour: COLOURS.blue, marker: "▲" },
  { colour: COLOURS.green, marker: "■" },
  { colour: COLOURS.purple, marker: "◆" },
] as const;

export function drawChart({ labels, series }: Chart): Raster {
  const raster = new Raster(WIDTH, HEIGHT);
  const step = (PLOT.right - PLOT.left) / Math.max(1, labels.length - 1);
  const xOf = (index: number): number => Math.round(PLOT.right - (labels.length - 1 - index) * step);
  for (const score of [0, 25, 50, 75, 100]) {
    const y = yOf(score);
    raster.box({ x: PLOT.left - 14, y, width: PLOT.right - PLOT.left + 28, height: 2 }, 0, COLOURS.rule);
    drawText(raster, `${score}`, { x: PLOT.left - 24, y }, { ...AXIS_STYLE, align: "right" });
  }
  const labelsApart = Math.ceil((Math.max(0, ...labels.map(widthOf)) * AXIS_STYLE.size + 16) / step);
  for (let index = labels.length - 1; index >= 0; index -= labelsApart) {
    drawText(raster, labels[index] ?? "", { x: xOf(index), y: PLOT.bottom + 30 }, AXIS_STYLE);
  }

  const nameLevels = spread(series.map(({ values }) => yOf(values.findLast(Number.isFinite) ?? 0)));
  for (const [index, { name, values }] of series.entries()) {
    const { colour, marker } = LINE_STYLES[index % LINE_STYLES.length] ?? LINE_STYLES[0];
    let previous: Point | undefined;
    for (const [week, score] of values.entries()) {
      const point = score === undefined ? undefined : { x: xOf(week), y: yOf(score) };
      if (previous && point) raster.line(previous, point, 4, colour);
      if (point) drawText(raster, marker, point, { size: 22, colour });
      previous = point;
    }
    const centre = { x: (PLOT.right + 16 + WIDTH) / 2, y: nameLevels[index] ?? 0 };
    const text = fitText(`${marker} ${name}`, NAME.width, NAME.height, NAME.sizes);
    drawParagraph(raster, text, centre, colour);
  }
  return raster;
}

function yOf(score: number): number {
  return Math.round(PLOT.bottom - (score / 100) * (PLOT.bottom - PLOT.top));
}

/** Moves apart the names of lines that end close together, keeping their order. */
function spread(levels: readonly number[]): number[] {
  const spaced = [...levels];
  const order = [...levels.entries()].sort(([, one], [, other]) => one - other);
  let highestFree = PLOT.top;
  for (const [rank, [index, level]] of order.entries()) {
    const lowest = PLOT.bottom - (order.length - 1 - rank) * NAME.height;
    spaced[index] = Math.min(lowest, Math.max(highestFree, level));
    highestFree = spaced[index] + NAME.height;
  }
  return spaced;
}
