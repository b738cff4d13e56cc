import { expect, test } from "vitest";
import { describeRate } from "../../../../scripts/fit-connections/measure.ts";
import { train } from "../../../../scripts/fit-connections/train.ts";
import { chanceOf, makeBeliefs } from "../../../../src/game/connections/solver/beliefs.ts";
import { KNOWLEDGE } from "../../../../src/game/connections/solver/knowledge.ts";
import { scoreGroups } from "../../../../src/game/connections/solver/network.ts";
import { study } from "../../../../src/game/connections/solver/study.ts";
import { TILES } from "../boards.ts";

test("training makes a board's groups likely", () => {
  const example = { ...study(TILES, KNOWLEDGE.hard), groups: [0x000f, 0x00f0, 0x0f00, 0xf000] };
  const network = train(Array(40).fill(example), "test");
  const beliefs = makeBeliefs(scoreGroups([network], example.features), []);
  for (const group of example.groups) expect(chanceOf(beliefs, group)).toBeGreaterThan(0.5);
});

test("a rate is given with its Wilson interval", () => {
  expect(describeRate([...Array(8).fill(true), false, false])).toBe(
    "80.0% of 10 (95% interval 49.0 to 94.3)",
  );
});
