import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { example } from "../../../src/game/crossword/example.ts";
import { rules } from "../../../src/game/crossword/rules.ts";
import { countLetters } from "../../../src/game/crossword/standing.ts";
import {
  begin,
  feedbackOf,
  judge,
  observe,
  replay,
  solutionOf,
  standingOf,
} from "../../../src/game/engine.ts";
import { puzzleOf, TINY } from "./puzzles.ts";

const played = (...moves) => replay(rules, TINY, moves);
const RIGHT = "1A: COW\n4A: ARE\n5A: BED";
const WRONG = "1A: COW\n4A: ARE\n5A: BET";
const flags = (position, flag) =>
  standingOf(position)
    .parts.map((part) => Number(part[flag]))
    .join("");

describe("judging", () => {
  test("the example is solved with full points", () => {
    const moves = example.decisions.map(({ move }) => move);
    const position = replay(rules, rules.schema.parse(example.puzzle), moves);
    expect(standingOf(position)).toMatchObject({ finished: true, solved: true, score: 100, assisted: false });
    expect(flags(position, "firstTry")).toBe("111111");
  });

  test("each distinct wrong grid costs once", () => {
    const position = played(WRONG, "5A: BEE", "5A: BET");
    expect(feedbackOf(position)).toMatch(/tried this grid before/);
    expect(flags(position, "solved")).toBe("000000");
    expect(standingOf(judge(position, "5A: BED").value)).toMatchObject({ solved: true, score: 94 });
  });

  test("a first try is the first word written, or else the word first judged", () => {
    expect(flags(played(WRONG, "3D: WED"), "firstTry")).toBe("110110");
    expect(flags(played("1A: SOW", "1D: CAB", "4A: ARE", "5A: BED"), "firstTry")).toBe("011111");
  });

  test("giving up scores the entries that were right", () => {
    const position = played("1A: COW\n1D: CAB\n4A: AXE", "give up");
    expect(standingOf(position)).toMatchObject({ finished: true, solved: false, score: 33 });
    expect(standingOf(position).share).toBe("➡️ ✅❌❌\n⬇️ ✅❌❌");
    expect(countLetters(position.state)).toEqual({ right: 6, total: 9 });
  });

  test("guesses are whole words, and crossing letters find entries too", () => {
    const { verdicts } = played("1A: COW\n4A: AXE\n5A: B__", "5A: BED");
    expect(verdicts.map(({ guesses }) => guesses)).toEqual([
      [{ text: "COW", found: 0 }, { text: "AXE" }, { text: "CAB", found: 3 }],
      [
        { text: "BED", found: 2 },
        { text: "WED", found: 5 },
      ],
    ]);
  });

  test("says when a word changes another", () => {
    expect(feedbackOf(played("1A: COW", "1D: TAB"))).toBe("Pencilled in 1D. Crossing letters changed 1A.");
  });
});

describe("field case 35: help", () => {
  test("a check marks letters, and a wrong mark goes when its letter does", () => {
    expect(played("1A: COT", "check").state.marks.slice(0, 4)).toEqual(["right", "right", "wrong", null]);
    expect(played("1A: COT", "check", "1A: COW").state.marks[2]).toBeNull();
    expect(standingOf(played("1A: COT", "check", RIGHT))).toMatchObject({ score: 90, assisted: true });
  });

  test("revealed letters earn nothing, even those that were already right", () => {
    for (const position of [played("reveal 1A", RIGHT), played("1A: COW", "reveal 1A", RIGHT)]) {
      expect(standingOf(position)).toMatchObject({ solved: true, score: 67, assisted: true });
      expect(flags(position, "solved")).toBe("011111");
    }
    const handed = played("reveal 1A", "reveal 4A", "reveal 5A");
    expect(standingOf(handed)).toMatchObject({ finished: true, score: 0 });
    expect(flags(handed, "solved")).toBe("000000");
  });
});

describe("the view", () => {
  test("field case 34: the text holds the grid, the clues, the letters and what a check found", () => {
    const position = replay(rules, { ...TINY, themeWords: ["COW"], glossed: ["ORE"] }, ["1A: COT", "check"]);
    const { board } = observe(position, []);
    expect(board).toContain(" 1C   2O   3T?");
    expect(board).toContain("1A Clue for 1A (3) COt");
    expect(board).toContain("2D Clue for 2D (3) O__");
    expect(board).toContain("Theme: 1A. Dictionary definitions: 2D. Letters in lower case are wrong.");
    expect(rules.view(position.state).blocks[0].rows.map((row) => row[0].shaded)).toEqual([
      true,
      undefined,
      undefined,
    ]);
  });

  test("forms hold the open entries, prefilled only when complete", () => {
    const [across, down, check, reveal] = rules.view(played("reveal 1A", "4A: AXE").state).inputs;
    expect(across.fields.map(({ key, value }) => [key, value])).toEqual([
      ["4A", "AXE"],
      ["5A", undefined],
    ]);
    expect(down.fields.map(({ placeholder }) => placeholder)).toEqual(["CA_", "OX_", "WE_"]);
    expect(check.move).toBe("check");
    expect(reveal.options[0].move).toBe("reveal 4A");
  });

  test("a finished round shows every answer and takes no input", () => {
    const position = played("give up");
    expect(observe(position, []).board).toContain("❌ 5A Clue for 5A (3) BED");
    expect(rules.view(position.state).inputs).toEqual([]);
    expect(solutionOf(rules, TINY)[1]).toEqual({ label: "Down", text: "1 CAB, 2 ORE, 3 WED" });
    expect(rules.solution(played(WRONG).state)).toEqual([]);
  });
});

describe("any round", () => {
  const word = fc.string({ unit: fc.constantFrom(..."COWAREBD_"), minLength: 3, maxLength: 3 });
  const name = fc.constantFrom("1A", "4A", "5A", "1D", "2D", "3D");
  const writing = fc.tuple(name, word).map((line) => line.join(": "));
  const playAll = (puzzle, moves) =>
    moves.reduce((position, move) => judge(position, move).value ?? position, begin(rules, puzzle));

  test("field case 8: without help, two puzzles with one face look the same", () => {
    const twin = puzzleOf(["XYZ", "YZX", "ZXY"]);
    fc.assert(
      fc.property(fc.array(writing), (moves) => {
        const [one, other] = [TINY, twin].map((puzzle) => playAll(puzzle, moves));
        expect(observe(one, [])).toEqual(observe(other, []));
        expect(feedbackOf(one)).toBe(feedbackOf(other));
      }),
    );
  });

  test("keeps locked letters right, a score in range and a state of plain JSON", () => {
    const move = fc.oneof(
      writing,
      writing,
      name.map((entry) => `reveal ${entry}`),
      fc.constant("check"),
      fc.string(),
    );
    fc.assert(
      fc.property(fc.array(move, { size: "medium" }), (moves) => {
        const position = playAll(TINY, [...moves, "give up"]);
        const { letters, marks, solution } = position.state;
        marks.forEach((mark, cell) => {
          expect(mark === "right" || mark === "revealed").toBe(letters[cell] === solution[cell]);
        });
        const { score, share } = standingOf(position);
        expect(score >= 0 && score <= 100).toBe(true);
        expect(share).not.toMatch(/[A-Z]/);
        expect(JSON.parse(JSON.stringify(position.state))).toStrictEqual(position.state);
      }),
    );
  });
});
