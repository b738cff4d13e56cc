import { describe, expect, it } from "vitest";
import { rules } from "../../../src/game/connections/rules.ts";
import { packLineOf, puzzleOf, TILES } from "./boards.ts";

const withTiles = (...tiles) => packLineOf([...tiles, ...TILES.slice(tiles.length)]);

function withLevels(levels) {
  const line = packLineOf(TILES);
  return { ...line, groups: line.groups.map((group, index) => ({ ...group, level: levels[index] })) };
}

describe("the Connections schema", () => {
  it("tidies tiles, and accepts its own output unchanged", () => {
    const puzzle = puzzleOf(["  ice \n cream ", "it’s", ...TILES.slice(2)]);
    expect(puzzle.groups[0].words).toEqual(["ICE CREAM", "IT'S", "ASH", "FIR"]);
    expect(rules.schema.parse(puzzle)).toEqual(puzzle);
  });

  it.each([
    ["Orange", "ORANGE "],
    ["caf\u00e9", "CAFE\u0301"],
    ["\u2764", "\u2764\ufe0f"],
    ["HOT DOG", "hot  d\u200bog"],
  ])("field case 10: refuses %j beside %j as a duplicate tile", (one, other) => {
    const [issue] = rules.schema.safeParse(withTiles(one, other)).error.issues;
    expect(issue.message).toMatch(/duplicate tile/);
    expect(issue.path).toEqual(["groups", 0, "words", 1]);
  });

  it("keeps tiles that differ only in punctuation, accents or emoji, and counts an emoji as one character", () => {
    expect(
      rules.schema.safeParse(withTiles("WELL", "WE'LL", "ROSE", "ROSÉ", "🐱", "🐶".repeat(40))).success,
    ).toBe(true);
  });

  it.each([
    [[3, 2, 1, 0], "3210"],
    [[-1, -1, -1, -1], "0123"],
    [[undefined, null, 0, undefined], "0123"],
    [[1, 1, 0, 0], "2301"],
  ])("gives each group its own level from %j", (levels, order) => {
    const { groups } = rules.schema.parse(withLevels(levels));
    expect(groups.map(({ name }) => name.at(-1)).join("")).toBe(order);
    expect(groups.map(({ level }) => level)).toEqual([0, 1, 2, 3]);
  });

  it.each([
    [withTiles(" "), "A tile cannot be empty."],
    [withTiles("\u200b"), "A tile cannot be empty."],
    [withTiles("X".repeat(41)), "A tile has at most 40 characters."],
    [withTiles(7), "A tile must be text."],
    [packLineOf(TILES.slice(1)), "A group has exactly 4 words."],
    [{ game: "connections", groups: packLineOf(TILES).groups.slice(1) }, "A board has exactly 4 groups."],
    [{ game: "connections", groups: [1, 2, 3, 4] }, "A group has a name and a list of words."],
    [{ game: "connections" }, "A board needs a list of groups."],
    [withLevels([1, 2, 3, 4]), "A level is 0 (easy), 1, 2 or 3 (trickiest), or is left out."],
    [{ ...packLineOf(TILES), title: "x".repeat(81) }, "A title has at most 80 characters."],
    [{ ...packLineOf(TILES), traps: [..."abcde"] }, "A board names at most 4 traps."],
  ])("refuses bad pack line %# with the cause", (line, message) => {
    expect(rules.schema.safeParse(line).error.issues[0].message).toBe(message);
  });
});
