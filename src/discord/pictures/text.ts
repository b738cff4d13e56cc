import type { Colour } from "./colours.ts";
import { advanceOf, stencilOf } from "./glyphs.ts";
import type { Point, Raster } from "./raster.ts";

const CAPITAL_HEIGHT = 0.73;
const LINE_HEIGHT = 1.2;
const ALIGNMENTS = { left: 0, centre: 0.5, right: 1 };

/** The emoji selector and the keycap would send Skia to the system's fonts for a glyph in colour. */
const COLOUR_EMOJI_MARKS = /\ufe0f|\u20e3/g;
const segmenter = new Intl.Segmenter();

export interface Style {
  size: number;
  colour: Colour;
  align?: keyof typeof ALIGNMENTS;
}

export interface Paragraph {
  lines: string[];
  size: number;
  height: number;
}

/** `at` is level with the middle of the capitals. */
export function drawText(raster: Raster, text: string, at: Point, style: Style): void {
  const { size, colour, align = "centre" } = style;
  const pen = { x: at.x - widthOf(text) * size * ALIGNMENTS[align], y: at.y + (size * CAPITAL_HEIGHT) / 2 };
  const glyphs = glyphsOf(text);
  for (const [index, glyph] of glyphs.entries()) {
    raster.stencil(stencilOf(glyph, size), pen, colour);
    pen.x += advanceOf(glyph, glyphs[index + 1]) * size;
  }
}

export function drawParagraph(raster: Raster, paragraph: Paragraph, centre: Point, colour: Colour): void {
  const { lines, size } = paragraph;
  for (const [index, line] of lines.entries()) {
    const y = centre.y + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT;
    drawText(raster, line, { x: centre.x, y }, { size, colour });
  }
}

/** Sets a text at the first of `sizes` that fits with its words whole, or else breaks words at the last. */
export function fitText(text: string, width: number, height: number, sizes: readonly number[]): Paragraph {
  const words = text.split(/(?<=[ \-/])/);
  const longest = Math.max(...words.map((word) => widthOf(word.trimEnd())));
  const setAt = (size: number): Paragraph => {
    const lines = wrap(words, width / size);
    return { lines, size, height: Math.ceil(lines.length * size * LINE_HEIGHT) };
  };
  for (const size of sizes) {
    const paragraph = longest * size <= width && setAt(size);
    if (paragraph && paragraph.height <= height) return paragraph;
  }
  const paragraph = setAt(Math.min(...sizes));
  return paragraph.height <= height ? paragraph : fitText(text, width, height, [paragraph.size - 1]);
}

/** At a font size of 1. */
export function widthOf(text: string): number {
  return glyphsOf(text).reduce((sum, glyph, index, all) => sum + advanceOf(glyph, all[index + 1]), 0);
}

function wrap(words: readonly string[], width: number): string[] {
  const fits = (line: string): boolean => widthOf(line.trimEnd()) <= width;
  const lines: string[] = [];
  for (const piece of words.flatMap((word) => (fits(word) ? word : glyphsOf(word)))) {
    const last = lines.at(-1);
    if (last !== undefined && fits(last + piece)) lines[lines.length - 1] = last + piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

function glyphsOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return text.split("");
  return Array.from(segmenter.segment(text.replace(COLOUR_EMOJI_MARKS, "")), ({ segment }) => segment);
}
