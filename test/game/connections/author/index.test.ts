import { beforeAll, describe, expect, it } from "vitest";
import { makeSeries } from "../../../../src/game/author.ts";
import { allCategories } from "../../../../src/game/connections/author/bank.ts";
import { isIndirect, playsWithWords } from "../../../../src/game/connections/author/category.ts";
import { countPartitions } from "../../../../src/game/connections/author/cover.ts";
import { author } from "../../../../src/game/connections/author/index.ts";
import { rules } from "../../../../src/game/connections/rules.ts";
import { solutionOf } from "../../../../src/game/engine.ts";
import { makeItemText } from "../../../../src/game/view-text.ts";
import { lemmasOf } from "../../../../src/lexicon/words.ts";

const DAYS = 1095;
const byName = new Map(allCategories().map((category) => [category.name, category]));
const categoryOf = ({ name }) => byName.get(name) ?? byName.get(name.replace(/ \(.*\)$/, ""));
const wordsOf = (groups) => groups.flatMap(({ words }) => words.map((word) => word.toLowerCase()));

describe("three years of Connections", () => {
  let puzzles = [];
  beforeAll(() => {
    const series = makeSeries(author, { seed: "three years" });
    puzzles = Array.from({ length: DAYS }, () => series.next().value.value.puzzle);
  }, 180_000);

  function shortestGap(keyOf) {
    const lastSeen = new Map();
    const gaps = puzzles.flatMap(({ groups }, day) =>
      groups.map(keyOf).map((key) => {
        const gap = day - (lastSeen.get(key) ?? Number.NEGATIVE_INFINITY);
        lastSeen.set(key, day);
        return gap;
      }),
    );
    return Math.min(...gaps);
  }

  it("field case 12: has a legal board with one group of each level every day", () => {
    for (const puzzle of puzzles) {
      expect(rules.schema.parse(puzzle)).toEqual(puzzle);
      expect(solutionOf(rules, puzzle).map(makeItemText).join("\n").length).toBeLessThan(700);
    }
  });

  it("field case 9: rests a category for 120 days and four words for 730", () => {
    expect(shortestGap(categoryOf)).toBeGreaterThanOrEqual(120);
    expect(shortestGap(({ words }) => words.toSorted().join())).toBeGreaterThanOrEqual(730);
  });

  it("keeps two categories from meeting again within a year", () => {
    const pairs = puzzles.slice(0, 365).flatMap(({ groups }) => {
      const names = groups.map((group) => categoryOf(group).name).sort();
      return names.flatMap((name, index) => names.slice(0, index).map((other) => `${other}|${name}`));
    });
    expect(new Set(pairs).size).toBe(6 * 365);
  });

  it("names two or more red herrings on each board and three on most, all of them true", () => {
    const counts = puzzles.map(({ traps }) =>
      traps.reduce(
        (sum, trap) => sum + (trap.includes("false group") ? 1 : trap.split(" also ")[0].split(", ").length),
        0,
      ),
    );
    expect(Math.min(...counts)).toBe(2);
    expect(counts.filter((count) => count >= 3).length / DAYS).toBeGreaterThan(0.5);
    for (const { groups, traps } of puzzles) {
      for (const trap of traps) {
        const [, tiles, name] = /^(.+) (?:also fits?|made a false group:) “(.+)”\.$/.exec(trap);
        const words = tiles.toLowerCase().split(", ");
        expect(byName.get(name).members).toEqual(expect.arrayContaining(words));
        expect(wordsOf(groups.filter((group) => group.name !== name))).toEqual(expect.arrayContaining(words));
      }
    }
  });

  it("has one solution to each board, over the whole bank", () => {
    for (const { groups } of puzzles) {
      const words = new Set(wordsOf(groups));
      const sets = allCategories().map(({ members }) => members.filter((word) => words.has(word)));
      expect(
        countPartitions(
          [...words],
          sets.filter((set) => set.length >= 4),
        ),
      ).toBe(1);
    }
  });

  it("deals no two forms of one word, and no word of a category's name", () => {
    for (const { groups } of puzzles) {
      const named = groups.flatMap((group) => categoryOf(group).name.toLowerCase().split(" "));
      const forms = [...new Set(named), ...wordsOf(groups).flatMap((word) => [word, ...lemmasOf(word)])];
      expect(forms).toEqual([...new Set(forms)]);
    }
  });

  it("deals no tile that shows a blank's missing word", () => {
    for (const { groups } of puzzles) {
      for (const { name } of groups.filter((group) => group.name.includes("___"))) {
        const missing = name.replace("___", "").trim().toLowerCase();
        expect(wordsOf(groups).filter((word) => word.startsWith(missing) || word.endsWith(missing))).toEqual(
          [],
        );
      }
    }
  });

  it("has two indirect groups on most boards, and never deals a decoy", () => {
    const boards = puzzles.map(({ groups }) => groups.map(categoryOf));
    expect(boards.filter((board) => board.filter(isIndirect).length === 2).length / DAYS).toBeGreaterThan(
      0.8,
    );
    expect(boards.flat().filter(({ kind }) => kind === "decoys")).toEqual([]);
  });

  it("ends on a blank or wordplay about 60% of the time, and uses most of the bank", () => {
    const tricks = puzzles.filter(({ groups }) => playsWithWords(categoryOf(groups[3])));
    expect(tricks.length / DAYS).toBeCloseTo(0.6, 1);
    expect(
      new Set(puzzles.flatMap(({ groups }) => groups.map(categoryOf))).size / byName.size,
    ).toBeGreaterThan(0.75);
  });
});

describe("the Connections author", () => {
  const make = (seed, lastUsed = new Map()) => author.make({ seed, history: { today: 100, lastUsed } }).value;

  it("makes the same board for the same commission", () => {
    expect(make("a")).toEqual(make("a"));
    expect(make("a")).not.toEqual(make("b"));
  });

  it("takes the longest rested when no category has rested enough", () => {
    const lastUsed = new Map(allCategories().map(({ name }, index) => [`category:${name}`, index % 100]));
    for (const seed of "abcdefgh") {
      const days = make(seed, lastUsed).keys.flatMap((key) => lastUsed.get(key) ?? []);
      expect(days).toHaveLength(4);
      expect(Math.max(...days)).toBeLessThan(40);
    }
  });

  it("still makes a board when everything was used today", () => {
    expect(make("a", { get: () => 100 }).puzzle.groups).toHaveLength(4);
  });
});
