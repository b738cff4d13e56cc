import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseBank, readClues, readContent } from "../../../../src/game/crossword/author/bank.ts";
import { readPatterns } from "../../../../src/game/crossword/author/patterns.ts";
import { parseTags } from "../../../../src/game/crossword/author/topic-tags.ts";
import { slotsOf } from "../../../../src/game/crossword/grid.ts";
import { isOffensive } from "../../../../src/lexicon/offensive.ts";

const bank = parseBank(`${readClues()}\n${readContent("theme-clues.txt")}`);
const clues = [...bank].flatMap(([word, entry]) => entry.clues.map(({ text }) => [word, text]));
const tags = parseTags(readContent("topics.txt"));

describe("the clue bank", () => {
  it("has at least 4,000 words and 6,500 clues for the daily", () => {
    const daily = [...parseBank(readClues()).values()];
    expect(daily.length).toBeGreaterThanOrEqual(4000);
    expect(daily.flatMap((entry) => entry.clues).length).toBeGreaterThanOrEqual(6500);
  });

  it("has only short clues that do not contain their answer", () => {
    expect(clues.filter(([word, text]) => text.length > 75 || text.toUpperCase().includes(word))).toEqual([]);
  });

  it("has nothing offensive", () => {
    const texts = clues.map(([word, text]) => `${word} ${text.replace("Tit for", "")}`);
    expect(texts.filter(isOffensive)).toEqual([]);
  });

  it("reads back whatever lines are written, merging those of one word", () => {
    const line = fc.tuple(fc.constantFrom("CAT", "DOG", "EMU"), fc.stringMatching(/^[ -~]{1,20}$/));
    fc.assert(
      fc.property(fc.array(line), (lines) => {
        const parsed = [...parseBank(lines.map((fields) => fields.join("\t")).join("\n"))];
        const pairs = parsed.flatMap(([word, entry]) => entry.clues.map(({ text }) => [word, text]));
        expect(pairs.sort()).toEqual(lines.toSorted());
      }),
      { seed: 1 },
    );
  });

  it.each(["CAT", "cat\tPet", "CAT\t", "AT\tNear"])("refuses the line %j", (line) => {
    expect(() => parseBank(line)).toThrow(line);
  });
});

describe("the topic tags", () => {
  it("each have 30 to 60 words, all with a clue and short enough for a grid", () => {
    expect(tags.filter(({ words }) => words.length < 30 || words.length > 60)).toEqual([]);
    expect(tags.flatMap(({ words }) => words).filter((word) => !bank.has(word) || word.length > 10)).toEqual(
      [],
    );
  });

  it("share no name", () => {
    const names = tags.flatMap((tag) => [...new Set(tag.names)]);
    expect(names.filter((name, position) => names.indexOf(name) !== position)).toEqual([]);
  });
});

it("every pattern is square, crosses every letter and has no entry under three letters", () => {
  for (const pattern of readPatterns()) {
    const slots = slotsOf(pattern);
    expect(pattern.map(({ length }) => length)).toEqual(pattern.map(() => pattern.length));
    expect(Math.min(...slots.map(({ cells }) => cells.length))).toBeGreaterThanOrEqual(3);
    expect(slots.flatMap(({ cells }) => cells).length).toBe(2 * pattern.join("").replaceAll("#", "").length);
  }
});
