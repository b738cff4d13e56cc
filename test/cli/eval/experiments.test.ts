import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { gameNamed } from "../../../src/game/registry.ts";
import { turnOf } from "../../support/model-server.ts";
import { rightMoves } from "../../support/playing.ts";
import { temporaryFolder } from "../../support/temporary.ts";
import { wordspar } from "../../support/wordspar-process.ts";
import {
  fieldsOf,
  fileOf,
  lastMessage,
  rowsOf,
  runEval,
  sundayGame,
  useModel,
  WORD_SQUARE,
} from "./support.ts";

const move = (text) => JSON.stringify({ scratchpad: "", move: text });
const backward = (body) =>
  [...[...lastMessage(body).matchAll(/Question: (\w+)/g)].at(-1)[1]].reverse().join("");
const board = gameNamed("connections").example.puzzle;

describe("whole rounds", () => {
  it("the command prints one JSON object, and its progress elsewhere", async () => {
    const cwd = temporaryFolder();
    const args = ["eval", "connections", fileOf("boards.json", [board, board]), "--json", "--limit", "1"];
    const { code, stdout, stderr } = await wordspar(args, { cwd, env: { XDG_CACHE_HOME: cwd } }).ended;
    expect(code).toBe(0);
    const whole = expect.toSatisfy(Number.isInteger);
    expect(JSON.parse(stdout)).toMatchObject({
      player: "hard",
      puzzles: 1,
      parts: 4,
      solved: whole,
      partsSolved: whole,
      partsFirstTry: whole,
    });
    expect(stderr).toContain("1/1");
  });

  it("counts questions, first tries and tokens", async () => {
    await useModel((body) => move(["1: POTS\n2: WRONG", "2: WARD", "give up"][turnOf(body)]));
    const { summary } = await runEval(
      "sunday",
      fileOf("games.json", [sundayGame(1, { mechanism: "reversal" })]),
    );
    expect(summary).toMatchObject({
      puzzles: 1,
      solved: 0,
      parts: 4,
      partsSolved: 2,
      partsFirstTry: 1,
      tokens: 300,
    });
    expect(rowsOf(summary, "play", "Questions solved, by category")).toEqual({ reversal: "2/4" });
  });

  it("breaks Connections down by difficulty, by count and by date", async () => {
    const right = rightMoves({ ...board, groups: board.groups.toSorted((a, b) => a.level - b.level) });
    const moves = [right[0], "give up", ...right];
    await useModel((_body, index) => move(moves[index]));
    const path = fileOf(
      "boards.json",
      ["2024-05-02", "2024-05-01"].map((date) => ({ ...board, date })),
    );
    const { summary } = await runEval("connections", path);
    expect(rowsOf(summary, "play", "Groups found, by difficulty")).toEqual({
      easy: "2/2",
      medium: "1/2",
      hard: "1/2",
      trickiest: "1/2",
    });
    expect(rowsOf(summary, "play", "Boards, by groups found")).toMatchObject({
      "0 of 4": "0/2",
      "1 of 4": "1/2",
      "4 of 4": "1/2",
    });
    expect(rowsOf(summary, "play", "Cumulative win rate, by date")).toEqual({
      "2024-05-01": "1/1",
      "2024-05-02": "1/2",
    });
  });

  it("counts the letters of a crossword, even a forfeited one", async () => {
    await useModel((body) => (turnOf(body) === 0 ? move("1A: COW\n5A: BAD") : "I would rather chat."));
    const { summary } = await runEval("crossword", fileOf("grid.json", [WORD_SQUARE]));
    expect(rowsOf(summary, "play", "Overall")).toMatchObject({
      "Puzzles solved": "0/1",
      "Entries solved": "1/6",
      "Letters right": "5/9",
      "Rounds forfeited": "1/1",
    });
  });
});

describe("the paper's experiments", () => {
  const games = [
    sundayGame(1, { mechanism: "one", date: "2019-03-03" }),
    sundayGame(2, { date: "2021-01-03" }),
  ];

  it("scores free responses exactly and loosely, by category and year", async () => {
    await useModel((body) =>
      JSON.stringify({ answer: `${lastMessage(body).includes("Game 2") ? "It is " : ""}${backward(body)}` }),
    );
    const { summary } = await runEval("sunday", fileOf("games.json", games), { experiment: "plain" });
    expect(rowsOf(summary, "plain", "Overall")).toEqual({ "Exact match": "4/8", "Loose match": "8/8" });
    expect(rowsOf(summary, "plain", "Exact match, by year")).toEqual({ 2019: "4/4", 2021: "0/4" });
    expect(rowsOf(summary, "plain", "Exact match, by category")).toEqual({ one: "4/4" });
  });

  it("prompts with the model's own summary or explanations, and never with an answer", async () => {
    const { requests } = await useModel(() =>
      JSON.stringify({ summary: "Reverse it.", explanation: "Read from the right." }),
    );
    await runEval("sunday", fileOf("games.json", games), {
      experiment: "summarised,chain-of-thought",
      limit: 1,
    });
    const bodies = requests.map(({ body }) => body);
    expect(bodies.map(fieldsOf)).toEqual([
      "summary",
      ...Array(4).fill("answer"),
      "explanation",
      ...Array(4).fill("reasoning,answer"),
    ]);
    expect(lastMessage(bodies[1])).toContain("Rule: Reverse it.");
    expect(lastMessage(bodies[6])).toContain("Reasoning: Read from the right.\nAnswer: TANG");
    expect(JSON.stringify(bodies)).not.toMatch(/POTS|WARD|POOL|WOLF/);
  });

  it("offers options with the question, and without it for the baseline", async () => {
    const { requests } = await useModel((body) =>
      lastMessage(body).includes("withheld")
        ? "POTS"
        : JSON.stringify({ choice: new RegExp(`(.)\\. ${backward(body)}`).exec(lastMessage(body))[1] }),
    );
    const { summary } = await runEval("sunday", fileOf("games.json", games), {
      experiment: "choice,answer-only",
    });
    expect(rowsOf(summary, "choice", "Overall")["Right option (chance is 25%)"]).toBe("8/8");
    expect(rowsOf(summary, "answer-only", "Overall")["Right option (chance is 25%)"]).toBe("2/8");
    expect(JSON.stringify(requests.slice(8))).not.toMatch(/STOP|DRAW/);
  });

  it("gives a built-in level one try in free response, and its first try that is an option in multiple choice", async () => {
    await useModel(() => "");
    const makePlayer =
      () =>
      async ({ state, turns }) => {
        const { question } = state.questions[0];
        const isSlow = question !== "STOP" && turns.length === 0;
        return { move: isSlow ? "WRONG" : [...question].reverse().join(""), reasoning: "" };
      };
    vi.spyOn(gameNamed("sunday"), "loadSolver").mockResolvedValueOnce({ makePlayer });
    const { summary, stderr } = await runEval("sunday", fileOf("games.json", games), {
      player: "easy",
      experiment: "all",
    });
    expect(rowsOf(summary, "plain", "Overall")["Exact match"]).toBe("2/8");
    expect(rowsOf(summary, "choice", "Overall")["Right option (chance is 25%)"]).toBe("8/8");
    expect(stderr).toContain("summarised, chain-of-thought, answer-only");
  });

  it.each([
    [{ player: "hard", experiment: "summarised" }, "summarised needs --player llm"],
    [{ experiment: "clues" }, 'has no experiment "clues"'],
  ])("refuses %j", async (options, cause) => {
    expect((await runEval("sunday", fileOf("games.json", games), options)).problem).toContain(cause);
  });
});

it("sets one-shot clues against the loop's", async () => {
  const answers = ["COW", "ARE", "BED", "CAB", "ORE", "WED"];
  await useModel((body) => {
    const notes = lastMessage(body);
    if (fieldsOf(body) === "guess")
      return JSON.stringify({ guess: answers[/Number (\d)/.exec(notes)?.[1]] ?? "no" });
    const index = answers.indexOf(/Answer: (\w+)/.exec(notes)[1]);
    return JSON.stringify({
      clue: index === 0 || (index < 4 && notes.includes("Failed")) ? `Number ${index}` : "Vague",
    });
  });
  const { summary } = await runEval("crossword", fileOf("grid.json", [WORD_SQUARE]), { experiment: "clues" });
  expect(rowsOf(summary, "clues", "A fresh guesser gets the answer")).toEqual({
    "The file's own clues": "0/6",
    "One-shot clues": "1/6",
    "Agent-loop clues": "4/6",
  });
});

it("a file's text stays text in the table and the report", async () => {
  await useModel(() => move("give up"));
  const path = fileOf("games.json", [sundayGame(1, { mechanism: "<script>alert(1)</script>" })]);
  const report = `${temporaryFolder()}/report.html`;
  const { stdout } = await runEval("sunday", path, { report, json: false });
  expect(stdout).toMatch(/Questions solved +0 \/ 4 +0\.0% +0\.0% to 49\.0%/);
  expect(readFileSync(report, "utf8")).toContain("&#60;script&#62;alert(1)");
  expect(readFileSync(report, "utf8")).not.toContain("<script");
});
