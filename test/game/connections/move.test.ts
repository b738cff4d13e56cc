import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rules } from "../../../src/game/connections/rules.ts";
import { replay } from "../../../src/game/engine.ts";
import { makePickMove } from "../../../src/game/view.ts";
import { packLineOf, puzzleOf, TILES } from "./boards.ts";

const AWKWARD = [
  "ICE",
  "CREAM",
  "ICE CREAM",
  "1,000",
  "WELL",
  "WE'LL",
  "C",
  "C++",
  "🐱",
  "🐶",
  "ROSÉ",
  "AND",
  "*",
  "R&B",
  "HOT DOG",
  "SHUFFLE",
];

function parse(text, tiles = TILES, earlier = []) {
  const parsed = rules.parseMove(text, replay(rules, puzzleOf(tiles), earlier).state);
  return parsed.ok ? (parsed.value.tiles ?? parsed.value.kind) : parsed.error;
}

describe("reading a move", () => {
  it.each([
    "OAK\nELM\nASH\nRED",
    "oak | elm | ash | red",
    "oak,elm,ash,red",
    "  Oak elm   ash RED ",
    "oak, elm, ash and red.",
    "Guess: oak; elm; ash; red",
    '["OAK", "ELM", "ASH", "RED"]',
    "**oak**, `elm`, “ash”, _red_",
    "||oak elm ash red||",
    "- oak\r\n- elm\r\n- ash\r\n- red\r\n",
    "1. oak\n2. elm\n3. ash\n4. red",
    "```\noak, elm\nash, red\n```",
  ])("field case 2: reads %j", (text) => {
    expect(parse(text)).toEqual(["OAK", "ELM", "ASH", "RED"]);
  });

  it.each([
    ["ice cream, 1,000, well, c", ["ICE CREAM", "1,000", "WELL", "C"]],
    ["ice, cream, we’ll, c++", ["ICE", "CREAM", "WE'LL", "C++"]],
    ["hot dog ice cream 🐱 🐶", ["HOT DOG", "ICE CREAM", "🐱", "🐶"]],
    ["ice cream 🐱 🐶", ["ICE", "CREAM", "🐱", "🐶"]],
    ["rose | 1000 | hotdog | r & b", ["ROSÉ", "1,000", "HOT DOG", "R&B"]],
    ["**c++**, *, and, shuffle", ["C++", "*", "AND", "SHUFFLE"]],
  ])("tells awkward tiles apart in %j", (text, tiles) => {
    expect(parse(text, AWKWARD)).toEqual(tiles);
  });

  it.each([
    ["Shuffle!", "shuffle"],
    [" GIVE UP ", "give up"],
  ])("reads the command %j, even beside a tile of that name", (text, kind) => {
    expect(parse(text, AWKWARD)).toBe(kind);
  });

  it.each([
    ["", "A guess is 4 tiles, and that is 0."],
    ["oak elm ash", "A guess is 4 tiles, and that is 3."],
    ["oak elm ash fir red", "A guess is 4 tiles, and that is 5."],
    ["oak elm ash yew", "“yew” is not on the board."],
    ["oak, elm, ash, silver birch", "“silver birch” is not on the board."],
    ["oak elm ash firs", "“firs” is not on the board."],
    ["oak elm ash oak", "OAK is there twice. Pick 4 different tiles."],
    ["oak elm ash one", "ONE is already in a group that you found."],
    ["red ash elm oak", "You already tried those four, and they were one away."],
    ["oak ".repeat(200), "A guess is just 4 tiles, in at most 500 characters."],
  ])("refuses bad guess %# and says why", (text, reason) => {
    expect(parse(text, TILES, ["one two six ten", "oak elm ash red"])).toBe(reason);
  });

  it("keeps to the separators that were written", () => {
    expect(parse("ice cream, well, c", AWKWARD)).toBe("A guess is 4 tiles, and that is 3.");
    expect(parse("ice\ncream\nwell\nc\n🐱", AWKWARD)).toBe("A guess is 4 tiles, and that is 5.");
  });

  it("asks for separators when spaces leave two readings", () => {
    const tiles = ["HOT", "HOT DOG", "DOG TAG", "TAG", ...TILES.slice(4)];
    expect(parse("hot dog tag red tan", tiles)).toMatch(/more than one way/);
  });

  it("reads back any four tiles that were picked, whatever they hold", () => {
    const unit = fc.constantFrom(..."aB1 ,|;*_'\"-.é", "🐱", "and");
    const boards = fc
      .uniqueArray(fc.string({ unit, minLength: 1, maxLength: 6 }), { minLength: 16, maxLength: 16 })
      .filter((tiles) => rules.schema.safeParse(packLineOf(tiles)).success);
    const property = fc.property(boards, (tiles) => {
      const picked = rules.start(puzzleOf(tiles)).tiles.slice(0, 4);
      expect(parse(makePickMove(picked), tiles)).toEqual(picked);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("makes of any text a refusal, a command or four different tiles", () => {
    const texts = fc.string({ unit: fc.constantFrom(...AWKWARD, ..." ,|\n*x"), maxLength: 12 });
    const property = fc.property(texts, (text) => {
      const parsed = parse(text, AWKWARD);
      return typeof parsed === "string" || AWKWARD.filter((tile) => parsed.includes(tile)).length === 4;
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
