import { describe, expect, it } from "vitest";
import { DAY } from "../../src/rounds/calendar.ts";
import { findComponent, textOf } from "../../src/sandbox/components.ts";
import {
  answersByKey,
  fillForm,
  giveUp,
  guessTiles,
  press,
  puzzleOf,
  run,
  shownText,
  solve,
  wrongTiles,
} from "../support/playing.ts";
import { makeGate, scriptedWorkshop, startRig } from "../support/rig.ts";

describe("/challenge-ai", () => {
  it("ends with both games, the model's reasons and a rematch, and reaches the leaderboard", async () => {
    const rig = await startRig();
    const board = await run(rig.ann, "challenge-ai", { game: "connections", opponent: "easy" });
    await rig.services.jobs.idle();
    expect(textOf(board)).not.toContain("Scripted reason");
    const finished = await solve(rig.services.db, rig.ann, board);
    expect(shownText(finished)).toMatch(
      /Scripted reason 1[\s\S]*You beat the model[\s\S]*🟨🟨🟨🟨\s│\s🟨🟨🟨🟨/,
    );

    const standings = shownText(await run(rig.bob, "leaderboard"));
    expect(standings).toContain("Ann · 3 · 1 won, 0 drawn, 0 lost");
    expect(standings).toContain("🤖 Wordspar (easy) (model) · 0 · 0 won, 0 drawn, 1 lost");

    const rematch = await press(rig.ann, finished, "Rematch");
    expect(shownText(rematch)).toContain("Challenge against Wordspar (easy)");
    expect(puzzleOf(rig.services.db, rematch)).not.toEqual(puzzleOf(rig.services.db, board));
  });

  it("field case 26: resumes the running challenge, even when asked twice at once", async () => {
    const rig = await startRig();
    const boards = await Promise.all([1, 2].map(() => run(rig.ann, "challenge-ai", { game: "sunday" })));
    expect(puzzleOf(rig.services.db, boards[0])).toEqual(puzzleOf(rig.services.db, boards[1]));
    expect(boards.filter((board) => textOf(board).includes("already running"))).toHaveLength(1);
  });

  it("counts giving up, or leaving it for a day, as a loss even to a model with no points", async () => {
    const rig = await startRig({ workshop: scriptedWorkshop(() => 0) });
    const board = await run(rig.ann, "challenge-ai", { game: "connections" });
    await giveUp(rig.ann, await guessTiles(rig.ann, board, puzzleOf(rig.services.db, board).groups[0].words));
    await run(rig.ann, "challenge-ai", { game: "sunday" });
    rig.pass(DAY);
    await rig.tick();
    expect(shownText(await run(rig.ann, "leaderboard", { board: "challenge" }))).toContain(
      "0 won, 0 drawn, 2 lost",
    );
  });

  it("field case 19: lets a person finish before a slow model, and then shows the model's game", async () => {
    const gate = makeGate();
    const workshop = scriptedWorkshop();
    const rig = await startRig({
      workshop: { ...workshop, solve: (puzzle) => gate.opened.then(() => workshop.solve(puzzle)) },
    });
    const finished = await solve(
      rig.services.db,
      rig.ann,
      await run(rig.ann, "challenge-ai", { game: "sunday" }),
    );
    expect(textOf(finished)).toContain("still playing");
    gate.open();
    await rig.services.jobs.idle();
    expect(textOf(rig.standIn.messages.get(finished.id))).toContain("You beat the model");
    expect(shownText(await run(rig.ann, "stats"))).toContain("People 1 – 0 Wordspar (hard)");
  });

  it("resumes the model's game after a restart", async () => {
    const workshop = scriptedWorkshop();
    const { solve: solveWell } = workshop;
    workshop.solve = () => Promise.reject(new Error("The worker died"));
    const rig = await startRig({ workshop, expectErrors: true });
    const finished = await solve(
      rig.services.db,
      rig.ann,
      await run(rig.ann, "challenge-ai", { game: "sunday" }),
    );
    await rig.restart();
    workshop.solve = solveWell;
    await rig.tick();
    expect(textOf(await press(rig.ann, finished, "Refresh"))).toContain("You beat the model");
  });

  it("says so when the language model was asked for and there is none", async () => {
    const rig = await startRig();
    const board = await run(rig.ann, "challenge-ai", { opponent: "llm" });
    expect(textOf(board)).toContain("No language model is set up, so the built-in model plays.");
  });
});

describe("mode: together", () => {
  async function startTogether(game) {
    const rig = await startRig();
    const board = await run(rig.ann, game, { mode: "together" });
    await rig.services.jobs.idle();
    return {
      rig,
      board,
      puzzle: puzzleOf(rig.services.db, board),
      latest: () => rig.standIn.messages.get(board.id),
    };
  }

  it("judges simultaneous guesses in order, and credits each find", async () => {
    const { rig, board, puzzle, latest } = await startTogether("connections");
    expect(board.visibleTo).toBeUndefined();
    const guessers = [rig.ann, rig.bob, rig.ann, rig.bob];
    await Promise.all(puzzle.groups.map(({ words }, index) => guessers[index].choose(board, words)));
    await rig.services.jobs.idle();
    const shown = shownText(latest());
    expect(shown).toContain("The team beat the model");
    expect(shown).toMatch(new RegExp(`Ann found .*${puzzle.groups[2].words[0]}`));
    expect(shown).toMatch(new RegExp(`Bob found .*${puzzle.groups[3].words[0]}`));
  });

  it("stops one member at two mistakes, whether the next guess is right or wrong", async () => {
    const { rig, puzzle, latest } = await startTogether("connections");
    for (const nth of [0, 1]) await guessTiles(rig.bob, latest(), wrongTiles(puzzle, nth));
    for (const tiles of [wrongTiles(puzzle, 2), puzzle.groups[0].words]) {
      const refusal = await guessTiles(rig.bob, latest(), tiles);
      expect([refusal.visibleTo, textOf(refusal)]).toEqual([
        rig.bob.member.id,
        expect.stringContaining("2 misses"),
      ]);
    }
    expect(shownText(await guessTiles(rig.ann, latest(), puzzle.groups[0].words))).toContain(
      "1 of 4 groups found · 2 mistakes left",
    );
  });

  it("counts a member's misses for each Sunday question apart", async () => {
    const { rig, puzzle, latest } = await startTogether("sunday");
    for (const guess of ["qqq", "qqqq"]) await fillForm(rig.bob, latest(), "Answer", { 1: guess });
    expect(textOf(await fillForm(rig.bob, latest(), "Answer", { 1: "qqqqq" }))).toContain("2 misses");
    expect(shownText(await fillForm(rig.bob, latest(), "Answer", { 2: answersByKey(puzzle)[2] }))).toContain(
      "Bob found",
    );
  });

  it("credits a crossword's entries only once they are known to be right", async () => {
    const { rig, puzzle, latest } = await startTogether("crossword");
    expect(
      shownText(await fillForm(rig.bob, latest(), /^Across/, { "1A": answersByKey(puzzle)["1A"] })),
    ).not.toContain("found");
    expect(shownText(await solve(rig.services.db, rig.ann, latest()))).toContain("Bob found");
  });

  it("can be given up only by its starter or an admin", async () => {
    const { rig, board } = await startTogether("sunday");
    expect(textOf(await press(rig.bob, board, "Give up"))).toContain("Only whoever started");
    const asked = await press(rig.admin, board, "Give up");
    expect(textOf(await press(rig.bob, asked, "Yes, give up"))).toContain("Only whoever started");
    expect(textOf(await press(rig.admin, asked, "Yes, give up"))).toContain("The model wins");
  });

  it("field case 26: points to the channel's running board, which can be posted again", async () => {
    const { rig, board, puzzle } = await startTogether("connections");
    const pointer = await run(rig.bob, "connections", { mode: "together" });
    expect(textOf(pointer)).toContain(board.id);
    const again = await press(rig.bob, pointer, "Post it again");
    expect([again.visibleTo, puzzleOf(rig.services.db, again)]).toEqual([undefined, puzzle]);
    expect(findComponent(again, "Submit")).toBeUndefined();
  });
});
