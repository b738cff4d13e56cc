import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { escapeText, escapeWithin } from "../../src/discord/markdown.ts";

const rudeText = fc
  .array(fc.constantFrom(..."\\*_~`|<>[]()#-+:.@1a \n😀", "@everyone", "https://a.b", "<@1>"), {
    maxLength: 30,
  })
  .map((parts) => parts.join(""));

describe("escapeText", () => {
  it("field case 25: leaves no markup live, and loses no character", () => {
    fc.assert(
      fc.property(rudeText, (text) => {
        const escaped = escapeText(text);
        expect(escaped.replace(/\\./gu, "x")).not.toMatch(
          /[\\*_~`|<>[\]#\n]|@everyone|:\/\/|^ ?([-+]|\d+\. )/,
        );
        expect(escaped.replace(/\\(.)/gu, "$1").replaceAll("\u200b", "")).toBe(text.replace(/\s+/g, " "));
      }),
      { numRuns: 500 },
    );
  });
});

describe("escapeWithin", () => {
  it("keeps to its length without cutting an escape or an emoji in half", () => {
    fc.assert(
      fc.property(rudeText, fc.integer({ min: 1, max: 30 }), (text, length) => {
        const escaped = escapeWithin(text, length);
        expect(escaped.length).toBeLessThanOrEqual(length);
        expect(escaped.isWellFormed()).toBe(true);
        expect(escaped.replace(/\\[^…]/gu, "")).not.toContain("\\");
      }),
      { numRuns: 500 },
    );
  });
});
