import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { rankCandidates } from "../../../../src/game/crossword/solver/candidates.ts";
import { explain } from "../../../../src/game/crossword/solver/explain.ts";
import { ALL_KNOWLEDGE, gatherEvidence } from "../../../../src/game/crossword/solver/knowledge.ts";
import { SKILLS, WEIGHTS_FILE } from "../../../../src/game/crossword/solver/levels.ts";
import { LEVELS } from "../../../../src/game/player.ts";

const weights = JSON.parse(readFileSync(WEIGHTS_FILE, "utf8"));
const rank = (clue, length, rarestWord = 0) =>
  rankCandidates(gatherEvidence(clue, length, ALL_KNOWLEDGE), weights.hard, rarestWord);
const favourite = ({ shelf, chances }) => shelf.words[chances.indexOf(Math.max(...chances))];

test.each(LEVELS)(
  "the weights of %s were fitted to the signals that it has today",
  { timeout: 60_000 },
  (level) => {
    const { signals } = gatherEvidence("Any clue", 3, SKILLS[level].knowledge);
    expect(Object.keys(weights[level])).toEqual(signals.map(({ name }) => name));
  },
);

test.each([
  ["Opposite of wide", "narrow", /opposite of “wide”/],
  ["Shaggy ox of Tibet", "yak", /kind of “ox”/],
  ["Shaggy oxen of Tibet", "yaks", /can mean “large long-haired/],
  ["Bought", "purchased", /“bought”/],
  ["Peanut ___", "butter", /next to “peanut”|phrase/],
])("%j suggests %s, and says why", { timeout: 60_000 }, (clue, answer, reason) => {
  const candidates = rank(clue, answer.length);
  expect(favourite(candidates)).toBe(answer);
  expect(explain(candidates, answer)).toMatch(reason);
});

test("a smaller vocabulary gives a rare word no chance", () => {
  expect(explain(rank("Shaggy oxen of Tibet", 4, 3), "yaks")).toMatch(/no word that I know/);
});
