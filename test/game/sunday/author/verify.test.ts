import { expect, test } from "vitest";
import { MECHANISMS } from "../../../../src/game/sunday/author/mechanisms/index.ts";
import { verify } from "../../../../src/game/sunday/author/verify.ts";

// The mechanism, its parameter, a question, a right answer, its explanation, and an answer that breaks the rule.
const CASES = [
  ["add-letter", "birds", "COW", "crow", "Add R to make C[R]OW", "owl"],
  ["anagram", "fruits", "SOLEMN", "melons", "SOLEMN and MELONS have the same 6 letters", "lemon"],
  ["anagram-minus", "birds", "RIBBON", "robin", "Drop the B of RIBBON and rearrange", "raven"],
  [
    "anagram-pair",
    "countries",
    "BUG + MILE",
    "belgium",
    "The 7 letters of BUG + MILE rearrange to BELGIUM",
    "belize",
  ],
  ["anagram-plus", "U.S. states", "EATS + X", "texas", "EATS + X rearranges to TEXAS", "utah"],
  [
    "beheading",
    "first letter",
    "Peril; rage",
    "anger danger",
    "[D]ANGER without its first letter is ANGER",
    "risk, ire",
  ],
  ["bookends", "birds", "PECAN + 2", "pelican", "PECAN goes around the outside of PE[LI]CAN", "penguin"],
  ["change-letter", "birds", "DIVE", "dove", "D[I]VE becomes D[O]VE", "duck"],
  ["compound-link", "4", "HONEY ___ LIGHT", "moon", "HONEYMOON and MOONLIGHT", "sun"],
  ["compound-trio", "before", "PASTE, PICK, FAIRY", "tooth", "TOOTHPASTE, TOOTHPICK, TOOTH FAIRY", "a b"],
  ["consonyms", "countries", "MINGLE", "mongolia", "Both have the consonants M-N-G-L", "angola"],
  ["double-meaning", "3", "Insect; a software error", "bug", "BUG has both meanings", "glitch"],
  ["drop-letters", "colors", "WHISTLE", "white", "Drop the marked letters of WHI[S]T[L]E", "wheat"],
  ["hidden-word", "mammals", "Let us go at once.", "goat", "Let us [GO AT] once.", "otter"],
  [
    "homophones",
    "same length",
    "Basement; a vendor",
    "seller/cellar",
    "CELLAR sounds like SELLER",
    "cellar, dealer",
  ],
  [
    "idiom-frame",
    "twin",
    "Verbatim (starts with W)",
    "word for word",
    "[WORD] FOR [WORD] fills the frame",
    "word perfect",
  ],
  ["initials", "B.B.", "Navel", "belly button", "[B]ELLY [B]UTTON has the initials B.B.", "tummy button"],
  ["inside-word", "sports", "_ _ RAT _", "karate", "KA[RAT]E", "skating"],
  ["opposite", "G", "STINGY (8 letters)", "generous", "GENEROUS is the opposite of STINGY", "giving"],
  ["reversal", "whole word", "To exist; wicked", "live, evil", "LIVE backward is EVIL", "live, vile"],
  ["rhyming-pair", "1", "Lunar melody", "moon tune", "MOON rhymes with TUNE", "moon song"],
  ["shared-letters", "-NET", "Mars or Venus", "planet", "PLA[NET] ends with NET", "deity"],
  ["synonym", "T", "CROWD (6 letters)", "throng", "THRONG can mean the same as CROWD", "masses"],
];

test("every mechanism has a case", () => {
  expect(CASES.map(([name]) => name).sort()).toEqual(MECHANISMS.map(({ name }) => name).sort());
});

test.each(CASES)(
  "%s proves, explains and refutes",
  (mechanism, parameter, question, right, explanation, wrong) => {
    expect(verify({ mechanism, parameter, question, answer: right }).value?.explanation).toBe(explanation);
    expect(verify({ mechanism, parameter, question, answer: wrong }).error).toContain("does not obey");
  },
);

test.each([
  ["anagram", "fruits", "SOLEMN", ["LEMONS", "MELONS"]],
  ["change-letter", "birds", "TERM", ["TERN"]],
  ["change-letter", "birds", "SERIF", ["SERIN"]],
  ["compound-link", "5", "ICE ___ BOARD", ["SKATE", "WATER"]],
  ["synonym", "T", "LAUGH (6 letters)", ["TITTER"]],
  ["opposite", "C", "SCATTER (7 letters)", ["COLLECT", "CLUSTER", "CONVENE"]],
  ["opposite", "M", "VANISH (11 letters)", ["MATERIALIZE", "MATERIALISE"]],
  ["change-letter", "landforms", "GALLEY", ["VALLEY", "GULLEY"]],
  ["initials", "R.C.", "Promise to accept an invitation another time", ["RAIN CHECK", "RAIN CHEQUE"]],
  ["consonyms", "countries", "TALE", ["ITALY"]],
  ["initials", "P.B.", "What a boxer hits in training", ["PUNCHING BAG", "PUNCH BAG", "PUNCHING BAGS"]],
])("field case 5: %s of %s accepts every answer to %s", (mechanism, parameter, question, answers) => {
  const proof = verify({ mechanism, parameter, question, answer: answers[0] });
  expect(proof.value?.answers).toEqual(expect.arrayContaining(answers));
});

test.each([
  ["synonym", "M", "CHANGE (6 letters)", "MILDEW"],
  ["synonym", "E", "PUZZLE (6 letters)", "ESCAPE"],
  ["opposite", "F", "FAMINE (5 letters)", "FLOCK"],
  ["change-letter", "body parts", "DAME", "DOME"],
  ["compound-trio", "after", "PLAY, UNDER, BACK", "HOUSE"],
])("%s of %s refuses a far-fetched answer to %s", (mechanism, parameter, question, answer) => {
  expect(verify({ mechanism, parameter, question, answer }).error).toContain("not known to have the meaning");
});

test.each([
  ["compound-link", "4", "WAR ___ MASTER", true],
  ["compound-link", "4", "TRAP ___ KNOB", false],
  ["compound-trio", "before", "RISE, SHINE, STONE", true],
  ["compound-trio", "before", "PASTE, PICK, FAIRY", false],
])("%s of %s: whether %s is too open to ask", (mechanism, parameter, question, isTooOpen) => {
  const rule = MECHANISMS.find(({ name }) => name === mechanism).rule(parameter);
  expect(rule.isTooOpen(question)).toBe(isTooOpen);
});

test.each([
  [{ answer: "MILE" }, "not known to have the meaning"],
  [{ mechanism: "spoonerism" }, "no mechanism called spoonerism"],
  [{ parameter: "moods" }, "no rule for moods"],
])("%j is refused with its cause", (change, cause) => {
  const proposal = { mechanism: "anagram", parameter: "fruits", question: "EMIL", answer: "LIME" };
  expect(verify({ ...proposal, ...change }).error).toContain(cause);
});
