import { describe, expect, it } from "vitest";
import { playOut } from "../../../../src/game/engine.ts";
import { rules } from "../../../../src/game/sunday/rules.ts";
import { solver } from "../../../../src/game/sunday/solver/index.ts";

const PATIENCE = { timeout: 120_000 };

/** Each row is "question = answer"; all but the last are worked examples. */
function puzzleOf(rule, ...rows) {
  const examples = rows.map((row) => row.split(" = ")).map(([question, answer]) => ({ question, answer }));
  const { question, answer } = examples.pop();
  return rules.schema.parse({ game: "sunday", rule, examples, questions: [{ question, answers: [answer] }] });
}

function play(puzzle, level = "hard") {
  return playOut(rules, puzzle, solver.makePlayer(level));
}

describe("the Sunday solver", PATIENCE, () => {
  it.each([
    ["Rearrange the letters to name a tree.", "AMPLE = maple", "CARED = cedar", "PANES = aspen"],
    ["Work out the trick from the examples.", "LOOP = pool", "EMIT = time", "REWARD = drawer"],
    [
      "Keep the consonants and change the vowels to name a country.",
      "SPOON = Spain",
      "CUBE = Cuba",
      "PLANED = Poland",
    ],
    [
      "A metal is hidden in each sentence.",
      "Wait in line = tin",
      "A simple address = lead",
      "Fair ones win = iron",
    ],
    ["Add the letter R to make a new word.", "FIEND = friend", "BUSH = brush", "SPAY = spray"],
    [
      "Which word can follow all three?",
      "SUN, MOON, FLASH = light",
      "FOOT, SNOW, EYE = ball",
      "NOTE, COOK, TEXT = book",
    ],
    [
      "Each answer is a two-word phrase with the initials P.B.",
      "Arctic animal = polar bear",
      "Box for a child's coins = piggy bank",
      "Nutty sandwich spread = peanut butter",
    ],
    [
      "Give two words that rhyme.",
      "Unhappy father = sad dad",
      "Damp dog or cat = wet pet",
      "Rodent dwelling = mouse house",
    ],
    [
      "Give two words that sound alike.",
      "Bloom; baking powder = flower, flour",
      "Ocean; to view = sea, see",
      "Letters and parcels; masculine = mail, male",
    ],
    [
      "Drop the first letter of the word I define. What is left?",
      "Locomotive and its cars = rain",
      "Seat = hair",
      "Rock = tone",
    ],
    [
      "Fill in the blank.",
      "As light as a ___ = feather",
      "As cold as ___ = ice",
      "As stubborn as a ___ = mule",
    ],
    ["Give the opposite.", "TALL = short", "WET = dry", "INNOCENT = guilty"],
    [
      "Change one letter in each word to make a familiar phrase.",
      "SILT and PEPPED = salt and pepper",
      "BROAD and BATTER = bread and butter",
      "LUCK and KEG = lock and key",
    ],
    ["Rearrange the letters to name a fruit.", "LUMP = plum"],
  ])("solves at first try: %s", async (rule, ...rows) => {
    const { standing, turns } = await play(puzzleOf(rule, ...rows));
    expect(standing.parts[0].firstTry, JSON.stringify(turns)).toBe(true);
  });

  const fruit = ["Rearrange the letters to name a fruit.", "LUMP = plum", "AMONG = mango"];

  it("says why, and the same way each time", async () => {
    const puzzle = puzzleOf(...fruit, "REAP = pear");
    const { turns } = await play(puzzle);
    expect(turns[0].reasoning).toBe("PEAR is a fruit and is an anagram of REAP.");
    expect((await play(puzzle)).turns).toEqual(turns);
  });

  it("opens alike on two puzzles with one face, and moves on after a wrong answer", async () => {
    const [lemon, melon] = [
      await play(puzzleOf(...fruit, "ELMON = lemon")),
      await play(puzzleOf(...fruit, "ELMON = melon")),
    ];
    expect(lemon.turns[0].move).toBe(melon.turns[0].move);
    expect([lemon.standing.solved, melon.standing.solved]).toEqual([true, true]);
  });

  it("does not know a rare word when it is easy", async () => {
    const puzzle = puzzleOf(
      "Rearrange the letters to name a bird.",
      "LOW = owl",
      "NEAR C = crane",
      "GREET = egret",
    );
    expect((await play(puzzle, "easy")).standing.solved).toBe(false);
    expect((await play(puzzle, "hard")).standing.solved).toBe(true);
  });

  it.each([
    ["?", "??? = 1", "+ = 2", "🙂 = 3"],
    ["你好", "(a+)+$ [ = a, b", "___ ___ ___ = of the", `${"A_".repeat(90)} = zzz`],
    ["Drop, add, change and rhyme.", "a; b = the end", "; ; = x y z", `${"word ".repeat(39)}= qqq`],
  ])("ends a senseless game with legal moves and no hints: %s", async (rule, ...rows) => {
    const { standing, turns, forfeited } = await play(puzzleOf(rule, ...rows));
    expect({ ...standing, forfeited }).toMatchObject({ finished: true, assisted: false, forfeited: false });
    expect(turns.filter(({ accepted }) => !accepted)).toEqual([]);
  });
});
