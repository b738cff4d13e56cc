import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { openDatabase } from "../../src/db/database.ts";
import { answersByKey, wrongTiles } from "../support/playing.ts";
import { temporaryFolder } from "../support/temporary.ts";
import { wordspar } from "../support/wordspar-process.ts";

const executablePath =
  process.env.CHROMIUM_PATH ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);

async function openPage(address) {
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
  ];
  const browser = await chromium.launch({ executablePath, args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 390, height: 1500 } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(address);
  return { page, errors };
}

it("a person with no key plays every game, a challenge and a killed bot's board in the sandbox's page", async () => {
  const cwd = temporaryFolder();
  let bot = wordspar(["start"], { cwd, env: { SANDBOX_PORT: "0" } });
  const [, address, port] = await bot.printed(/Play at (http:\S+:(\d+)\S*)/);
  const { page, errors } = await openPage(address);
  const latest = page.getByRole("article").last();

  /** Set SCREENSHOTS to a folder to keep a picture of each step. */
  async function sees(text) {
    await latest.getByText(text).first().waitFor();
    const name = String(text).replace(/\W+/g, "-");
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  }

  function currentPuzzle() {
    const db = openDatabase(join(cwd, "wordspar.sandbox.sqlite"));
    const { body } = db.get(
      `SELECT body FROM attempts JOIN rounds ON rounds.id = roundId JOIN puzzles ON puzzles.id = puzzleId
       ORDER BY attempts.id DESC`,
    );
    db.close();
    return JSON.parse(body);
  }

  async function playFromPost(index, opening) {
    await page.getByRole("article").first().getByRole("button", { name: "Play" }).nth(index).click();
    await sees(opening);
    return currentPuzzle();
  }

  async function answer(button, words) {
    await latest.getByRole("button", { name: button, exact: true }).click();
    const fields = page.getByRole("dialog").getByRole("textbox");
    for (const [index, word] of words.entries()) await fields.nth(index).fill(word);
    await page.getByRole("dialog").getByRole("button", { name: "Submit" }).click();
  }

  async function guess(tiles, status) {
    await latest.getByRole("combobox").click();
    for (const name of tiles) await latest.getByRole("option", { name, exact: true }).click();
    await latest.getByRole("button", { name: "Submit" }).click();
    await sees(status);
  }

  async function command(name, options = {}) {
    await page.getByRole("textbox", { name: "Command" }).fill(`/${name} `);
    for (const [option, label] of Object.entries(options))
      await page.getByLabel(option, { exact: true }).selectOption({ label });
    await page.getByRole("button", { name: "Send" }).click();
  }

  await sees("Wordspar for");
  await page.getByRole("combobox", { name: "Playing as" }).selectOption({ label: "Player One" });

  await answer("Answer", Object.values(answersByKey(await playFromPost(0, "0 of 5 solved"))));
  await sees("5 of 5 solved");

  const connections = await playFromPost(1, "4 mistakes left");
  await guess(wrongTiles(connections), "3 mistakes left");
  await guess(connections.groups[0].words, "1 of 4 groups");
  bot.child.kill("SIGKILL");
  await page.getByRole("status").getByText("Reconnecting").waitFor();
  bot = wordspar(["start"], { cwd, env: { SANDBOX_PORT: port } });
  await bot.printed(/Play at/);
  await page.getByRole("status").getByText("Reconnecting").waitFor({ state: "hidden" });
  for (const [level, status] of ["2 of 4 groups", "3 of 4 groups", "Solved with 1 mistake"].entries()) {
    await guess(connections.groups[level + 1].words, status);
  }

  const entries = Object.entries(answersByKey(await playFromPost(2, "entries filled")));
  await answer(
    "Across",
    entries.flatMap(([key, word]) => (key.endsWith("A") ? word : [])),
  );
  await sees("How Wordspar (hard) played");

  await command("challenge-ai", { game: "Sunday Puzzle", opponent: "Built-in model: easy" });
  await sees("Challenge against Wordspar (easy)");
  await latest.getByRole("button", { name: "Give up" }).click();
  await latest.getByRole("button", { name: "Yes, give up" }).click();
  await sees("The model wins");

  await page.getByRole("combobox", { name: "Playing as" }).selectOption({ label: "Player Two" });
  await command("leaderboard");
  await sees("Leaderboard");
  expect(await latest.innerText()).toMatch(
    /Player One · 2\d\d · 3 of 3 solved[\s\S]*Player One · 0 · 0 won, 0 drawn, 1 lost/,
  );
  await command("stats");
  await sees("People against the model");
  expect(errors).toEqual([]);
});
