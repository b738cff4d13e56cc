import fc from "fast-check";
import { expect, test } from "vitest";
import { slotsOf } from "../../../src/game/crossword/grid.ts";
import { MAX_CLUE_TEXT, MAX_ENTRIES, puzzleSchema } from "../../../src/game/crossword/puzzle.ts";
import { rules } from "../../../src/game/crossword/rules.ts";
import { replay } from "../../../src/game/engine.ts";
import { makeItemText, makeText } from "../../../src/game/view-text.ts";
import { LARGEST_GRID, puzzleOf, TINY } from "./puzzles.ts";

test("tidies case, accents and spacing, and keeps any Unicode in a clue", () => {
  const puzzle = puzzleSchema.parse({
    game: "crossword",
    grid: ["café"],
    across: { 1: "  ☕\n量 " },
    themeWords: ["Café"],
  });
  expect(puzzle).toEqual({
    game: "crossword",
    grid: ["CAFE"],
    across: { 1: "☕ 量" },
    down: {},
    themeWords: ["CAFE"],
  });
});

test.each([
  ["a symbol", { grid: ["C★W", "ARE", "BED"] }, "grid.0", /"★" cannot fill a square/],
  ["a digit", { grid: ["COW", "AR3", "BED"] }, "grid.1", /"3" cannot fill/],
  ["two letters in one character", { grid: ["COW", "ARE", "BEß"] }, "grid.2", /"ß" cannot fill/],
  ["a rebus", { grid: ["COW", "AREA", "BED"] }, "grid.1", /Row 2 .* rebus/],
  ["no grid", { grid: undefined }, "grid", /needs a grid/],
  ["no entries", { grid: ["##", "##"] }, "grid", /this has 0/],
  ["a wide grid", { grid: ["A".repeat(12)] }, "grid.0", /at most 11 by 11/],
  ["a tall grid", { grid: Array(12).fill("A") }, "grid", /at most 11 by 11/],
  ["too many entries", puzzleOf(Array(11).fill("AB#AB#AB#AB")), "grid", /1 to 50 entries, and this has 52/],
  ["a letter in no entry", puzzleOf(["AB#", "##C"]), "grid.1", /row 2, column 3/],
  ["a missing clue", { down: { 1: "a", 3: "c" } }, "down.2", /2 down has no clue/],
  ["field case 6: an empty clue", { down: { ...TINY.down, 2: " " } }, "down.2", /2 down has no clue/],
  ["a surplus clue", { across: { ...TINY.across, 2: "b" } }, "across.2", /clue for 2 across, but no such/],
  ["a long clue", { down: { ...TINY.down, 2: "x".repeat(201) } }, "down.2", /at most 200/],
  ["too much clue text", puzzleOf(LARGEST_GRID, () => "x".repeat(40)), "", /2000 characters in all/],
  ["a stray theme word", { themeWords: ["PIG"] }, "themeWords", /"PIG" is not an answer/],
  ["a long title", { title: "x".repeat(81) }, "title", /at most 80/],
])("field case 11: refuses %s, naming the field", (_name, change, path, message) => {
  const { issues } = puzzleSchema.safeParse({ ...TINY, ...change }).error;
  expect(issues.map((issue) => [issue.path.join("."), issue.message])).toEqual([
    [path, expect.stringMatching(message)],
  ]);
});

test("the largest board, with its solution, stays within Discord's 4,000 characters", () => {
  expect(slotsOf(LARGEST_GRID)).toHaveLength(MAX_ENTRIES);
  const puzzle = puzzleSchema.parse(puzzleOf(LARGEST_GRID, () => "x".repeat(MAX_CLUE_TEXT / MAX_ENTRIES)));
  const { state } = replay(rules, puzzle, ["give up"]);
  const text = makeText(rules.view(state)) + rules.solution(state).map(makeItemText).join("\n");
  expect(text.length).toBeLessThan(3600);
});

test("never throws, and accepts its own output unchanged", () => {
  const grid = fc.array(fc.string({ unit: fc.constantFrom(..."ab#É"), minLength: 3, maxLength: 3 }), {
    maxLength: 4,
  });
  const change = fc.dictionary(fc.constantFrom("grid", "across", "themeWords", "title"), fc.jsonValue(), {
    maxKeys: 1,
  });
  fc.assert(
    fc.property(grid, change, (rows, changed) => {
      const parsed = puzzleSchema.safeParse({ ...puzzleOf(rows), ...changed });
      if (parsed.success) expect(puzzleSchema.parse(parsed.data)).toEqual(parsed.data);
      else expect(parsed.error.issues[0].message).toMatch(/\.$/);
    }),
  );
});
