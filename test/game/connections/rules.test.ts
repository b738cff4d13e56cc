import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { example } from "../../../src/game/connections/example.ts";
import { rules } from "../../../src/game/connections/rules.ts";
import {
  begin,
  feedbackOf,
  judge,
  observe,
  replay,
  solutionOf,
  standingOf,
} from "../../../src/game/engine.ts";
import { makePickMove } from "../../../src/game/view.ts";
import { makeText } from "../../../src/game/view-text.ts";
import { packLineOf, puzzleOf, TILES } from "./boards.ts";

const puzzle = { ...puzzleOf(TILES), traps: ["ASH is also a colour."] };
const [TREES, COLOURS, FISH, NUMBERS] = puzzle.groups.map(({ words }) => words.join(" "));
const MISSES = ["oak elm ash red", "oak elm red tan", "oak red cod one", "oak red cod two"];
const played = (...moves) => replay(rules, puzzle, moves);

describe("playing Connections", () => {
  it.each([
    [[FISH], "Right: Group 2."],
    [[MISSES[0]], "One away! 3 mistakes left."],
    [[MISSES[1]], "Not a group. 3 mistakes left."],
    [MISSES, "Not a group. That was your last mistake."],
  ])("answers %j", (moves, feedback) => {
    expect(feedbackOf(played(...moves))).toBe(feedback);
  });

  it.each([
    [[TREES, COLOURS, FISH, NUMBERS], 100, true, true],
    [[...MISSES.slice(1), TREES, COLOURS, FISH, NUMBERS], 70, true, true],
    [[TREES, COLOURS, FISH], 45, false, false],
    [[FISH, "give up"], 15, true, false],
    [MISSES, 0, true, false],
  ])("scores %j as %i", (moves, score, finished, solved) => {
    expect(standingOf(played(...moves))).toMatchObject({ score, finished, solved });
  });

  it("reports each guess in one spelling, with the group that it found", () => {
    expect(played("red ash elm oak", "shuffle", FISH).verdicts.flatMap(({ guesses }) => guesses)).toEqual([
      { text: "ASH, ELM, OAK, RED", allowance: "mistakes" },
      { text: "COD, EEL, RAY, SOLE", allowance: "mistakes", found: 2 },
    ]);
  });

  it("gives the share grid and the kinds of part only at the end", () => {
    const moves = [MISSES[0], FISH, TREES];
    expect(standingOf(played(...moves)).share).toBe("");
    const { share, parts } = standingOf(played(...moves, "give up"));
    expect(share).toBe("🟨🟨🟨🟩\n🟦🟦🟦🟦\n🟨🟨🟨🟨");
    expect(parts).toEqual([
      { solved: true, firstTry: false, kind: "easy" },
      { solved: false, firstTry: false, kind: "medium" },
      { solved: true, firstTry: true, kind: "hard" },
      { solved: false, firstTry: false, kind: "trickiest" },
    ]);
  });

  it("shuffles for free, in the same way each time", () => {
    const orders = [[], ["shuffle"], ["shuffle", "shuffle"]].map((moves) => played(...moves).state.tiles);
    expect(new Set(orders.map(String)).size).toBe(3);
    expect(orders[2].toSorted()).toEqual(TILES.toSorted());
    expect(played("shuffle").state.tiles).toEqual(orders[1]);
    expect(standingOf(played("shuffle", TREES, COLOURS, FISH, NUMBERS)).score).toBe(100);
  });

  it("solves its own example", () => {
    const moves = example.decisions.map(({ move }) => move);
    expect(standingOf(replay(rules, rules.schema.parse(example.puzzle), moves)).solved).toBe(true);
  });
});

describe("what a Connections player sees", () => {
  it("is the same opening for every puzzle with one face", () => {
    const property = fc.property(fc.shuffledSubarray(TILES, { minLength: 16 }), (tiles) => {
      expect(observe(begin(rules, puzzleOf(tiles)), [])).toEqual(observe(played(), []));
    });
    fc.assert(property, { seed: 1 });
  });

  it("field case 8: holds no open group's name and no trap until the end", () => {
    const picks = fc.array(fc.shuffledSubarray(TILES.slice(0, 6), { minLength: 4, maxLength: 4 }), {
      maxLength: 8,
    });
    const property = fc.property(picks, (guesses) => {
      let position = played();
      for (const guess of guesses) {
        const judged = judge(position, makePickMove(guess));
        if (judged.ok) position = judged.value;
        const seen = JSON.stringify([observe(position, []), rules.solution(position.state)]);
        expect(/Group [123]|also a colour/.test(seen)).toBe(standingOf(position).finished);
      }
    });
    fc.assert(property, { seed: 1 });
  });

  it("field case 34: tells the guesses, the mistakes left and the moves in words", () => {
    const { state } = played(MISSES[0], FISH);
    const view = rules.view(state);
    expect(makeText(view)).toMatch(
      /One away: OAK, ELM, ASH, RED\n.* Right: Group 2\n\n1 of 4 groups found · 3 mistakes left$/,
    );
    expect(view.inputs).toMatchObject([
      { kind: "pick", count: 4, options: state.tiles },
      { kind: "button", move: "shuffle" },
    ]);
  });

  it("reveals the missed groups and the traps, and takes no more input", () => {
    const view = rules.view(played(FISH, ...MISSES.slice(0, 2), "give up").state);
    expect(makeText(view)).toContain("Group 0 (easy, missed): OAK | ELM | ASH | FIR");
    expect(makeText(view)).toContain("ASH is also a colour.");
    expect(view.inputs).toEqual([]);
    expect(solutionOf(rules, puzzle)[3]).toEqual({
      mark: "🟪",
      label: "Group 3:",
      text: "ONE, TWO, SIX, TEN",
    });
  });

  it("stays under 3,000 characters for the largest legal puzzle", () => {
    const tiles = TILES.map((tile) => tile.padEnd(40, ","));
    const line = packLineOf(tiles);
    const largest = rules.schema.parse({
      ...line,
      groups: line.groups.map((group) => ({ ...group, name: group.name.padEnd(100, "x") })),
      traps: Array(4).fill("x".repeat(120)),
    });
    const moves = [1, 2, 3, 0, 4, 8, 12].map((start) => makePickMove(tiles.slice(start, start + 4)));
    expect(makeText(rules.view(replay(rules, largest, moves).state)).length).toBeLessThan(3000);
  });
});
