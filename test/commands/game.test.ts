import { expect, it } from "vitest";
import { run, shownText } from "../support/playing.ts";
import { startRig } from "../support/rig.ts";

it("suggests crossword topics as one is typed, and each can be played", async () => {
  const { ann } = await startRig();
  const suggest = async (typed) =>
    (await ann.autocomplete("crossword", "topic", typed)).choices.map(({ value }) => value);
  expect((await suggest(" PIRAT"))[0]).toMatch(/^Pirate/);
  expect(await suggest("zzqqxx")).toEqual([]);
  const ideas = await suggest("");
  expect(new Set(ideas).size).toBe(25);
  expect(shownText(await run(ann, "crossword", { topic: ideas[0] }))).toContain("Practice");
});
