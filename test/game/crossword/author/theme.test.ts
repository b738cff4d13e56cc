import { describe, expect, it } from "vitest";
import { linesOf, parseBank, readContent } from "../../../../src/game/crossword/author/bank.ts";
import { makeTheme } from "../../../../src/game/crossword/author/theme.ts";
import { parseTags } from "../../../../src/game/crossword/author/topic-tags.ts";
import { findTopicWords } from "../../../../src/game/crossword/author/topic-words.ts";
import { isOffensive } from "../../../../src/lexicon/offensive.ts";

describe("a tag's own clues", () => {
  const bank = parseBank("LUNA\tSailor Moon's cat\nWAND\tMagic stick");
  const tags = parseTags(readContent("topics.txt"));
  const cluesOf = (topic, word) =>
    makeTheme(topic, { ...findTopicWords(topic, bank, tags), sure: ["LUNA", "WAND"] }, bank)
      .entries.get(word)
      .clues.map(({ text }) => text);

  it.each(["Harry Potter", "harrypotter trivia", "hogwarts"])("replace the bank's under %j", (topic) => {
    expect(cluesOf(topic, "LUNA")).toEqual([expect.stringContaining("Lovegood")]);
    expect(cluesOf(topic, "WAND")).toEqual(["Magic stick"]);
  });

  it("are seen by no other topic", () => {
    expect(cluesOf("Sailor Moon", "LUNA")).toEqual(["Sailor Moon's cat"]);
  });

  it("are for the tag's words, short, inoffensive and free of their answers", () => {
    const faulty = linesOf(readContent("topics.txt")).flatMap((line) => {
      const [, , words, ...fields] = line.split("\t");
      return fields.filter((field) => {
        const [, word, clue] = /^([A-Z]+)=(.{1,75})$/.exec(field) ?? [];
        return !words.split(" ").includes(word) || clue.toUpperCase().includes(word) || isOffensive(clue);
      });
    });
    expect(faulty).toEqual([]);
  });
});
