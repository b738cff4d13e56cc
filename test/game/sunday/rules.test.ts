import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  begin,
  feedbackOf,
  judge,
  observe,
  replay,
  solutionOf,
  standingOf,
} from "../../../src/game/engine.ts";
import { GIVE_UP } from "../../../src/game/game.ts";
import { example } from "../../../src/game/sunday/example.ts";
import { makePattern } from "../../../src/game/sunday/hint.ts";
import { rules } from "../../../src/game/sunday/rules.ts";
import { makeFormMove } from "../../../src/game/view.ts";
import { makeText } from "../../../src/game/view-text.ts";

const puzzle = {
  game: "sunday",
  mechanism: "anagram",
  rule: "Rearrange the letters to name a fruit.",
  examples: [{ question: "CHEAP", answer: "PEACH" }],
  questions: [
    { question: "SOLEMN", answers: ["LEMONS", "MELONS"], explanation: "The same six letters" },
    { question: "AMONG", answers: ["MANGO"] },
  ],
};
const asking = (question) => ({ ...puzzle, questions: [{ question: "Who?", ...question }] });
const played = (...moves) => replay(rules, puzzle, moves);
const refusal = (position, move) => judge(position, move).error;
const boardOf = ({ state }) => makeText(rules.view(state));

describe("answers", () => {
  test.each(["lemons", "melons"])("field case 5: %s is right", (guess) => {
    expect(played(guess).verdicts[0].guesses).toEqual([
      { text: guess.toUpperCase(), found: 0, allowance: "question 1" },
    ]);
  });

  test.each(["2: mango", "2. Mango", "2) mango", "Q2: mango", "question 2 - mango", "**2:** ||mango||"])(
    "%j answers question 2",
    (move) => expect(standingOf(played(move)).parts.map(({ solved }) => solved)).toEqual([false, true]),
  );

  test("a bare answer goes to the first open question", () => {
    expect(standingOf(played("lemons", "mango"))).toMatchObject({ finished: true, solved: true, score: 100 });
  });

  test.each([
    ["", "Type an answer"],
    ["?", "needs a letter"],
    ["3: kiwi", "no question 3"],
    ["2 mango", "colon"],
    ["hint", "Say which question"],
    ["skip 9", "no question 9"],
    ["x".repeat(81), "at most 80"],
  ])("field case 1: %j is refused", (move, cause) => expect(refusal(played(), move)).toContain(cause));

  test("a repeated answer is free however it is written", () => {
    expect(refusal(played("kiwi"), "1: The **KIWI**!")).toContain("already tried");
  });

  test("a bad line does not spoil the others", () => {
    const form = makeFormMove([
      { key: "1", value: "kiwi" },
      { key: "2", value: "mango" },
    ]);
    const position = played("kiwi", form);
    expect(position.state.questions.map(({ status, wrong }) => [status, wrong.length])).toEqual([
      ["open", 1],
      ["solved", 0],
    ]);
    expect(feedbackOf(position)).toMatch(/2 is right!\n.*already tried/);
  });

  test("one move takes one answer to a question", () => {
    expect(played("1: kiwi\n1: lemons").state.questions[0]).toMatchObject({
      status: "open",
      wrong: ["KIWI"],
    });
  });

  test("an answer may be the name of a move", () => {
    expect(standingOf(replay(rules, asking({ answers: ["GIVE UP"] }), ["1: give up"])).solved).toBe(true);
  });

  test.each([
    [{ answers: ["Cat, Dog"] }, "dog cat", true],
    [{ answers: ["Cat, Dog"] }, "cat", false],
    [{ answers: ["Hello, Dolly"], unordered: false }, "dolly hello", false],
    [{ answers: ["salt and pepper"] }, "pepper and salt", false],
    [{ answers: ["salt and pepper"], unordered: true }, "pepper, salt", true],
  ])("field case 4: %j answered with %j", (question, guess, solved) => {
    expect(standingOf(replay(rules, asking(question), [guess])).solved).toBe(solved);
  });

  test("a wrong pair turned round is a repeat", () => {
    const { state } = replay(rules, asking({ answers: ["Cat, Dog"] }), ["cow, pig", "pig and cow"]);
    expect(state.questions[0].wrong).toHaveLength(1);
  });
});

describe("a round", () => {
  test.each([
    [["kiwi", "fig", "date"], "Missed"],
    [["skip 1"], "Skipped"],
  ])("%j closes a question and keeps its answer back", (moves, word) => {
    const position = played(...moves);
    expect(boardOf(position)).toContain(word);
    expect(JSON.stringify(position.state)).not.toMatch(/LEMONS|anagram|six/);
    expect(refusal(position, "1: lemons")).toContain("closed");
  });

  test.each([
    [["kiwi", "lemons", "mango"], 90, "✅⭐", false],
    [["hint 1", "hint 1", "lemons", "mango"], 85, "💡⭐", true],
    [["kiwi", "fig", "date", "mango"], 50, "❌⭐", false],
    [["lemons", GIVE_UP], 50, "⭐⬜", false],
  ])("field case 35: %j scores %i", (moves, score, share, assisted) => {
    expect(standingOf(played(...moves))).toMatchObject({ finished: true, score, share, assisted });
  });

  test.each([
    ["MONGOLIA", ["M_______", "M______A", "M_N_O__A"]],
    ["Cat, dog", ["C__ ___", "C__ __G", "C_T __G"]],
    ["OX", ["O_", "O_", "O_"]],
  ])("the hints for %s are graded and never give it all", (answer, patterns) => {
    expect([1, 2, 3].map((hints) => makePattern(answer, hints))).toEqual(patterns);
  });

  test.each([
    ["THRONG", { start: 1, end: 0 }, ["TH____", "TH___G", "TH_O_G"]],
    ["MARSHMALLOW", { start: 0, end: 3 }, ["M_______LOW", "M______LLOW", "M_R_H__LLOW"]],
    ["BALD", { start: 3, end: 0 }, ["BAL_", "BAL_", "BAL_"]],
    ["OX", { start: 9, end: 9 }, ["O_", "O_", "O_"]],
  ])("the hints for %s add to the letters that are given", (answer, givenLetters, patterns) => {
    expect([1, 2, 3].map((hints) => makePattern(answer, hints, givenLetters))).toEqual(patterns);
  });

  test("a hint does not charge for a letter that the rule gives", () => {
    const told = rules.schema.parse({ ...asking({ answers: ["THRONG"] }), givenLetters: { start: 1 } });
    expect(rules.view(begin(rules, told).state).inputs[1].options[0].detail).toContain("next letter");
    expect(feedbackOf(replay(rules, told, ["hint 1"]))).toContain("TH____");
  });

  test("rock 'n' roll is ROCK AND ROLL", () => {
    const position = replay(rules, asking({ answers: ["ROCK AND ROLL"] }), ["rock 'n' roll"]);
    expect(standingOf(position).score).toBe(100);
  });

  test("the reveal leaves out mere variants", () => {
    const answers = ["BEE TEA", "BEE'S TEA", "PANTRY", "PANTRIES", "THE PANTRY"];
    expect(boardOf(replay(rules, asking({ answers }), [GIVE_UP]))).toMatch(/also PANTRY$/m);
  });

  test("hints run out, and leave the menu", () => {
    const position = played("hint 1", "hint 1", "hint 1");
    expect(refusal(position, "hint 1")).toContain("no more hints");
    expect(rules.view(position.state).inputs[1].options.map(({ move }) => move)).toEqual(["hint 2"]);
  });

  test("the form has a field for each open question", () => {
    expect(rules.view(played("lemons", "hint 2").state).inputs[0].fields).toMatchObject([
      { key: "2", prompt: "AMONG", placeholder: "M____" },
    ]);
  });

  test("the finished board explains each answer and takes no input", () => {
    const position = played("melons", GIVE_UP);
    expect(boardOf(position)).toContain("SOLEMN → LEMONS\n   Solved · The same six letters · also MELONS");
    expect(rules.view(position.state).inputs).toEqual([]);
    expect(standingOf(position).parts[0]).toEqual({ solved: true, firstTry: true, kind: "anagram" });
    expect(solutionOf(rules, puzzle).map(({ text }) => text)).toEqual(["SOLEMN → LEMONS", "AMONG → MANGO"]);
  });

  test("field case 8: puzzles with one face open alike", () => {
    const other = { ...asking({ answers: ["Cat, Dog"], explanation: "Pets" }), mechanism: "pairs" };
    expect(observe(begin(rules, other), [])).toEqual(observe(begin(rules, asking({ answers: ["AIR"] })), []));
  });

  test("the example is a legal puzzle played perfectly", () => {
    const moves = example.decisions.map(({ move }) => move);
    expect(standingOf(replay(rules, rules.schema.parse(example.puzzle), moves)).score).toBe(100);
  });

  test("no run of moves breaks the limits or leaks an answer", () => {
    const line = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.constantFrom("hint 1", "hint 2", "skip 1", "1: lemons", "2: fig", "2: kiwi", "date", "lime"),
    );
    const move = fc.array(line, { minLength: 1, maxLength: 2 }).map((lines) => lines.join("\n"));
    const property = fc.property(fc.array(move, { maxLength: 20 }), (moves) => {
      const position = moves.reduce((before, text) => judge(before, text).value ?? before, played());
      const { finished, score } = standingOf(position);
      expect(position.state.questions.every(({ wrong, hints }) => wrong.length <= 3 && hints <= 3)).toBe(
        true,
      );
      expect(score >= 0 && score <= 50).toBe(true);
      expect(JSON.stringify(position.state).includes("MANGO")).toBe(finished);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("the schema", () => {
  test.each([
    [asking({ answers: [""] }), "questions.0.answers.0", "cannot be empty"],
    [asking({ answers: ["?!"] }), "questions.0.answers.0", "needs a letter"],
    [asking({ answers: [] }), "questions.0.answers", "at least one answer"],
    [asking({ answers: ["cat"], unordered: true }), "questions.0.answers", "two halves"],
    [{ ...puzzle, questions: [] }, "questions", "at least one question"],
    [{ ...puzzle, rule: 7 }, "rule", "must be text"],
    [
      { ...puzzle, questions: Array(20).fill({ question: "Q".repeat(200), answers: ["A"] }) },
      "questions",
      "together",
    ],
  ])("field case 6: fault %# is refused with its field and cause", (bad, path, cause) => {
    const [issue] = rules.schema.safeParse(bad).error.issues;
    expect([issue.path.join("."), issue.message]).toEqual([path, expect.stringContaining(cause)]);
  });

  test("the largest puzzle fits the 4,000 characters of a Discord message at every stage", () => {
    const question = { question: "Q".repeat(30), answers: ["A".repeat(40), "B".repeat(80)] };
    const large = rules.schema.parse({
      ...puzzle,
      examples: [],
      rule: "R".repeat(1200),
      questions: Array(20).fill(question),
    });
    const each = (make) => large.questions.map((_, index) => make(index + 1));
    const tried = ["X", "Y"].flatMap((letter) => each((number) => `${number}: ${letter.repeat(80)}`));
    const hinted = [...tried, ...each((number) => `hint ${number}`)];
    const solved = [...hinted, ...each((number) => `${number}: ${"B".repeat(80)}`)];
    for (const moves of [hinted, solved.slice(0, -1), solved]) {
      expect(boardOf(replay(rules, large, moves)).length).toBeLessThan(4000);
    }
  });
});
