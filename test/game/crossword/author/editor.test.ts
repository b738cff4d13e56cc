import { describe, expect, it } from "vitest";
import { makeProvider } from "../../../../src/cli/provider.ts";
import { parseSettings } from "../../../../src/cli/settings.ts";
import { flawIn } from "../../../../src/game/crossword/author/clue-agents.ts";
import { editor } from "../../../../src/game/crossword/author/editor.ts";
import { MAX_CLUE_TEXT } from "../../../../src/game/crossword/puzzle.ts";
import { ok } from "../../../../src/game/result.ts";
import { fieldsOf, WORD_SQUARE } from "../../../cli/eval/support.ts";
import { startModelServer } from "../../../support/model-server.ts";
import { openBoard, shownText } from "../../../support/playing.ts";
import { scriptedWorkshop, startRig } from "../../../support/rig.ts";

const farm = { ...WORD_SQUARE, title: "Farm", themeWords: ["COW"], glossed: ["COW"] };

/** A model that gives these replies in turn, and rejects after the last. */
function scripted(...replies) {
  const asked = [];
  const model = async (messages, [field]) => {
    asked.push(JSON.stringify(messages));
    if (replies.length === 0) throw new Error("The provider is down");
    return JSON.stringify({ [field]: replies.shift() });
  };
  return { model, asked };
}

describe("the agents' loop", () => {
  it("rewrites a clue that the guesser misses, and shows the guesser only clue and length", async () => {
    const { model, asked } = scripted("Barn dweller (3)", "pig", "One that moos", "cow");
    const edited = await editor.edit(farm, model, new Map());
    expect(edited).toEqual({ ...farm, glossed: undefined, across: { ...farm.across, 1: "One that moos" } });
    expect(asked[1]).toContain("Clue: Barn dweller\\nLength: 3");
    expect(asked[1] + asked[3]).not.toMatch(/COW|Farm|Dairy/);
    expect(asked[2]).toContain("A solver answered PIG");
  });

  it("keeps the definition, and caches nothing, after three misses", async () => {
    const { model, asked } = scripted("Grazer", "ewe", "Cows, less one", "Beast", "yak", "Unused");
    const cache = new Map();
    expect(await editor.edit(farm, model, cache)).toEqual(farm);
    expect([asked.length, cache.size]).toEqual([5, 0]);
  });

  it.each([
    ["", "empty"],
    ["They are baking", "gives the answer away"],
    ["Spelled B-A-K-E-R", "gives the answer away"],
    ["Worker at an oven", "OVEN"],
    ["Shit-hot bread maker", "family"],
    ["Bread maker @everyone", "plain words"],
    ["Bread maker, see bread.com", "plain words"],
    ["Bread maker ".repeat(9), "longer than"],
  ])("refuses the clue %j", (clue, cause) => {
    expect(flawIn(clue, { answer: "BAKER", others: ["OVEN"] })).toContain(cause);
  });
});

describe("the editor", () => {
  it("asks nothing when nothing is glossed", async () => {
    const { model, asked } = scripted();
    expect(await editor.edit(WORD_SQUARE, model, new Map())).toBe(WORD_SQUARE);
    expect(asked).toEqual([]);
  });

  it("serves a cached clue for its own topic only", async () => {
    const cache = new Map();
    await editor.edit(farm, scripted("One that moos", "COW").model, cache);
    const clueFor = async (title) =>
      (await editor.edit({ ...farm, title }, scripted().model, cache)).across[1];
    expect([await clueFor("FARM"), await clueFor("Bullying")]).toEqual(["One that moos", "Dairy animal"]);
  });

  it("stops asking a provider that fails, and changes nothing", async () => {
    const { model, asked } = scripted();
    const puzzle = { ...farm, glossed: ["COW", "ARE", "BED", "CAB", "ORE", "WED"] };
    expect(await editor.edit(puzzle, model, new Map())).toEqual(puzzle);
    expect(asked).toHaveLength(4);
  });

  it("leaves out a clue for which the board has no room", async () => {
    const filler = "x".repeat(MAX_CLUE_TEXT / 8 - 1);
    const full = {
      ...farm,
      grid: ["COW#AB", "ARE#CD", "BED###"],
      across: { 1: "Ox", 4: filler, 6: filler, 7: filler, 8: filler },
      down: { 1: filler, 2: filler, 3: filler, 4: "A", 5: filler },
    };
    const clueAfter = async (clue) =>
      (await editor.edit(full, scripted(clue, "COW").model, new Map())).across[1];
    expect([await clueAfter("Mooer"), await clueAfter("One that moos")]).toEqual(["Mooer", "Ox"]);
  });

  it("clues a member's topic crossword in the bot, once", async () => {
    const server = await startModelServer((body) =>
      JSON.stringify(fieldsOf(body) === "guess" ? { guess: "COW" } : { clue: "One that moos" }),
    );
    const settings = parseSettings({ OPENAI_BASE_URL: server.url });
    const workshop = scriptedWorkshop();
    const make = async (game, order) =>
      order.topic ? ok({ puzzle: farm, keys: [] }) : workshop.make(game, order);
    const rig = await startRig({
      workshop: { ...workshop, make },
      makeProvider: (stopping) => makeProvider(settings, stopping),
    });
    for (const member of [rig.ann, rig.bob]) {
      const board = await openBoard(member, "crossword", { mode: "practice", topic: "farm" });
      expect(shownText(board)).toContain("One that moos");
    }
    expect(server.requests.filter(({ body }) => fieldsOf(body) === "clue")).toHaveLength(1);
  });
});
