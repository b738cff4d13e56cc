import { describe, expect, it } from "vitest";
import { allCategories } from "../../../../src/game/connections/author/bank.ts";
import { countPartitions, hasOneSolution } from "../../../../src/game/connections/author/cover.ts";
import { disguisedFirst, plainnessOf } from "../../../../src/game/connections/author/disguise.ts";
import { anyBlur, areAkin, mightFit } from "../../../../src/game/connections/author/fit.ts";
import { makeRoles, rootsOf } from "../../../../src/game/connections/author/role.ts";
import { findTraps, relaysStray, strayWords } from "../../../../src/game/connections/author/traps.ts";
import { makeRandom } from "../../../../src/game/random.ts";

const named = (name) => allCategories().find((category) => category.name === name);
const boardOf = (hands) =>
  Object.entries(hands).map(([name, words]) => ({ category: named(name), words: words.split(" ") }));
const describeTraps = (board) => findTraps(board).map(({ sentence }) => sentence);
const BYSTANDERS = { Composers: "bach chopin handel verdi", "Noble gases": "argon helium radon xenon" };

describe("exact cover", () => {
  it.each([
    [["abcd", "efgh"], 1],
    [["abcde", "efgh"], 1],
    [["abcd", "abcd", "efgh"], 1],
    [["abcde", "defgh"], 2],
    [["abcd", "efgh", "abef", "cdgh"], 2],
    [["abcdefgh"], 35],
    [["abcd", "defg"], 0],
  ])("splits eight letters by %j in %i ways", (sets, count) => {
    expect(
      countPartitions(
        [..."abcdefgh"],
        sets.map((set) => [...set]),
      ),
    ).toBe(count);
  });

  it("passes a tile that fits two groups, and names it as a trap", () => {
    const board = boardOf({
      Footwear: "boot clog sandal sneaker",
      "Lazy person": "idler layabout loafer slacker",
      ...BYSTANDERS,
    });
    expect(hasOneSolution(board)).toBe(true);
    expect(describeTraps(board)).toEqual(["LOAFER also fits “Footwear”."]);
  });

  it("refuses two tiles that could change places", () => {
    const board = boardOf({
      "Parts of a bird": "beak feather talon wing",
      "Parts of a plane": "cabin cockpit rudder tail",
      ...BYSTANDERS,
    });
    expect(hasOneSolution(board)).toBe(false);
  });

  it("refuses a property that lends a tile, since another tile may have the property", () => {
    const board = boardOf({
      "Fruits with a stone": "apricot date mango plum",
      "Red things": "blood cherry poppy ruby",
      ...BYSTANDERS,
    });
    expect(hasOneSolution(board)).toBe(false);
  });

  it("refuses a swap that rests on a phrase that no list holds", () => {
    const hands = { "Parts of a menu": "dessert main special starter", "___ BAR": "crow handle side space" };
    expect(hasOneSolution(boardOf({ ...hands, ...BYSTANDERS }))).toBe(false);
  });

  it("refuses a swap that rests on a doubtful member", () => {
    const board = boardOf({
      "In a first-aid kit": "bandage scissors sling splint",
      "A house painter's kit": "ladder primer tape tray",
      ...BYSTANDERS,
    });
    expect(hasOneSolution(board)).toBe(false);
  });

  it("names a false group that spans several", () => {
    const board = boardOf({
      "Woodland animals": "badger deer hare squirrel",
      "Programming words": "array bug class loop",
      "BLOOD ___": "hound orange pressure stream",
      Composers: BYSTANDERS.Composers,
    });
    expect(describeTraps(board)).toEqual(["BADGER, BUG, HOUND, PRESSURE made a false group: “Pester”."]);
  });
});

describe("fits that the bank does not list", () => {
  it.each([
    ["owl", "Birds of prey"],
    ["smack", "Hit hard"],
    ["belgium", "Landlocked countries"],
    ["hand", "___ BALL"],
    ["gray", "Whales"],
    ["hearth", "Starting with a body part"],
    ["tale", "Sounds like a body part"],
    ["peep", "Palindromes"],
    ["prowl", "Ending with a bird"],
    ["pigeonhole", "Starting with an animal"],
    ["cologne", "With a silent G"],
  ])("suspects %s of fitting “%s”", (word, name) => {
    expect(named(name).members).not.toContain(word);
    expect(mightFit(word, named(name))).toBe(true);
    expect(mightFit("umbrella", named(name))).toBe(false);
  });

  it.each([
    ["Hit hard", "Defeat soundly", true],
    ["Untidy state", "Tangle", true],
    ["They have keys", "Red things", true],
    ["Footwear", "Lazy person", false],
  ])("finds “%s” and “%s” too alike: %s", (one, other, alike) => {
    expect(areAkin(named(one), named(other))).toBe(alike);
  });

  it("finds two categories too alike by the lexicon alone", () => {
    const [big, huge] = ["big bulky hefty large sizable", "enormous gigantic huge immense massive"].map(
      (words) => ({
        name: words,
        kind: "synonyms",
        themes: [],
        members: words.split(" "),
        doubtful: [],
      }),
    );
    expect(anyBlur([big, huge])).toBe(true);
    expect(anyBlur([big, named("Composers")])).toBe(false);
  });
});

describe("strays", () => {
  it("are never lent by a scene", () => {
    const [lure, scene] = [named("Parts of a tree"), named("At the dentist's")];
    expect(strayWords({ ...scene, kind: "sets" }, lure)).toEqual(["crown"]);
    expect(strayWords(scene, lure)).toEqual([]);
  });

  it("pass through no group, unless they start at wordplay", () => {
    const borrowers = { "They have a tail": "coin comet kite mermaid", Composers: BYSTANDERS.Composers };
    const relays = (hands) => relaysStray(boardOf({ ...hands, ...borrowers }));
    const ships = { "They have a deck": "bus casino skateboard tarot" };
    const tools = { "Hand tools": "chisel drill hammer plane" };
    expect(relays({ ...tools, ...ships })).toBe(false);
    expect(relays({ ...tools, Destroy: "demolish level raze ruin" })).toBe(true);
    expect(relays({ ...tools, Palindromes: "civic kayak level madam" })).toBe(false);
  });
});

describe("the words that may be dealt", () => {
  it("keeps from a group that is lent a tile any word loosely like the lender's", () => {
    const make = (name, level, members) => ({
      name,
      level,
      kind: "sets",
      themes: [],
      members: members.split(" "),
      doubtful: [],
    });
    const lure = make("Lure", 0, "anvil bugle cobweb denim lantern violin");
    const wordsBeside = (members) => makeRoles([lure, make("Lender", 2, members)], () => true)[0].words;
    expect(wordsBeside("cello gravel mitten pretzel walrus")).toContain("violin");
    expect(wordsBeside("cello gravel mitten pretzel walrus cobweb")).not.toContain("violin");
  });

  it("takes GRATER for a form of GRATE", () => {
    expect(rootsOf("grater")).toContain("grate");
  });

  it("favours members that are better known for something else", () => {
    const random = makeRandom("disguise");
    const dealt = Array.from({ length: 100 }, () =>
      disguisedFirst(named("Footwear"), random).slice(0, 4),
    ).flat();
    const countOf = (word) => dealt.filter((other) => other === word).length;
    expect(countOf("pump")).toBeGreaterThan(2 * countOf("sneaker"));
    expect(plainnessOf(named("Planets"))).toBeGreaterThan(plainnessOf(named("Sailing terms")));
  });
});
