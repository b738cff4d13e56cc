import { describe, expect, it } from "vitest";
import { spellingOf } from "../../src/game/spelling.ts";
import { allLists, familiarPhrases, listNamed, listsWith, PHRASE_KINDS } from "../../src/lexicon/lists.ts";
import { isOffensive } from "../../src/lexicon/offensive.ts";

describe("lists of named things", () => {
  it("has at least 350 lists with names of their own, 120 of them fair to ask", () => {
    expect(new Set(allLists().map(({ name }) => name)).size).toBe(allLists().length);
    expect(allLists().length).toBeGreaterThanOrEqual(350);
    expect(allLists().filter(({ fair }) => fair).length).toBeGreaterThanOrEqual(120);
  });

  it("keeps every list whole, sorted, plain and without repeats", () => {
    for (const { name, one, fair, known, members } of allLists()) {
      const spellings = members.map(spellingOf);
      expect(one, name).toMatch(/^(?:an?|one of|something|the) /);
      expect(known.length, name).toBeGreaterThanOrEqual(fair ? 12 : 4);
      expect(new Set(spellings).size, name).toBe(members.length);
      for (const part of [spellings.slice(0, known.length), spellings.slice(known.length)]) {
        expect(part, name).toEqual(part.toSorted());
      }
      expect(members.join(" "), name).toMatch(/^[A-Za-z0-9 .'-]+$/);
    }
  });

  it("never offers an offensive word to be asked", () => {
    const askable = allLists().flatMap(({ fair, known }) => (fair ? known : []));
    expect(askable.filter(isOffensive)).toEqual([]);
  });

  it.each([
    ["U.S. states", 50],
    ["U.S. state capitals", 50],
    ["Greek letters", 24],
    ["signs of the zodiac", 12],
  ])("knows all the %s", (name, count) => {
    expect(listNamed(name).known).toHaveLength(count);
  });

  it("accepts a rare member without counting it as known", () => {
    expect(listNamed("birds").members).toContain("smew");
    expect(listNamed("birds").known).not.toContain("smew");
  });

  it("finds a member whatever its case, accents and punctuation", () => {
    const namesWith = (text) => listsWith(text).map(({ name }) => name);
    expect(namesWith("MERCURY")).toEqual(expect.arrayContaining(["planets", "Roman gods", "metals"]));
    expect(namesWith("st louis")).toContain("U.S. cities");
    expect(namesWith("Gruyère")).toEqual(["cheeses"]);
    expect(namesWith("")).toEqual([]);
  });

  it("names the list that it cannot find", () => {
    expect(() => listNamed("borogoves")).toThrow("borogoves");
  });

  it.each(PHRASE_KINDS)("has a hundred or more %s, each of several words", (kind) => {
    const phrases = familiarPhrases([kind]);
    expect(phrases.length).toBeGreaterThanOrEqual(100);
    expect(phrases.filter((phrase) => !/^\S+(?: \S+)+$/.test(phrase))).toEqual([]);
  });
});
