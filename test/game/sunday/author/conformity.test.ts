import fc from "fast-check";
import { expect, it } from "vitest";
import { checkConformity, findFrame } from "../../../../src/game/sunday/author/llm/conformity.ts";
import { parseItems } from "../../../../src/game/sunday/author/llm/prompts.ts";

const check = (mechanism, question, answer) =>
  checkConformity(findFrame(mechanism, "fruits"), { question, answer });

it.each([
  ["anagram", "CHEAP", "PEACH"],
  ["anagram-plus", "PAGE + R", "GRAPE"],
  ["hidden-word", "We hope a chance will come.", "PEACH"],
  ["anagram", "CHEAT", "PEACH", "does not obey"],
  ["anagram", "LISTEN", "SILENT", "not known to have the meaning"],
  ["anagram", "HCAEP", "PEACH", "not a common word"],
  ["anagram", "MELON", "LEMON", "itself in the category"],
  ["anagram", "SOLEMN", "LEMONS", "not one well-known word"],
  ["anagram-plus", "EACH + P", "PEACH", "too plain"],
  ["anagram-plus", "CHEAP", "PEACH", "not written like"],
  ["drop-letters", "PEARLS", "PEAR", "too plain"],
  ["hidden-word", "Would you like a pe ach now?", "PEACH", "not a common word"],
  ["hidden-word", "We hope a chance brings a peach.", "PEACH", "holds the whole answer"],
  ["hidden-word", "We hoPE A CHance will come.", "PEACH", "ordinary sentence"],
  ["hidden-word", "We hope a chance will come, damn it.", "PEACH", "family"],
])("%s: %s => %s", (mechanism, question, answer, cause = undefined) => {
  expect(check(mechanism, question, answer)).toMatchObject(
    cause ? { error: expect.stringContaining(cause) } : { value: { question, answer } },
  );
});

it("has no frame for a rule that no verifier can check", () => {
  expect([findFrame("initials", "B.B."), findFrame("anagram", "film titles"), findFrame("", "")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

it("reads a model's lines however they are listed, and judges any text without throwing", () => {
  const frame = findFrame("Anagram", "Fruits");
  expect(parseItems("Here:\n1. cheap -> Peach\n- LUMP => plum", frame)).toEqual([
    { question: "CHEAP", answer: "PEACH" },
    { question: "LUMP", answer: "PLUM" },
  ]);
  fc.assert(
    fc.property(fc.string(), (text) => {
      for (const item of parseItems(`${text}? => PEACH`, frame))
        expect(checkConformity(frame, item).ok).toBe(false);
    }),
  );
});
