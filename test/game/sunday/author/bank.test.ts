import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { bankEntries, bankRows, wordsOf } from "../../../../src/game/sunday/author/bank.ts";
import { answersTo } from "../../../../src/game/sunday/author/mechanism.ts";
import { MECHANISMS } from "../../../../src/game/sunday/author/mechanisms/index.ts";
import { oppositeSets, synonymSets } from "../../../../src/game/sunday/author/thesaurus.ts";
import { listNamed } from "../../../../src/lexicon/lists.ts";

const BANKS = readdirSync(new URL("../../../../content/sunday", import.meta.url)).map((file) =>
  file.replace(".txt", ""),
);

const CLUE_BANKS = [
  ["beheadings", "beheading"],
  ["definitions", "shared-letters"],
  ["double-meanings", "double-meaning"],
  ["homophones", "homophones"],
  ["idioms", "idiom-frame"],
  ["phrases", "initials"],
  ["reversals", "reversal"],
  ["rhymes", "rhyming-pair"],
];

function provedAnswers(name) {
  const mechanism = MECHANISMS.find((each) => each.name === name);
  return mechanism.parameters().flatMap((parameter) => {
    const rule = mechanism.rule(parameter);
    return rule
      .drafts()
      .filter(({ question, answer }) => answersTo(rule, question).includes(answer))
      .map(({ answer }) => answer);
  });
}

test.each(BANKS)("%s is sorted, without repeats", (name) => {
  const lines = bankRows(name)().map((row) => row.join(" | ").toUpperCase());
  expect(lines).toEqual([...new Set(lines)].sort());
});

test.each(CLUE_BANKS)("every line of %s obeys a rule of %s", (bank, mechanism) => {
  const proved = provedAnswers(mechanism);
  const answers = bankEntries(bank)().map((entry) => entry.answers[0]);
  expect(answers.filter((answer) => !proved.includes(answer))).toEqual([]);
});

test.each(CLUE_BANKS)("no clue in %s holds a word of its answer", (bank) => {
  const leaks = bankEntries(bank)().filter(({ answers, clue }) =>
    wordsOf(answers[0]).some(
      (word) =>
        word.length > 2 &&
        !["and", "the", "for"].includes(word) &&
        wordsOf(clue).some((used) => [word, `${word}s`].includes(used)),
    ),
  );
  expect(leaks).toEqual([]);
});

test("every sentence hides its word", () => {
  expect(provedAnswers("hidden-word")).toHaveLength(bankRows("hidden")().length);
});

test("every unasked list exists", () => {
  for (const [name] of bankRows("unasked-lists")()) expect(listNamed(name).name).toBe(name);
});

test.each([
  ["near-synonyms", synonymSets],
  ["near-opposites", oppositeSets],
])("every line of %s is about a word that is asked", (bank, sets) => {
  const asked = sets().flat();
  expect(bankRows(bank)().filter(([word]) => !asked.includes(word.toUpperCase()))).toEqual([]);
});

test.each(["homophones", "rhyming-pair"])("the dictionary can prove every other answer of %s", (name) => {
  const mechanism = MECHANISMS.find((each) => each.name === name);
  for (const rule of mechanism.parameters().map(mechanism.rule)) {
    for (const { question } of rule.drafts())
      expect(answersTo(rule, question)).toEqual(rule.candidates(question));
  }
});
