import { COLOURS, type Colour } from "./colours.ts";
import { makePng } from "./png.ts";

/** An edge is smoothed in this many steps, few enough for a picture's blends to fit one palette. */
export const FULL_COVER = 7;
const PALETTE_SIZE = 256;

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A shape, as how far it covers each pixel of its box, from 0 to `FULL_COVER`. */
export interface Stencil extends Box {
  cover: Uint8Array;
}

/**
 * A picture with one palette index a pixel, laid out as PNG's scanlines. That is a quarter of a
 * canvas's bytes with nothing to convert, and encoding is most of what a picture costs.
 */
export class Raster {
  readonly #width: number;
  readonly #height: number;
  readonly #scanlines: Uint8Array;
  /** The backdrop comes first, so a new picture is already filled with it. */
  readonly #palette: number[] = Object.values(COLOURS);
  /** For each index, that of the pure colour which it is nearest to. */
  readonly #pure: number[] = this.#palette.map((_, index) => index);
  /** For each pair of pure colours, where the steps from one to the other begin. */
  readonly #ramps = new Map<number, number>();

  constructor(width: number, height: number) {
    this.#width = width;
    this.#height = height;
    this.#scanlines = new Uint8Array((width + 1) * height);
  }

  box({ x, y, width, height }: Box, radius: number, colour: Colour): void {
    const ink = this.#palette.indexOf(colour);
    for (let row = 0; row < height; row++) {
      const rise = radius - Math.min(row, height - 1 - row) - 0.5;
      const inset = rise > 0 ? radius : 0;
      const start = this.#offset(x, y + row);
      this.#scanlines.fill(ink, start + inset, start + width - inset);
      for (let column = 0; column < inset; column++) {
        const cover = coverAt(Math.hypot(radius - column - 0.5, rise) - radius);
        this.#blend(x + column, y + row, ink, cover);
        this.#blend(x + width - 1 - column, y + row, ink, cover);
      }
    }
  }

  line(from: Point, to: Point, thickness: number, colour: Colour): void {
    const ink = this.#palette.indexOf(colour);
    const [run, rise] = [to.x - from.x, to.y - from.y];
    for (let y = Math.min(from.y, to.y) - thickness; y <= Math.max(from.y, to.y) + thickness; y++) {
      for (let x = Math.min(from.x, to.x) - thickness; x <= Math.max(from.x, to.x) + thickness; x++) {
        const along = ((x - from.x) * run + (y - from.y) * rise) / (run ** 2 + rise ** 2 || 1);
        const nearest = Math.min(1, Math.max(0, along));
        const distance = Math.sqrt((x - from.x - nearest * run) ** 2 + (y - from.y - nearest * rise) ** 2);
        this.#blend(x, y, ink, coverAt(distance - thickness / 2));
      }
    }
  }

  stencil({ x, y, width, height, cover }: Stencil, origin: Point, colour: Colour): void {
    const ink = this.#palette.indexOf(colour);
    const left = Math.round(origin.x + x);
    const top = Math.round(origin.y + y);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        this.#blend(left + column, top + row, ink, cover[row * width + column] as number);
      }
    }
  }

  toPng(): Buffer {
    return makePng(this.#width, this.#height, this.#palette, this.#scanlines);
  }

  #offset(x: number, y: number): number {
    return y * (this.#width + 1) + 1 + x;
  }

  #blend(x: number, y: number, ink: number, cover: number): void {
    if (cover === 0 || x < 0 || x >= this.#width || y < 0 || y >= this.#height) return;
    const offset = this.#offset(x, y);
    const under = this.#pure[this.#scanlines[offset] as number] as number;
    const solid = cover === FULL_COVER || under === ink;
    this.#scanlines[offset] = solid ? ink : this.#ramp(under, ink) + cover - 1;
  }

  #ramp(under: number, ink: number): number {
    const pair = under * PALETTE_SIZE + ink;
    const known = this.#ramps.get(pair);
    if (known !== undefined) return known;
    const start = this.#palette.length;
    for (let cover = 1; cover < FULL_COVER; cover++) {
      const share = cover / FULL_COVER;
      this.#palette.push(mix(this.#palette[under] as number, this.#palette[ink] as number, share));
      this.#pure.push(share < 0.5 ? under : ink);
    }
    this.#ramps.set(pair, start);
    return start;
  }
}

/** How far a shape covers a pixel whose centre is `distance` outside it. */
function coverAt(distance: number): number {
  return Math.round(Math.min(1, Math.max(0, 0.5 - distance)) * FULL_COVER);
}

function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}
