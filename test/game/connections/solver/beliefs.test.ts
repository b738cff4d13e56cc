import fc from "fast-check";
import { expect, test } from "vitest";
import { chanceOf, makeBeliefs, samplePartitions } from "../../../../src/game/connections/solver/beliefs.ts";
import { chooseGuess, outcomeOf } from "../../../../src/game/connections/solver/strategy.ts";
import { GROUPS, placeOf, subsetsOf } from "../../../../src/game/connections/solver/subsets.ts";
import { makeRandom } from "../../../../src/game/random.ts";

const TRUTH = [0x000f, 0x00f0, 0x0f00, 0xf000];
const clueOf = (guess) => ({ guess, outcome: outcomeOf(guess, TRUTH) });

function scoresOf(seed) {
  const random = makeRandom(seed);
  return Float32Array.from(GROUPS, () => 6 * random.fraction());
}

function partitionsOf(tiles) {
  if (tiles === 0) return [[]];
  return subsetsOf(tiles, 4)
    .filter((group) => group & tiles & -tiles)
    .flatMap((group) => partitionsOf(tiles ^ group).map((rest) => [group, ...rest]));
}

test("chances agree with a count of every partition that fits the feedback", () => {
  const partitions = partitionsOf(0xfff0).map((groups) => [TRUTH[0], ...groups]);
  const misses = fc.array(fc.constantFrom(...GROUPS.filter((group) => !TRUTH.includes(group))), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(fc.string(), misses, (seed, guesses) => {
      const scores = scoresOf(seed);
      const clues = [...guesses, TRUTH[0]].map(clueOf);
      const fitting = partitions.filter((groups) =>
        clues.every(({ guess, outcome }) => outcomeOf(guess, groups) === outcome),
      );
      const weigh = (some) =>
        some.reduce(
          (sum, groups) => sum + Math.exp(groups.reduce((all, group) => all + scores[placeOf(group)], 0)),
          0,
        );
      const expected = weigh(fitting.filter((groups) => groups.includes(TRUTH[1]))) / weigh(fitting);
      expect(chanceOf(makeBeliefs(scores, clues), TRUTH[1]) / expected).toBeCloseTo(1, 6);
    }),
    { numRuns: 40 },
  );
});

test("on a full board, every sampled partition fits a near miss", () => {
  const near = clueOf(0x0017);
  const sample = samplePartitions(makeBeliefs(scoresOf("near"), [near]), 300);
  expect(sample.length).toBeGreaterThan(250);
  for (const { groups } of sample) expect(outcomeOf(near.guess, groups)).toBe("one away");
});

test("the group that stands out is guessed, and not again once it has failed", () => {
  const scores = new Float32Array(GROUPS.length);
  scores[placeOf(0x0017)] = 12;
  expect(chooseGuess(makeBeliefs(scores, []), 4)).toBe(0x0017);
  expect(chooseGuess(makeBeliefs(scores, [clueOf(0x0017)]), 3)).not.toBe(0x0017);
});
