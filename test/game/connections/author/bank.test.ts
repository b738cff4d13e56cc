import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { allCategories, BANK_FOLDER } from "../../../../src/game/connections/author/bank.ts";
import { KINDS, parseCategory } from "../../../../src/game/connections/author/category.ts";
import { makesPhrase } from "../../../../src/game/connections/author/fit.ts";
import { isOffensive } from "../../../../src/lexicon/offensive.ts";

const bank = allCategories();
const namesOf = (test) => bank.filter(test).map(({ name }) => name);

describe("the bank of categories", () => {
  it("has over 1,200 with different names, most with 6 to 12 members, and 240 or more at each level", () => {
    expect(new Set(bank.map(({ name }) => name.toLowerCase())).size).toBe(bank.length);
    expect(bank.length).toBeGreaterThan(1200);
    expect(
      namesOf(({ members }) => members.length >= 6 && members.length <= 12).length / bank.length,
    ).toBeGreaterThan(0.85);
    for (const level of [0, 1, 2, 3])
      expect(namesOf((one) => one.level === level).length).toBeGreaterThan(240);
  });

  it.each(KINDS)("keeps %s.txt sorted", (kind) => {
    const lines = readFileSync(new URL(`${kind}.txt`, BANK_FOLDER), "utf8")
      .trim()
      .split(/\r?\n/);
    expect(lines).toEqual(lines.toSorted());
  });

  it("lists each member once, in lower case, with nothing offensive", () => {
    const isTidy = (word) => /^[\p{Ll}\d][\p{Ll}\d .'-]{0,19}$/u.test(word) && !isOffensive(word);
    const isSound = ({ name, members }) =>
      new Set(members).size === members.length && members.every(isTidy) && !isOffensive(name);
    expect(namesOf((category) => !isSound(category))).toEqual([]);
  });

  it("holds only wordplay that obeys its rule", () => {
    const broken = bank.flatMap(({ name, members, wordplay }) =>
      members
        .filter((word) => {
          const base = wordplay?.bases.get(word) ?? "";
          return wordplay && (word === base || !wordplay.play([base])(word));
        })
        .map((word) => `${name}: ${word}`),
    );
    expect(broken).toEqual([]);
  });

  it("holds blanks of which the lexicon knows 90% in all, and half in each category", () => {
    const known = bank
      .filter(({ kind }) => kind === "blanks")
      .map(({ phrase, members }) =>
        members.map((word) => makesPhrase(...phrase.replace("___", word).split(" "))),
      );
    const shareOf = (flags) => flags.filter(Boolean).length / flags.length;
    expect(shareOf(known.flat())).toBeGreaterThan(0.9);
    expect(Math.min(...known.map(shareOf))).toBeGreaterThanOrEqual(0.5);
  });
});

describe("a line of the bank", () => {
  it("sets doubtful members apart", () => {
    expect(
      parseCategory("Whales | 2 | sea animal | blue, fin, (grey), pilot, right | ___ whale", "sets").value,
    ).toEqual({
      name: "Whales",
      kind: "sets",
      level: 2,
      themes: ["sea", "animal"],
      members: ["blue", "fin", "pilot", "right"],
      doubtful: ["grey"],
      phrase: "___ whale",
    });
  });

  it.each([
    ["X | 4 | t | a, b, c, d", "sets", /level/],
    ["X | 1 | t | a, b, c, (d)", "sets", /4 members/],
    ["X | 3 | t | a, b, c, d", "blanks", /___/],
    ["X | 3 | t | a, b, c, d | upside down", "letter-play", /rule of wordplay/],
  ])("is refused when it is %j", (line, kind, reason) => {
    expect(parseCategory(line, kind).error).toMatch(reason);
  });
});
