import { describe, expect, it } from "vitest";
import { parseBank, readClues, readContent } from "../../../../src/game/crossword/author/bank.ts";
import { suggestTitles } from "../../../../src/game/crossword/author/topic-alternatives.ts";
import { gatherEvidence } from "../../../../src/game/crossword/author/topic-evidence.ts";
import { callLenders } from "../../../../src/game/crossword/author/topic-lenders.ts";
import { fittedRounds, judge, valuesOf } from "../../../../src/game/crossword/author/topic-network.ts";
import { makeSubject } from "../../../../src/game/crossword/author/topic-subject.ts";
import { findTag, parseTags, respell } from "../../../../src/game/crossword/author/topic-tags.ts";
import { findTopicWords } from "../../../../src/game/crossword/author/topic-words.ts";

const SLOW = { timeout: 120_000 };

const bank = parseBank(`${readClues()}\n${readContent("theme-clues.txt")}`);
const tags = parseTags(readContent("topics.txt"));
const few = parseTags(
  [
    "Blues\t\tHARP SAD",
    "Owls\t\tHOOT NIGHT",
    "Video games\tconsoles\tBOSS LEVEL",
    "Wolves\t\tHOWL NIGHT",
  ].join("\n"),
);
const without = (topic) => {
  const own = findTag(topic, tags);
  return tags.filter((tag) => tag !== own);
};

describe("a topic that is nearly a tag", () => {
  it.each([
    ["videogames", "Video games"],
    ["fun facts about owls", "Owls"],
    ["types of consoles", "Video games"],
    ["owl pellets", undefined],
    ["trivia", undefined],
  ])("%j names %j", (topic, title) => {
    expect(findTag(topic, few)?.title).toBe(title);
  });

  it.each([
    ["wovles", "Wolves"],
    ["video gmes", "Video games"],
    ["consoels", "console"],
    ["connsoles", "console"],
    ["Bluey", undefined],
    ["wovlez", undefined],
  ])("%j is a slip for %j", (topic, meant) => {
    expect(respell(topic, few)).toBe(meant);
  });

  it.each(["owls and wolves", "Owls & wolves", "owls, wolves", "owls vs. wolves"])(
    "%j joins two tags",
    (topic) => {
      expect(findTopicWords(topic, bank, few)).toMatchObject({
        sure: ["HOOT", "NIGHT", "HOWL"],
        doubtful: [],
      });
    },
  );

  it("a known word is never taken for a slip", () => {
    expect(findTopicWords("solves", bank, few).respelt).toBeUndefined();
  });
});

describe("an untagged topic", SLOW, () => {
  it.each([
    ["deep sea fishing boats", ["deep-sea", "fishing boat"]],
    ["the Statue of Liberty", ["statue of liberty"]],
    ["history of rafts", ["history", "raft"]],
    ["checkers", ["checkers"]],
  ])("%j has the terms %j", (topic, lemmas) => {
    expect(makeSubject(topic).terms.map(({ lemma }) => lemma)).toEqual(lemmas);
  });

  it("is judged by networks that were fitted to as many signs as there are", () => {
    const subject = makeSubject("violas");
    for (const round of fittedRounds()) {
      const ofTags = callLenders(subject, tags)(new Map());
      const ofWords = gatherEvidence(subject, bank, tags)(judge(round.tags, ofTags), new Map());
      expect(round.tags.units[0]).toHaveLength(valuesOf([...ofTags.values()][0]).length + 2);
      expect(round.words.units[0]).toHaveLength(valuesOf([...ofWords.values()][0]).length + 2);
    }
  });

  it("borrows from the tags near it, and leaves its rivals out", () => {
    const words = Object.values(findTopicWords("woodpeckers", bank, without("woodpeckers"))).flat();
    expect(words).toEqual(expect.arrayContaining(["BEAK", "NEST"]));
    expect(words.filter((word) => ["OWL", "HAWK", "EAGLE"].includes(word))).toEqual([]);
  });

  it("recovers much of a hidden tag", () => {
    const hidden = tags.filter((_, position) => position % 25 === 0);
    const hits = hidden.flatMap(({ title, words }) =>
      findTopicWords(title, bank, without(title)).sure.map((word) => words.includes(word)),
    );
    expect(hits.length / hidden.length).toBeGreaterThan(8);
    expect(hits.filter(Boolean).length / hits.length).toBeGreaterThan(0.45);
  });

  it.each(["", ",", "and", "zorblax owls", "🎉 & 🎉"])("%j has no words", (topic) => {
    expect(findTopicWords(topic, bank, few)).toEqual({ sure: [], doubtful: [] });
  });
});

describe("suggestions", SLOW, () => {
  it.each([
    ["toothaches", "Teeth"],
    ["zorblax football", "Football"],
    ["xqzzyq", "Animals"],
  ])("for %j include %s", (topic, title) => {
    expect(suggestTitles(topic, tags)).toContain(title);
  });

  it("leave out the topic's own tag", () => {
    expect(suggestTitles("owls", few).sort()).toEqual(["Blues", "Video games", "Wolves"]);
  });
});
