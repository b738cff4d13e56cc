import { expect, test } from "vitest";
import { rules } from "../../../src/game/crossword/rules.ts";
import { begin, feedbackOf, judge, replay } from "../../../src/game/engine.ts";
import { makeFormMove } from "../../../src/game/view.ts";
import { puzzleOf, TINY } from "./puzzles.ts";

const played = (...moves) => replay(rules, TINY, moves);

test.each([
  "1A: COW",
  "1 across cow",
  "1-Across = Cow!",
  "1a ||cow||",
  "- **1A**: **Ców**",
  "1A: _cow_",
  "A1 c-o-w",
  "1. Across (3): c o w",
  "1A: “the cow” (3)",
])("field case 2: %j writes COW", (move) => {
  expect(played(move).state.letters).toBe("COW______");
});

test.each([
  [["1A: COW\r\n3 down wed"], "COW__E__D"],
  [["1a cow; 4a are, 5 bed"], "COWAREBED"],
  [["4 add"], "___ADD___"],
  [["1A: 2", "4A: &"], "TWOAND___"],
  [["1A: COW\n1D: TAB"], "TOWA__B__"],
  [["1A: COW", "1A: C_W"], "C_W______"],
  [["1A: COW", "1D: _"], "_OW______"],
  [["1A: COW", makeFormMove([{ key: "1A", value: "" }])], "_________"],
  [["1A: COT", "check", "1A:"], "CO_______"],
])("%j leaves %s", (moves, letters) => {
  expect(played(...moves).state.letters).toBe(letters);
});

test("a bare number needs its direction only where two entries start", () => {
  expect(judge(begin(rules, TINY), "1 cow").error).toBe("Say whether you mean 1A or 1D.");
  expect(replay(rules, puzzleOf(["DOWN"]), ["1: down"]).state.letters).toBe("DOWN");
});

test.each([
  [[], "", /as in "1A: CAT"/],
  [[], "cow", /"COW" names no entry/],
  [[], "1A: ?", /takes 3 letters from A to Z/],
  [[], "1A", /takes 3 letters/],
  [[], "1A: Ωmg", /from A to Z/],
  [[], "1A: cows", /1A has 3 letters, and COWS has 4/],
  [[], "1A: not cow", /has 3 letters/],
  [[], "2A: cow", /There is no 2A/],
  [[], "check", /no new letters/],
  [[], "reveal", /Say which word/],
  [[], "reveal 1A\n4A: ARE", /one word at a time/],
  [["1A: COW"], "1A: cow", /leaves the grid as it is/],
  [["1A: COW", "check"], "Check!", /no new letters/],
  [["1A: COW", "check"], "1D: TAB", /TAB does not fit the locked letters C__/],
  [["reveal 1A"], "Reveal: 1 across", /already right/],
])("field case 1: after %j, %j is refused for free", (moves, move, reason) => {
  expect(judge(played(...moves), move).error).toMatch(reason);
});

test("a bad line is named, and does not spoil the others", () => {
  const position = played("1A: COW\n4A: AREA\n5A: BED");
  expect(position.state.letters).toBe("COW___BED");
  expect(feedbackOf(position)).toBe("Pencilled in 1A, 5A.\n4A has 3 letters, and AREA has 4.");
});

test("the reply to a flood of bad lines stays short", () => {
  const flood = Array.from({ length: 50 }, (_, line) => `x${line}${"y".repeat(70)}`).join("\n");
  const { error } = judge(played(), flood);
  expect(error).toContain("45 more lines");
  expect(error.length).toBeLessThan(500);
});
