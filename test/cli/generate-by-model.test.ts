import { existsSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { readPuzzleFile } from "../../src/cli/files.ts";
import { generate } from "../../src/cli/generate.ts";
import { gameNamed } from "../../src/game/registry.ts";
import { ok } from "../../src/game/result.ts";
import { checkConformity, findFrame } from "../../src/game/sunday/author/llm/conformity.ts";
import { answersTo } from "../../src/game/sunday/author/mechanism.ts";
import { temporaryFolder } from "../support/temporary.ts";
import { captured, fieldsOf, lastMessage, useModel, WORD_SQUARE } from "./eval/support.ts";

const run = (game, options = {}) =>
  captured(() => generate(game, { author: "llm", count: 1, seed: "test", ...options }));

describe("Sunday Puzzles by a language model", () => {
  const frame = findFrame("anagram-plus", "countries");
  const sound = [...new Map(frame.drafts.map((draft) => [draft.answer, draft])).values()].filter(
    (draft) => checkConformity(frame, draft).ok,
  );
  const broken = { question: "TABLE + Z", answer: "NAURU" };
  const game = (items) =>
    JSON.stringify({
      mechanism: frame.mechanism,
      category: frame.category,
      rule: "A rule of the model's own",
      questions: items.map(({ question, answer }) => `${question} => ${answer}`).join("\n"),
    });
  const solve = (body, known) =>
    JSON.stringify({
      answers: [...lastMessage(body).matchAll(/^(\d+): (.*)/gm)]
        .map(
          ([, number, asked]) =>
            `${number}: ${known.find(({ question }) => question === asked)?.answer ?? "no idea"}`,
        )
        .join("\n"),
    });

  it("packs only what passes both gates, under the verifier's rule, and reports both rates", async () => {
    const [unsolved, ...solved] = sound;
    const replies = [[unsolved, broken, ...solved.slice(0, 4)], solved.slice(4, 14)];
    const { requests } = await useModel((body) =>
      fieldsOf(body) === "answers" ? solve(body, [broken, ...solved]) : game(replies.shift()),
    );
    const out = `${temporaryFolder()}/pack.jsonl`;
    const { stdout, stderr, problem } = await run("sunday", { out });
    expect([stdout, problem]).toEqual(["", undefined]);
    expect(stderr).toMatch(/Consistency: 15 of 16 .*\nConformity: 14 of 15 .* 15 of 16/);

    const [puzzle] = await readPuzzleFile(out);
    expect(puzzle).toMatchObject({ author: "scripted", examples: { length: 2 }, questions: { length: 5 } });
    expect(frame.rule.wordings.some((wording) => puzzle.rule.includes(wording))).toBe(true);
    for (const { question } of [...puzzle.examples, ...puzzle.questions]) {
      expect(solved.map((each) => each.question)).toContain(question);
    }
    for (const { question, answers } of puzzle.questions) {
      expect(answers.toSorted()).toEqual(answersTo(frame.rule, question).sort());
    }
    expect(requests[0].body.messages[1].content.match(/^Rule: /gm)).toHaveLength(5);
    expect(requests[1].body.messages).toHaveLength(2);
    expect(lastMessage(requests[1].body)).not.toContain("NAURU");
    expect(lastMessage(requests[2].body)).toContain("NAURU does not obey the rule");
  });

  it("gives what it made, and fails, when the model only repeats itself", async () => {
    const items = sound.slice(0, 10);
    await useModel((body) => (fieldsOf(body) === "answers" ? solve(body, items) : game(items)));
    const { stdout, problem } = await run("sunday", { count: 2 });
    expect(JSON.parse(stdout).game).toBe("sunday");
    expect(problem).toBe("Only 1 of 2 games passed both gates, in 6 tries.");
  });

  it.each([
    ["What a lovely idea!", 3, "Only 0 of 1 game"],
    [{ status: 401 }, 1, "OPENAI_API_KEY"],
  ])("writes no pack when the model answers %j", async (reply, asked, cause) => {
    const { requests } = await useModel(() => reply);
    const out = `${temporaryFolder()}/pack.jsonl`;
    expect((await run("sunday", { out })).problem).toContain(cause);
    expect([requests.length, existsSync(out)]).toEqual([asked, false]);
  });
});

describe("crossword clues by a language model", () => {
  it("has the loop try every clue, and keeps the bank's where it fails", async () => {
    let chosen = "";
    const { requests } = await useModel((body) => {
      if (fieldsOf(body) === "guess") return JSON.stringify({ guess: chosen });
      chosen ||= /Answer: (\w+)/.exec(lastMessage(body))[1];
      return JSON.stringify({ clue: "Clue 42" });
    });
    const { stdout, stderr } = await run("crossword", { json: true });
    const { across, down } = JSON.parse(stdout);
    const clues = [...Object.values(across), ...Object.values(down)];
    expect(clues.filter((clue) => clue === "Clue 42")).toHaveLength(1);
    expect(stderr).toContain(`1 of ${clues.length} clues passed`);
    expect(requests).toHaveLength(2 + (clues.length - 1) * 6);
  });

  it("fails with the provider under --author llm", async () => {
    await useModel(() => ({ status: 401 }));
    expect(await run("crossword")).toMatchObject({ stdout: "", problem: expect.stringContaining("401") });
  });

  it.each([
    [JSON.stringify({ clue: "One that moos", guess: "COW" }), "One that moos", /^$/],
    [{ status: 401 }, "Dairy animal", /still definitions/],
  ])("a topic's definition, when the model answers %j, becomes %j", async (reply, clue, remark) => {
    await useModel(() => reply);
    const make = () => ok({ puzzle: { ...WORD_SQUARE, glossed: ["COW"] }, keys: [] });
    vi.spyOn(gameNamed("crossword"), "loadAuthor").mockResolvedValueOnce({ make });
    const { stdout, stderr } = await run("crossword", { author: "program", topic: "farm", json: true });
    expect(JSON.parse(stdout).across[1]).toBe(clue);
    expect(stderr).toMatch(remark);
  });
});

it.each([
  ["connections", "Sunday Puzzles and crossword clues only"],
  ["sunday", "No language model is set up"],
])("%s --author llm is refused with the cause", async (game, cause) => {
  await useModel(() => "");
  for (const name of ["OPENAI_BASE_URL", "OPENAI_API_KEY"]) vi.stubEnv(name, "");
  expect((await run(game)).problem).toContain(cause);
});
