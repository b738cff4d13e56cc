import { describe, expect, it } from "vitest";
import { makeSeries } from "../../../../src/game/author.ts";
import { makeAuthor } from "../../../../src/game/crossword/author/author.ts";
import { parseBank, readClues, readContent } from "../../../../src/game/crossword/author/bank.ts";
import { author } from "../../../../src/game/crossword/author/index.ts";
import { hasKin, isPlural } from "../../../../src/game/crossword/author/kinship.ts";
import { parseTags } from "../../../../src/game/crossword/author/topic-tags.ts";
import { slotsOf, wordAt } from "../../../../src/game/crossword/grid.ts";
import { puzzleSchema } from "../../../../src/game/crossword/puzzle.ts";
import { unwrap } from "../../../../src/game/result.ts";

const SLOW = { timeout: 300_000 };
const NO_HISTORY = { today: 0, lastUsed: new Map() };

const make = (wishes) => author.make({ seed: "seed", history: NO_HISTORY, ...wishes });
const answersOf = ({ grid }) => slotsOf(grid).map((slot) => wordAt(grid.join(""), slot));
const cluesOf = ({ across, down }) => [...Object.values(across), ...Object.values(down)];

function everyKeyUsed(dayOf) {
  const entries = [...parseBank(`${readClues()}\n${readContent("theme-clues.txt")}`).values()];
  return new Map(entries.flatMap((entry) => [entry, ...entry.clues]).map(({ key }) => [key, dayOf(key)]));
}

function series(days, wishes) {
  const made = makeSeries(author, { seed: "seed", ...wishes });
  return Array.from({ length: days }, () => puzzleSchema.parse(unwrap(made.next().value).puzzle));
}

function shortestGap(days) {
  const lastSeen = new Map();
  let shortest = Number.POSITIVE_INFINITY;
  for (const [day, items] of days.entries()) {
    for (const item of items) {
      if (lastSeen.has(item)) shortest = Math.min(shortest, day - lastSeen.get(item));
      lastSeen.set(item, day);
    }
  }
  return shortest;
}

function expectMini(puzzle, side) {
  const answers = answersOf(puzzle);
  expect(puzzle.grid.map(({ length }) => length)).toEqual(Array(side).fill(side));
  expect(answers.join("").length).toBe(2 * puzzle.grid.join("").replaceAll("#", "").length);
  expect(hasKin(answers)).toBe(false);
  expect(answers.filter(isPlural).length).toBeLessThanOrEqual(answers.length / 5);
}

function isConnected({ grid }) {
  const slots = slotsOf(grid);
  const reached = new Set([slots[0]]);
  for (const { cells } of reached) {
    for (const other of slots) if (other.cells.some((cell) => cells.includes(cell))) reached.add(other);
  }
  return reached.size === slots.length;
}

describe("the daily", SLOW, () => {
  it("field cases 9 and 12: over 1,095 days no answer returns within 30 and no clue within 120", () => {
    const puzzles = series(1095, {});
    for (const puzzle of puzzles) expectMini(puzzle, 5);
    expect(shortestGap(puzzles.map(answersOf))).toBeGreaterThan(30);
    expect(shortestGap(puzzles.map(cluesOf))).toBeGreaterThan(120);
    expect(new Set(puzzles.map(({ grid }) => grid.join().replace(/\w/g, "."))).size).toBeGreaterThan(40);
    const leaky = puzzles.filter((puzzle) =>
      cluesOf(puzzle)
        .join(" ")
        .toUpperCase()
        .split(/\W+/)
        .some((word) => answersOf(puzzle).includes(word)),
    );
    expect(leaky).toEqual([]);
  });

  it("makes 7×7 grids", () => {
    const puzzles = series(20, { size: "7" });
    for (const puzzle of puzzles) expectMini(puzzle, 7);
    expect(shortestGap(puzzles.map(answersOf))).toBeGreaterThan(30);
  });

  it.each([{}, { size: "themed" }, { topic: "golf" }])("depends only on the commission %j", (wishes) => {
    const first = make(wishes);
    expect(make({ ...wishes, seed: "other" })).not.toEqual(first);
    expect(make(wishes)).toEqual(first);
  });

  it("takes what has rested longest when nothing has rested enough", () => {
    const recent = unwrap(make({})).keys;
    const lastUsed = everyKeyUsed((key) => (recent.includes(key) ? 99 : 80));
    const { keys } = unwrap(make({ history: { today: 100, lastUsed } }));
    expect(keys.filter((key) => recent.includes(key))).toEqual([]);
  });

  it("is still made when everything was used today", () => {
    expectMini(unwrap(make({ history: { today: 0, lastUsed: everyKeyUsed(() => 0) } })).puzzle, 5);
  });

  it("keeps a topic's clues out of a grid with no topic", () => {
    const everyday = new Set(readClues().split(/[\t\n]/));
    const clues = series(100).flatMap(cluesOf);
    expect(clues.filter((clue) => !everyday.has(clue))).toEqual([]);
  });

  it("says so when the bank cannot fill a grid", () => {
    const poor = makeAuthor(parseBank("CAT\tPet"), new Map(), []);
    expect(poor.make({ seed: "seed", history: NO_HISTORY }).error).toMatch(/too few words/);
  });
});

describe("topics", SLOW, () => {
  const tags = parseTags(readContent("topics.txt"));

  it("every eighth tag seats at least two of its words in a 5×5", () => {
    for (const { title, words } of tags.filter((_, position) => position % 8 === 0)) {
      const [puzzle] = series(1, { topic: title });
      expectMini(puzzle, 5);
      expect(puzzle.title).toBe(title);
      expect(puzzle.themeWords.length).toBeGreaterThanOrEqual(2);
      expect(words).toEqual(expect.arrayContaining(puzzle.themeWords));
    }
  });

  it("the loose grid is connected, fits 10×10, is all on one topic and averages 14 words", () => {
    const puzzles = series(40, { size: "themed" });
    for (const puzzle of puzzles) {
      expect(isConnected(puzzle)).toBe(true);
      expect(Math.max(puzzle.grid.length, puzzle.grid[0].length)).toBeLessThanOrEqual(10);
      expect(puzzle.themeWords).toEqual(answersOf(puzzle));
      expect(hasKin(puzzle.themeWords)).toBe(false);
      expect(tags.find(({ title }) => title === puzzle.title).words).toEqual(
        expect.arrayContaining(puzzle.themeWords),
      );
    }
    expect(new Set(puzzles.map(({ title }) => title)).size).toBe(40);
    expect(puzzles.flatMap(answersOf).length / 40).toBeGreaterThanOrEqual(14);
  });

  it("a misspelt topic is taken for its tag, and titled so", () => {
    expect(unwrap(make({ topic: "dinosuars" })).puzzle.title).toBe("Dinosaurs");
  });

  it("lists the theme words that a definition clues", () => {
    const words = ["ANCHOR", "CANOE", "HARBOR", "OAR", "RAFT", "RUDDER", "SAILOR", "STERN", "TILLER"];
    const boats = makeAuthor(new Map(), parseBank("OAR\tRowing need"), [
      { title: "Boats", names: ["boat"], words, clues: [] },
    ]);
    const { puzzle } = unwrap(boats.make({ seed: "seed", history: NO_HISTORY, size: "themed" }));
    expect(puzzle.glossed).toEqual(answersOf(puzzle).filter((word) => word !== "OAR"));
  });

  it("a theme word is clued in its on-topic sense", () => {
    const cluesFor = (topic) =>
      series(8, { topic, size: "themed" }).flatMap(
        (puzzle) => cluesOf(puzzle)[answersOf(puzzle).indexOf("BAT")] ?? [],
      );
    expect(cluesFor("baseball")[0]).toMatch(/baseball/i);
    expect(cluesFor("caves")[0]).not.toMatch(/baseball/i);
  });

  it.each([
    [{ topic: "dinnosuars" }, /don't know enough words about "dinnosuars".* Try Dinosaurs, /],
    [{ topic: "🎉" }, /don't know enough words/],
    [{ topic: "cheesy pickup lines" }, /don't know enough words/],
    [{ topic: "the" }, /don't know enough words/],
    [{ topic: "porn" }, /family puzzle/],
    [{ topic: "a".repeat(61) }, /at most 60 characters/],
    [{ size: "9" }, /5, 7 or themed/],
  ])("refuses %j", (wishes, error) => {
    expect(make(wishes).error).toMatch(error);
  });
});
