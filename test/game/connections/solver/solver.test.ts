import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rules } from "../../../../src/game/connections/rules.ts";
import { solver } from "../../../../src/game/connections/solver/index.ts";
import { KNOWLEDGE } from "../../../../src/game/connections/solver/knowledge.ts";
import { UNITS } from "../../../../src/game/connections/solver/network.ts";
import { study } from "../../../../src/game/connections/solver/study.ts";
import { makeWeights, parseWeights, WEIGHTS_FILE } from "../../../../src/game/connections/solver/weights.ts";
import { begin, judge, observe, playOut } from "../../../../src/game/engine.ts";
import { LEVELS } from "../../../../src/game/player.ts";
import { packLineOf, puzzleOf, TILES } from "../boards.ts";

const play = (tiles, level) => playOut(rules, puzzleOf(tiles), solver.makePlayer(level));
const TRICKY =
  "SAND MAIL SHOE JUKE PLUMBER PEARL LIMERICK FIGURE BOLT DASH DART ZOOM RIVET SCREW NAIL STAPLE".split(" ");

test("the committed weights fit today's features", () => {
  const text = readFileSync(WEIGHTS_FILE, "utf8");
  const { pairs, groups } = study(TILES, KNOWLEDGE.hard).features;
  for (const network of parseWeights(text)) {
    expect(network.pairInput).toHaveLength(pairs[0].length * UNITS);
    expect(network.groupInput).toHaveLength(groups.width * UNITS);
  }
  expect(makeWeights(parseWeights(text))).toBe(text);
});

test("hard solves a board with a blank, hidden words and a red herring, and says why", async () => {
  const { standing, turns } = await play(TRICKY, "hard");
  expect(standing.solved).toBe(true);
  expect(turns.map(({ reasoning }) => reasoning).join()).toContain("each goes before BOX");
});

test("field case 36: easy knows less, so it never sees the blank", async () => {
  const { turns } = await play(TRICKY, "easy");
  expect(turns.map(({ reasoning }) => reasoning).join()).not.toContain("goes before");
});

test("neither the solution nor a shuffle changes its first guess", async () => {
  const position = begin(rules, puzzleOf(TRICKY));
  const others = [judge(position, "shuffle").value, begin(rules, puzzleOf(TRICKY.toSorted()))];
  const open = (each) => solver.makePlayer("hard")(observe(each, []));
  for (const other of others) expect(await open(other)).toEqual(await open(position));
});

test("on any legal board, every level ends the round with valid moves", async () => {
  const tile = fc.oneof(
    fc.constantFrom(...TILES, "A, B", "__PROTO__", "1,000"),
    fc.string({ unit: "grapheme", minLength: 1, maxLength: 6 }),
    fc.lorem({ maxCount: 3 }),
  );
  const board = fc
    .uniqueArray(tile, { minLength: 16, maxLength: 16 })
    .filter((tiles) => rules.schema.safeParse(packLineOf(tiles)).success);
  await fc.assert(
    fc.asyncProperty(board, fc.constantFrom(...LEVELS), async (tiles, level) => {
      const { turns, forfeited } = await play(tiles, level);
      expect(forfeited).toBe(false);
      expect(turns.filter(({ accepted }) => !accepted)).toEqual([]);
    }),
    { numRuns: 20 },
  );
});
