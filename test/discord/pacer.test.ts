import { expect, it } from "vitest";
import { makePacer } from "../../src/discord/pacer.ts";

it("holds a lane for a request that is slow or fails, and passes on its result", async () => {
  const paced = makePacer(2);
  const events = [];
  let answerSlowly = (_answer) => {};
  const slow = paced(() => new Promise((resolve) => (answerSlowly = resolve)));
  const failing = paced(() => Promise.reject(new Error("refused"))).catch(({ message }) =>
    events.push(message),
  );
  await Promise.all([failing, paced(async () => events.push("third"))]);
  answerSlowly("answered");
  expect([await slow, events]).toEqual(["answered", ["refused", "third"]]);
});
