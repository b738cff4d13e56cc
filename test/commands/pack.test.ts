import { describe, expect, it } from "vitest";
import { findComponent, textOf } from "../../src/sandbox/components.ts";
import { fillForm, giveUp, openBoard, press, puzzleOf, run, shownText, solve } from "../support/playing.ts";
import { startRig } from "../support/rig.ts";

const board = (tag) => ({
  game: "connections",
  groups: [..."ABCD"].map((letter, level) => ({
    name: `Group ${letter}`,
    level,
    words: [1, 2, 3, 4].map((n) => `${tag}${letter}${n}`),
  })),
});
const fileOf = (puzzles, name = "ours.jsonl") => ({
  name,
  data: Buffer.from(puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n")),
});

describe("/pack", () => {
  it("replaces a server's dailies with its queue, credits the author, and does not rank the uploader", async () => {
    const rig = await startRig();
    const file = fileOf([board("X"), board("Y")]);
    expect(shownText(await run(rig.admin, "pack import", { file, author: "The Quiz Club" }))).toContain(
      "Queued 2 puzzles",
    );
    expect(shownText(await run(rig.admin, "pack import", { file, author: "The Quiz Club" }))).toContain(
      "Queued 0 puzzles",
    );

    expect(textOf(await run(rig.ann, "connections"))).toContain("by The Quiz Club");
    await rig.services.jobs.idle();
    const own = await openBoard(rig.ann, "connections");
    expect(puzzleOf(rig.services.db, own).groups).toEqual(board("X").groups);
    expect(textOf(await solve(rig.services.db, rig.ann, own))).toContain("You beat the model");
    expect(
      textOf(await solve(rig.services.db, rig.admin, await openBoard(rig.admin, "connections"))),
    ).toContain("not ranked");
    expect(textOf(await run(rig.ann, "leaderboard"))).not.toContain("Admin");
    expect(textOf(await openBoard(rig.addServer().admin, "connections"))).not.toContain("XA1");

    expect(shownText(await run(rig.admin, "pack list"))).toContain("ours.jsonl: 1 × 🧩 Connections");
    expect((await rig.admin.autocomplete("pack remove", "name", "OUR")).choices).toHaveLength(1);
    expect(textOf(await run(rig.admin, "pack remove", { name: "ours.jsonl" }))).toContain("Removed 1 puzzle");
    await rig.tick("2027-03-11T12:00Z");
    expect(textOf(await openBoard(rig.ann, "connections"))).not.toContain("YA1");
  });

  it("field case 11: imports nothing from a bad pack, and names the puzzle and the field", async () => {
    const rig = await startRig();
    const bad = board("Y");
    bad.groups[1].words.pop();
    const answer = shownText(await run(rig.admin, "pack import", { file: fileOf([board("X"), bad]) }));
    expect(answer).toMatch(/Nothing was imported.*Puzzle 2.*words/i);
    expect(textOf(await run(rig.admin, "pack list"))).toContain("No puzzles are queued");
  });

  it("refuses a file that is too large without downloading it", async () => {
    const rig = await startRig();
    const requests = [];
    rig.standIn.onRequest(({ method }) => requests.push(method));
    const file = { name: "big.json", data: Buffer.alloc(2 ** 20 + 1, " ") };
    expect(textOf(await run(rig.admin, "pack import", { file }))).toContain("limit of 1 MiB");
    expect(requests).not.toContain("GET");
  });

  it("needs Manage Server", async () => {
    const rig = await startRig();
    expect(textOf((await rig.ann.run("pack list", {}, { overridePermissions: true })).message)).toContain(
      "Manage Server",
    );
  });

  it("field case 25: shows the largest and rudest packs as text, within Discord's limits", async () => {
    const rig = await startRig();
    const marks = (length) => "@everyone [a](b) ".padEnd(length, "*_");
    const credit = { title: marks(80), author: marks(80) };
    const sunday = {
      ...credit,
      game: "sunday",
      rule: marks(1200),
      questions: Array.from({ length: 20 }, (_, index) => ({
        question: marks(50),
        answers: [`a${index}`.padEnd(18, "*")],
      })),
    };
    const connections = {
      ...credit,
      game: "connections",
      groups: board("X").groups.map(({ words }) => ({
        name: marks(100),
        words: words.map((word) => word + marks(37)),
      })),
    };
    const clues = (numbers) => Object.fromEntries(numbers.map((number) => [number, marks(200)]));
    const crossword = {
      ...credit,
      game: "crossword",
      grid: ["ABCD", "EFGH", "IJKL", "MNOP"],
      across: clues([1, 5, 6, 7]),
      down: clues([1, 2, 3, 4]),
    };
    expect(
      textOf(await run(rig.admin, "pack import", { file: fileOf([sunday, connections, crossword]) })),
    ).toContain("Queued 3");
    await press(rig.admin, await run(rig.admin, "daily", { time: "09:00" }), "Post now");

    const players = Array.from({ length: 6 }, (_, index) => rig.join(`${index}`.padEnd(32, "*")));
    const long = await openBoard(rig.ann, "sunday");
    expect(findComponent(await press(rig.ann, long, /^Next page/), "Previous page")).toBeDefined();
    await giveUp(
      rig.ann,
      await fillForm(rig.ann, long, "Answer 1–5", { 1: marks(80), 2: marks(80), 3: marks(80) }),
    );
    for (const player of players) {
      for (const game of ["sunday", "connections", "crossword"])
        await solve(rig.services.db, player, await openBoard(player, game));
    }
    await rig.tick("2027-03-11T09:00Z");

    expect(rig.posts()).toHaveLength(2);
    for (const message of rig.standIn.messages.all()) {
      expect(textOf(message)).not.toMatch(/@everyone|[^\\]\[a/);
      expect(message.pinged.everyone).toBe(false);
    }
  });
});
