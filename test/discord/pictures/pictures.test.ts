import { createCanvas, loadImage } from "@napi-rs/canvas";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { COLOURS } from "../../../src/discord/pictures/colours.ts";
import { drawBlock, drawTrend, warmUp } from "../../../src/discord/pictures/index.ts";
import { fitText, widthOf } from "../../../src/discord/pictures/text.ts";

/** Decodes with Skia, which shares no code with our encoder. */
async function decode(picture) {
  const image = await loadImage(picture.data);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(image, 0, 0);
  const bytes = Buffer.from(context.getImageData(0, 0, width, height).data);
  const pixels = Array.from({ length: width * height }, (_, index) => bytes.readUIntBE(index * 4, 3));
  return { width, height, pixels, at: (x, y) => pixels[y * width + x] };
}

const square = (fields) => drawBlock({ kind: "grid", rows: [[fields]] });
const tile = (text) => drawBlock({ kind: "tiles", groups: [], tiles: [text] });
const paletteSize = ({ data }) => data.readUInt32BE(data.indexOf("PLTE") - 4) / 3;

describe("tiles", () => {
  test("a found group is a bar of its level's colour above the tiles, and a missed one is an outline", async () => {
    const group = { name: "Knots", level: 1, tiles: ["REEF", "BOWLINE", "HITCH", "GRANNY"] };
    const groups = [group, { ...group, level: 3, missed: true }];
    const picture = drawBlock({ kind: "tiles", groups, tiles: ["A", "B", "C", "D"] });
    const { at } = await decode(picture);
    expect(picture.name).toBe("tiles.png");
    expect([at(600, 20), at(600, 111), at(600, 120), at(600, 220)]).toEqual([
      COLOURS.green,
      COLOURS.purple,
      COLOURS.backdrop,
      COLOURS.paper,
    ]);
  });

  test.each(["W".repeat(40), "WWWWWW ".repeat(6).slice(0, 40), "🐝".repeat(40), "1,000", "👨‍👩‍👧", "ÉCLAIR"])(
    "%s is drawn, and stays inside its tile",
    async (text) => {
      const { pixels, width } = await decode(tile(text));
      const blank = await decode(tile(" "));
      const inked = pixels.flatMap((pixel, index) => (pixel === blank.pixels[index] ? [] : index));
      expect(inked.length).toBeGreaterThan(100);
      const outside = (index) =>
        index % width < 12 || index % width > 156 || index / width < 12 || index / width > 100;
      expect(inked.filter(outside)).toEqual([]);
    },
  );

  test("emoji have their own glyphs", () => {
    expect(tile("🐝").data).not.toEqual(tile("🌵").data);
  });

  test("fitting keeps every character, inside the box", () => {
    const texts = fc.string({ unit: fc.constantFrom(..."WMIil1 ,-/É🐝"), minLength: 1, maxLength: 40 });
    const property = fc.property(texts, (text) => {
      const { lines, size, height } = fitText(text, 139, 82, [28, 22, 16]);
      expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      expect(height).toBeLessThanOrEqual(82);
      for (const line of lines) expect(widthOf(line) * size).toBeLessThanOrEqual(139.01);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("a word shrinks before it breaks", () => {
    expect(fitText("STRAWBERRY JAM", 139, 82, [28, 22, 16]).lines).toEqual(["STRAWBERRY", "JAM"]);
  });
});

describe("grids", () => {
  test("squares are paper, theme squares shaded, and blocks backdrop", async () => {
    const { at, width, height } = await decode(
      drawBlock({ kind: "grid", rows: [[{}, null, { shaded: true }]] }),
    );
    expect([1, 3, 5].map((sixth) => at(Math.round((width * sixth) / 6), height >> 1))).toEqual([
      COLOURS.paper,
      COLOURS.backdrop,
      COLOURS.shaded,
    ]);
  });

  test("field case 34: marks differ in shape, not only in colour", async () => {
    const shapes = new Set();
    for (const mark of [undefined, "right", "wrong", "revealed"]) {
      const { pixels } = await decode(square({ letter: "A", mark }));
      shapes.add(pixels.map((pixel) => Number(pixel === COLOURS.paper)).join(""));
    }
    expect(shapes.size).toBe(4);
  });

  test("a picture does not depend on what was drawn before it", () => {
    const first = square({ letter: "Q", number: 12 });
    warmUp();
    expect(square({ letter: "Q", number: 12 })).toEqual(first);
  });
});

describe("trends", () => {
  const chart = (...lines) => ({
    labels: lines[0].map((_, week) => `Week ${week}`),
    series: lines.map((values, index) => ({ name: `Team ${index}`, values })),
  });

  test("a week without a score is a gap in the line", async () => {
    const joined = await decode(drawTrend(chart([100, 100, 100])));
    const broken = await decode(drawTrend(chart([100, undefined, 100])));
    expect([joined.at(200, 34), broken.at(200, 34)]).toEqual([COLOURS.yellow, COLOURS.rule]);
  });

  test.each([[[]], [[50]], [[undefined, undefined]]])("draws the scores %j", async (values) => {
    expect((await decode(drawTrend(chart(values, values)))).pixels).toContain(COLOURS.blue);
  });

  test("the busiest pictures fit one palette", () => {
    const weeks = Array.from({ length: 52 }, (_, week) => week);
    const tangle = drawTrend(
      chart(...[7, 23, 41, 59].map((step) => weeks.map((week) => (week * step) % 101))),
    );
    const marks = ["right", "wrong", "revealed"];
    const row = (shaded) =>
      weeks.slice(0, 11).map((index) => ({ number: 88, letter: "W", shaded, mark: marks[index % 4] }));
    const groups = [0, 1, 2, 3].flatMap((level) =>
      [true, false].map((missed) => ({ name: "N", level, missed, tiles: ["A"] })),
    );
    const boards = [
      { kind: "grid", rows: [row(true), row(false)] },
      { kind: "tiles", groups, tiles: ["A"] },
    ];
    for (const picture of [tangle, ...boards.map(drawBlock)])
      expect(paletteSize(picture)).toBeLessThanOrEqual(256);
  });
});
