import { describe, expect, it } from "vitest";

import { GAME_NAMES } from "../../src/game/registry.ts";
import { HOUR } from "../../src/rounds/calendar.ts";
import { findComponent, flatten, textOf } from "../../src/sandbox/components.ts";
import {
  answersByKey,
  fillForm,
  giveUp,
  guessTiles,
  openBoard,
  press,
  puzzleOf,
  run,
  shownText,
  solve,
  wrongTiles,
} from "../support/playing.ts";
import { makeGate, scriptedWorkshop, seededWorkshop, startRig } from "../support/rig.ts";

const secretsOf = (puzzle) =>
  puzzle.game === "connections"
    ? puzzle.groups.flatMap(({ name, words }) => [name, ...words])
    : Object.values(answersByKey(puzzle));

describe.each(GAME_NAMES)("/%s", (game) => {
  it("posts the round, opens a private board, and ends beside the built-in model's game", async () => {
    const rig = await startRig({ workshop: seededWorkshop() });
    const card = await run(rig.ann, game);
    expect(card.visibleTo).toBeUndefined();
    await rig.services.jobs.idle();
    const board = await press(rig.ann, card, "Play");
    expect(board.visibleTo).toBe(rig.ann.member.id);
    expect(shownText(board)).not.toContain("How Wordspar");

    const finished = shownText(await solve(rig.services.db, rig.ann, board));
    expect(finished).toMatch(/You: 100 points\nWordspar \(hard\): \d+ points/);
    expect(finished).toContain("How Wordspar (hard) played");
  });

  it("field case 8: keeps the daily's answers out of everything public, and out of component ids", async () => {
    const rig = await startRig();
    await press(rig.admin, await run(rig.admin, "daily", { time: "09:00" }), "Post now");
    const board = await openBoard(rig.ann, game);
    const secrets = secretsOf(puzzleOf(rig.services.db, board));
    const shared = await press(rig.ann, await solve(rig.services.db, rig.ann, board), "Share");
    expect(shownText(shared)).toContain("Ann: 100 points");
    await rig.tick();

    const published = rig.standIn.messages.in(rig.channel);
    const ids = flatten(board.components).map((part) => part.custom_id);
    const words = JSON.stringify([published.map(({ components }) => components), ids]).split(/[^\w' ]+| /);
    expect(published).toHaveLength(3);
    expect(published.flatMap(({ attachments }) => attachments)).toEqual([]);
    expect(words.filter((word) => secrets.includes(word))).toEqual([]);
  });

  it("field cases 20 and 21: goes on from an old board after a restart and an hour", async () => {
    const rig = await startRig();
    const board = await openBoard(rig.ann, game);
    await rig.restart();
    rig.pass(HOUR);
    expect(shownText(await solve(rig.services.db, rig.ann, board))).toContain("You beat the model");
  });

  it("field case 28: practice is another puzzle, and raises no standing", async () => {
    const rig = await startRig();
    const daily = puzzleOf(rig.services.db, await openBoard(rig.ann, game));
    const board = await openBoard(rig.ann, game, { mode: "practice" });
    expect(puzzleOf(rig.services.db, board)).not.toEqual(daily);
    expect(shownText(await solve(rig.services.db, rig.ann, board))).toContain("100 points");
    expect(shownText(await run(rig.ann, "leaderboard"))).toContain("Nobody has finished one yet");
  });
});

describe("a board", () => {
  it("field case 7: shares its tries with another board of the same attempt", async () => {
    const rig = await startRig();
    const card = await run(rig.ann, "sunday");
    const boards = [await press(rig.ann, card, "Play"), await press(rig.ann, card, "Play")];
    await fillForm(rig.ann, boards[0], "Answer", { 1: "qqq" });
    await fillForm(rig.ann, boards[1], "Answer", { 1: "qqqq" });
    expect(shownText(await fillForm(rig.ann, boards[0], "Answer", { 1: "qqqqq" }))).toContain("Missed");
    const answers = answersByKey(puzzleOf(rig.services.db, boards[1]));
    expect(shownText(await fillForm(rig.ann, boards[1], "Answer", { 1: answers[1] }))).toContain(
      "0 of 5 solved",
    );
  });

  it("field case 18: charges once for twenty rapid taps", async () => {
    const rig = await startRig();
    const card = await run(rig.ann, "connections");
    const twenty = (tap) => Promise.all(Array.from({ length: 20 }, tap));
    const [board] = await twenty(() => press(rig.ann, card, "Play"));
    const { message: picked } = await rig.ann.choose(board, wrongTiles(puzzleOf(rig.services.db, board)));
    await twenty(() => press(rig.ann, picked, "Submit"));
    const latest = await press(rig.ann, card, "Play");
    expect(shownText(latest)).toContain("3 mistakes left");

    const finished = await giveUp(rig.ann, latest);
    const shares = await twenty(() => press(rig.ann, finished, "Share"));
    expect(shares.filter(({ visibleTo }) => !visibleTo)).toHaveLength(1);
  });

  it("field case 19: is acknowledged in time while the puzzle is slow to make", async () => {
    const gate = makeGate();
    const workshop = scriptedWorkshop();
    const rig = await startRig({
      workshop: { ...workshop, make: (...args) => gate.opened.then(() => workshop.make(...args)) },
    });
    const [daily, challenge, refused] = await Promise.all([
      rig.ann.run("connections"),
      rig.ann.run("challenge-ai", { game: "sunday" }),
      rig.ann.run("crossword", { topic: "zzqqxx" }),
    ]);
    expect([daily.type, challenge.type, refused.type]).toEqual(["deferred", "deferred", "deferred"]);
    gate.open();
    expect(findComponent(await daily.settled(), "Play")).toBeDefined();
    expect(findComponent(await challenge.settled(), "Answer")).toBeDefined();
    expect((await refused.followUp()).visibleTo).toBe(rig.ann.member.id);
    await rig.services.jobs.idle();
    expect(rig.standIn.messages.in(rig.channel)).toHaveLength(1);
  });

  it("field case 26: is pointed to when its round is already running", async () => {
    const rig = await startRig();
    const card = await run(rig.ann, "sunday");
    await rig.services.jobs.idle();
    const pointer = await run(rig.bob, "sunday");
    expect(pointer.visibleTo).toBe(rig.bob.member.id);
    expect(textOf(pointer)).toContain(`/${rig.channel.id}/${card.id}`);
    expect(findComponent(await press(rig.bob, pointer, "Play"), "Answer")).toBeDefined();
  });

  it("field cases 31 and 34: offers every tile in one select, and says in text what its picture shows", async () => {
    const rig = await startRig();
    const board = await openBoard(rig.ann, "connections");
    const tiles = puzzleOf(rig.services.db, board).groups.flatMap(({ words }) => words);
    const parts = flatten(board.components);
    expect(
      parts
        .find(({ options }) => options)
        .options.map(({ label }) => label)
        .sort(),
    ).toEqual(tiles.sort());
    const { description } = parts.find(({ items }) => items).items[0];
    expect(tiles.filter((tile) => !shownText(board).includes(tile) || !description.includes(tile))).toEqual(
      [],
    );

    const crossword = await openBoard(rig.ann, "crossword");
    const { "1A": word } = answersByKey(puzzleOf(rig.services.db, crossword));
    const filled = shownText(await fillForm(rig.ann, crossword, /^Across/, { "1A": word }));
    expect(filled).toContain(`\`${word}\``);
    expect(filled).toMatch(new RegExp(`1D .*\`${word[0]}_+\``));
  });

  it("field case 32: gives each opening of a modal its own id", async () => {
    const rig = await startRig();
    const board = await openBoard(rig.ann, "sunday");
    const [first, second] = [await rig.ann.press(board, "Answer"), await rig.ann.press(board, "Answer")];
    expect(first.modal.custom_id).not.toBe(second.modal.custom_id);
  });

  it("field cases 33 and 35: takes the same hint option twice, and marks the solve as assisted", async () => {
    const rig = await startRig();
    let board = await openBoard(rig.ann, "sunday");
    const selectIds = new Set();
    for (const _ of [1, 2]) {
      selectIds.add(findComponent(board, "Hint").custom_id);
      board = (await rig.ann.choose(board, ["Question 1"])).message;
    }
    expect(selectIds.size).toBe(2);
    const finished = await solve(rig.services.db, rig.ann, board);
    expect(shownText(finished)).toContain("2 hints");
    expect(shownText(await press(rig.ann, finished, "Share"))).toContain("(assisted)");
    expect(shownText(await run(rig.bob, "leaderboard"))).toMatch(/Ann.*1 assisted/);
  });

  it("says why a repeated guess is free", async () => {
    const rig = await startRig();
    const board = await openBoard(rig.ann, "connections");
    const tiles = wrongTiles(puzzleOf(rig.services.db, board));
    const again = await guessTiles(rig.ann, await guessTiles(rig.ann, board, tiles), tiles);
    expect(shownText(again)).toMatch(/already[\s\S]*3 mistakes left/);
  });

  it("leads on to the day's next game", async () => {
    const rig = await startRig();
    await press(rig.admin, await run(rig.admin, "daily", { games: "sunday,connections" }), "Post now");
    const first = await giveUp(rig.ann, await press(rig.ann, rig.posts()[0], "Play"));
    const last = await giveUp(rig.ann, await press(rig.ann, first, "Next: 🧩 Connections"));
    expect(findComponent(last, /^Next:/)).toBeUndefined();
  });

  it("asks before giving up", async () => {
    const rig = await startRig();
    const asked = await press(rig.ann, await openBoard(rig.ann, "crossword"), "Give up");
    expect(findComponent(await press(rig.ann, asked, "Keep playing"), "Check")).toBeDefined();
  });

  it.each(["7", "themed"])("of size %s spreads its clues over several modals", async (size) => {
    const rig = await startRig();
    const board = await openBoard(rig.ann, "crossword", { size });
    expect(
      flatten(board.components).filter(({ label = "" }) => /^(Across|Down)/.test(label)).length,
    ).toBeGreaterThan(2);
    expect(shownText(await solve(rig.services.db, rig.ann, board))).toContain("100 points");
  });
});

describe("a flood from one member", () => {
  it("is limited, harms nobody else, and is forgiven", async () => {
    const rig = await startRig();
    const answers = await Promise.all(Array.from({ length: 120 }, () => run(rig.ann, "help")));
    expect(answers.filter((answer) => textOf(answer).includes("too fast"))).toHaveLength(20);
    expect(textOf(await run(rig.bob, "help"))).toContain("## Wordspar");
    rig.pass(1000);
    expect(textOf(await run(rig.ann, "help"))).toContain("## Wordspar");
  });
});
