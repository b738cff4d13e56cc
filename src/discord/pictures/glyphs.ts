import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { SKRSContext2D } from "@napi-rs/canvas";
import { LRUCache } from "lru-cache";
import { FULL_COVER, type Stencil } from "./raster.ts";

const FONTS = ["Inter", "NotoEmoji"];
const MEASURING_SIZE = 100;
const CANVAS_SIZE = 192;
/** Where a glyph is drawn, with room for what hangs to its left and below it. */
const ORIGIN = { x: 32, y: 128 };
const STENCIL_OVERHEAD_BYTES = 300;

const widths = new LRUCache<string, number>({ max: 10_000, memoMethod: measure });
const stencils = new LRUCache<string, Stencil>({
  maxSize: 4 * 2 ** 20,
  sizeCalculation: ({ cover }) => cover.length + STENCIL_OVERHEAD_BYTES,
});
let sharedContext: SKRSContext2D | undefined;

/** How far the pen moves from one glyph to the next, kerning included, at a font size of 1. */
export function advanceOf(glyph: string, next = ""): number {
  return widths.memo(glyph + next) - (next ? widths.memo(next) : 0);
}

/** A glyph's shape, placed from the pen on the baseline. */
export function stencilOf(glyph: string, size: number): Stencil {
  const key = `${size} ${glyph}`;
  const known = stencils.get(key);
  if (known) return known;
  const stencil = rasterise(glyph, size);
  stencils.set(key, stencil);
  return stencil;
}

function measure(text: string): number {
  return contextAt(MEASURING_SIZE).measureText(text).width / MEASURING_SIZE;
}

function rasterise(glyph: string, size: number): Stencil {
  const context = contextAt(size);
  const bounds = context.measureText(glyph);
  const x = -Math.min(ORIGIN.x, Math.ceil(bounds.actualBoundingBoxLeft) + 1);
  const y = -Math.min(ORIGIN.y, Math.ceil(bounds.actualBoundingBoxAscent) + 1);
  const right = Math.ceil(Math.max(bounds.actualBoundingBoxRight, bounds.width)) + 1;
  const width = Math.min(CANVAS_SIZE, Math.max(1, right - x));
  const height = Math.min(CANVAS_SIZE, Math.max(1, Math.ceil(bounds.actualBoundingBoxDescent) + 1 - y));
  context.clearRect(0, 0, CANVAS_SIZE, CANVAS_SIZE);
  context.fillText(glyph, ORIGIN.x, ORIGIN.y);
  const { data } = context.getImageData(ORIGIN.x + x, ORIGIN.y + y, width, height);
  const cover = new Uint8Array(width * height).map((_, pixel) =>
    Math.round(((data[pixel * 4 + 3] as number) / 255) * FULL_COVER),
  );
  return { x, y, width, height, cover };
}

function contextAt(size: number): SKRSContext2D {
  sharedContext ??= loadCanvas();
  sharedContext.font = `${size}px ${FONTS.map((font) => `Wordspar${font}`).join(", ")}`;
  return sharedContext;
}

/** Required here, not imported, so that start-up does not load Skia. */
function loadCanvas(): SKRSContext2D {
  const canvas: typeof import("@napi-rs/canvas") = createRequire(import.meta.url)("@napi-rs/canvas");
  for (const font of FONTS) {
    const path = fileURLToPath(new URL(`../../../generated/fonts/${font}.ttf`, import.meta.url));
    if (!canvas.GlobalFonts.registerFromPath(path, `Wordspar${font}`)) {
      throw new Error(`The font ${path} could not be loaded. Run "npm run build".`);
    }
  }
  return canvas.createCanvas(CANVAS_SIZE, CANVAS_SIZE).getContext("2d");
}
