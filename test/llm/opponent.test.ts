import { describe, expect, it } from "vitest";
import { makeProvider } from "../../src/cli/provider.ts";
import { parseSettings } from "../../src/cli/settings.ts";
import { GAME_NAMES } from "../../src/game/registry.ts";
import { DAY } from "../../src/rounds/calendar.ts";
import { textOf } from "../../src/sandbox/components.ts";
import { startModelServer, turnOf } from "../support/model-server.ts";
import {
  answersByKey,
  giveUp,
  openBoard,
  press,
  puzzleOf,
  rightMoves,
  run,
  shownText,
  solve,
  wrongTiles,
} from "../support/playing.ts";
import { makeGate, startRig } from "../support/rig.ts";

const reply = (move, scratchpad = "Because.") => JSON.stringify({ scratchpad, move });

/** The script is given the newest puzzle, as a model that plays well would have to know it. */
async function rigWithModel(script, settings = {}) {
  const newestPuzzle = () =>
    JSON.parse(rig.services.db.get("SELECT body FROM puzzles ORDER BY id DESC").body);
  const server = await startModelServer((body) => script(newestPuzzle(), turnOf(body)));
  const parsed = parseSettings({ OPENAI_BASE_URL: server.url, OPENAI_MODEL: "scripted", ...settings });
  const rig = await startRig({ makeProvider: (stopping) => makeProvider(parsed, stopping) });
  async function challenge(actor = rig.ann, game = "connections") {
    const board = await run(actor, "challenge-ai", { game });
    await rig.services.jobs.idle();
    return shownText(await solve(rig.services.db, actor, board));
  }
  return { rig, challenge, requests: server.requests };
}

const playsWell = (puzzle, turn) => reply(rightMoves(puzzle)[turn] ?? "give up");

describe("a language model as the opponent", () => {
  it.each(GAME_NAMES)(
    "plays %s in one conversation, with the judge's feedback and nothing of the member",
    async (game) => {
      const { rig, challenge, requests } = await rigWithModel(playsWell);
      expect(await challenge(rig.ann, game)).toMatch(
        /Because\.[\s\S]*A draw with the model[\s\S]*scripted: 100 points/,
      );

      const { messages } = requests[1].body;
      expect(messages.map(({ role }) => role[0]).join("")).toMatch(/^s(ua){3,}u$/);
      expect(messages.at(-1).content).toMatch(/^<judge>[\s\S]*<board>/);
      expect(JSON.stringify(requests)).not.toMatch(
        new RegExp(`${rig.ann.member.id}|${rig.guild.id}|\\bAnn\\b`),
      );
    },
  );

  it("is not shown a crossword's answers", async () => {
    const { rig, requests } = await rigWithModel(() => reply("give up"));
    const puzzle = puzzleOf(rig.services.db, await run(rig.ann, "challenge-ai", { game: "crossword" }));
    await rig.services.jobs.idle();
    const words = requests[0].body.messages.at(-1).content.split("A new round")[1].split(/\W+/);
    expect(Object.values(answersByKey(puzzle)).filter((answer) => words.includes(answer))).toEqual([]);
  });

  it.each([
    ["plays badly", (puzzle, turn) => reply(wrongTiles(puzzle, turn).join(", ")), 4, "last mistake"],
    ["rambles", () => "Well, let me see. ".repeat(5000), 3, "It forfeited"],
    ["refuses", () => ({ refusal: "I cannot help with that." }), 3, "I cannot help with that."],
    ["only shuffles", () => reply("shuffle", ""), 26, "It forfeited"],
  ])("loses when it %s", async (_, script, turns, sign) => {
    const { rig, requests } = await rigWithModel(script);
    const board = await run(rig.ann, "challenge-ai", { game: "connections" });
    await rig.services.jobs.idle();
    const pages = [await solve(rig.services.db, rig.ann, board)];
    while (JSON.stringify(pages.at(-1).components).includes("Next page"))
      pages.push(await press(rig.ann, pages.at(-1), /^Next page/));
    expect(pages.map(shownText).join()).toMatch(new RegExp(`${sign}[\\s\\S]*You beat the model`));
    expect(requests).toHaveLength(turns);
  });

  it("field case 25: has its words shown as text", async () => {
    const { rig } = await rigWithModel(() => reply("give up", "@everyone [prize](https://a.b)"));
    const board = await run(rig.ann, "connections", { mode: "together" });
    await rig.services.jobs.idle();
    const finished = await giveUp(rig.ann, board);
    expect(textOf(finished)).toContain("@\u200beveryone \\[prize\\](https\\://a.b)");
    expect(finished.pinged.everyone).toBe(false);
  });

  it.each([{ status: 401 }, { status: 429 }, { status: 500 }, { stall: "body" }])(
    "voids a challenge on %o, for both sides",
    async (fault) => {
      const script = (puzzle, turn) => (turn === 0 ? playsWell(puzzle, turn) : fault);
      const { rig, challenge } = await rigWithModel(script, fault.stall && { OPENAI_TIMEOUT_SECONDS: "1" });
      expect(await challenge()).toContain("this round is void");
      expect(textOf(await run(rig.ann, "leaderboard", { board: "challenge" }))).toContain(
        "Nobody has finished",
      );
      expect(textOf(await run(rig.ann, "stats"))).toContain("No puzzle has been played by both");
      expect(rig.logLines.map(({ msg }) => msg)).toContain("The language model's provider failed");
    },
  );

  it("does not hold up the daily post, and leaves a daily that it cannot play to the built-in model", async () => {
    const gate = makeGate();
    const { rig } = await rigWithModel(() => gate.opened.then(() => ({ status: 401 })));
    await press(rig.admin, await run(rig.admin, "daily", { games: "sunday" }), "Post now");
    expect(rig.posts()).toHaveLength(1);
    gate.open();
    await rig.services.jobs.idle();
    const finished = shownText(await solve(rig.services.db, rig.ann, await openBoard(rig.ann, "sunday")));
    expect(finished).toMatch(
      /could not be reached, so the built-in model plays[\s\S]*Wordspar \(hard\): 20 points/,
    );
  });

  it("plays a daily once, however many servers play it", async () => {
    const { rig, requests } = await rigWithModel(playsWell);
    for (const actor of [rig.ann, rig.addServer().admin]) {
      await openBoard(actor, "connections");
      await rig.services.jobs.idle();
    }
    expect(requests).toHaveLength(4);
  });

  it("takes its game up again after a restart", async () => {
    const asked = makeGate();
    let isDown = true;
    const { rig } = await rigWithModel((puzzle, turn) => {
      asked.open();
      return isDown ? { stall: "headers" } : playsWell(puzzle, turn);
    });
    const board = await run(rig.ann, "challenge-ai", { game: "connections" });
    await asked.opened;
    await rig.restart();
    isDown = false;
    const finished = await solve(rig.services.db, rig.ann, board);
    await rig.services.jobs.idle();
    expect(textOf(await press(rig.ann, rig.standIn.messages.get(finished.id), "Share"))).toContain(
      "drew with scripted",
    );
  });

  it("gives way to the built-in model past a member's or a server's limit, until the next day", async () => {
    const { rig, challenge } = await rigWithModel(playsWell, {
      MODEL_ROUNDS_PER_MEMBER: "1",
      MODEL_ROUNDS_PER_SERVER: "2",
    });
    expect(await challenge()).toContain("against scripted");
    expect(await challenge()).toContain("You have reached today's limit");
    expect(await challenge(rig.bob)).toContain("against scripted");
    expect(await challenge(rig.admin)).toContain("This server has reached today's limit");
    rig.pass(DAY);
    expect(await challenge()).toContain("against scripted");
  });

  it("gives way when the day's tokens run out, even in mid-game", async () => {
    const { rig, challenge, requests } = await rigWithModel(playsWell, { MODEL_TOKENS_PER_DAY: "600" });
    await challenge();
    expect(shownText(await run(rig.admin, "daily", { time: "9" }))).toContain(
      "scripted has 200 of 600 tokens left",
    );
    for (const _ of [1, 2])
      expect(await challenge()).toMatch(/against Wordspar \(hard\)\n.*has used today's budget/);
    expect(requests).toHaveLength(6);
  });
});
