import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { example } from "../../../../src/game/crossword/example.ts";
import { rules } from "../../../../src/game/crossword/rules.ts";
import { solver } from "../../../../src/game/crossword/solver/index.ts";
import { playOut } from "../../../../src/game/engine.ts";
import { LEVELS } from "../../../../src/game/player.ts";
import { sharedData } from "../../../support/shared-data.ts";
import { LARGEST_GRID, puzzleOf } from "../puzzles.ts";

const playAs = (level, puzzle) => playOut(rules, rules.schema.parse(puzzle), solver.makePlayer(level));
const minis = sharedData("minis.jsonl");

describe("the crossword solver", { timeout: 120_000 }, () => {
  test("solves the example in a few explained moves, the same way each time", async () => {
    const transcript = await playAs("hard", example.puzzle);
    expect(transcript.standing).toMatchObject({ solved: true, score: 100, assisted: false });
    expect(transcript.turns.length).toBeGreaterThan(1);
    for (const { move, reasoning } of transcript.turns) expect(reasoning).toContain(move.slice(4, 7));
    expect(await playAs("hard", example.puzzle)).toEqual(transcript);
  });

  test("tries four grids, returns to its best for free, and gives up", async () => {
    const clues = { YAK: "Shaggy ox of Tibet", KQZ: "❓" };
    const { turns, standing } = await playAs(
      "hard",
      puzzleOf(["YAK", "##Q", "##Z"], (answer) => clues[answer]),
    );
    expect(turns.filter(({ feedback }) => feedback.includes("something is wrong"))).toHaveLength(4);
    expect(turns.at(-2).feedback).toContain("costs nothing");
    expect(turns.at(-1).move).toBe("give up");
    expect(standing).toMatchObject({ solved: false, score: 38 });
  });

  test.each([
    ["emoji clues", puzzleOf(["XQ", "ZJ"], () => "🔥")],
    ["one long answer", puzzleOf(["ABCDEFGHIJK"], () => "___")],
    ["the largest grid", puzzleOf(LARGEST_GRID)],
  ])("every level ends a round with %s by legal moves and no help", async (_name, puzzle) => {
    for (const level of LEVELS) {
      const { turns, standing, forfeited } = await playAs(level, puzzle);
      expect(turns.filter(({ accepted }) => !accepted)).toEqual([]);
      expect([standing.finished, standing.assisted, forfeited]).toEqual([true, false, false]);
    }
  });

  test.skipIf(!minis)(
    "field case 36: the levels are apart on outside minis, and hard solves most",
    async () => {
      const puzzles = readFileSync(minis, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      const rates = {};
      for (const level of LEVELS) {
        const rounds = await Promise.all(puzzles.map((puzzle) => playAs(level, puzzle)));
        rates[level] = rounds.filter(({ standing }) => standing.solved).length / rounds.length;
      }
      expect(rates.easy).toBeGreaterThan(0);
      expect(rates.medium).toBeGreaterThan(rates.easy);
      expect(rates.hard).toBeGreaterThan(Math.max(rates.medium, 0.8));
    },
  );
});
