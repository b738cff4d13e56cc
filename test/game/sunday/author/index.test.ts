import { beforeAll, describe, expect, test } from "vitest";
import { makeSeries } from "../../../../src/game/author.ts";
import { replay, standingOf } from "../../../../src/game/engine.ts";
import { unwrap } from "../../../../src/game/result.ts";
import { spellingOf } from "../../../../src/game/spelling.ts";
import { tidyAnswer } from "../../../../src/game/sunday/answer.ts";
import { author } from "../../../../src/game/sunday/author/index.ts";
import { MECHANISMS } from "../../../../src/game/sunday/author/mechanisms/index.ts";
import { verify } from "../../../../src/game/sunday/author/verify.ts";
import { rules } from "../../../../src/game/sunday/rules.ts";
import { isOffensive } from "../../../../src/lexicon/offensive.ts";

describe("field case 12: 1,095 days", () => {
  let days = [];
  beforeAll(() => {
    const series = makeSeries(author, { seed: "three years" });
    days = Array.from({ length: 1095 }, () => {
      const { puzzle, keys } = unwrap(series.next().value);
      return { ...puzzle, parameter: keys.find((key) => key.startsWith("parameter:")).split(":")[1] };
    });
  });

  function shortestGap(valuesOf) {
    const lastSeen = new Map();
    let shortest = Number.POSITIVE_INFINITY;
    for (const [today, day] of days.entries()) {
      for (const value of valuesOf(day)) {
        shortest = Math.min(shortest, today - (lastSeen.get(value) ?? Number.NEGATIVE_INFINITY));
        lastSeen.set(value, today);
      }
    }
    return shortest;
  }

  test("each is a legal puzzle of two examples and five explained questions", () => {
    for (const { parameter, ...puzzle } of days) {
      expect(rules.schema.parse(puzzle), parameter).toEqual(puzzle);
      expect([puzzle.examples.length, puzzle.questions.filter((each) => each.explanation).length]).toEqual([
        2, 5,
      ]);
    }
  });

  test("every question and example passes its verifier", () => {
    const failed = days.flatMap(({ mechanism, parameter, examples, questions }) =>
      [...examples, ...questions]
        .map(({ question, answer, answers }) => ({
          mechanism,
          parameter,
          question,
          answer: answer ?? answers[0],
        }))
        .filter((proposal) => !verify(proposal).ok),
    );
    expect(failed).toEqual([]);
  });

  test("field case 5: the live judge accepts every listed answer", () => {
    const refused = days.flatMap((puzzle) =>
      puzzle.questions.flatMap(({ answers }, index) =>
        answers.filter(
          (answer) => !standingOf(replay(rules, puzzle, [`${index + 1}: ${answer}`])).parts[index].solved,
        ),
      ),
    );
    expect(refused).toEqual([]);
  });

  test("field case 9: no question returns within 365 days", () => {
    expect(
      shortestGap(({ questions }) => questions.map(({ question }) => spellingOf(question))),
    ).toBeGreaterThan(365);
  });

  test("no rule returns within 30 days, in meaning or in words", () => {
    expect(
      shortestGap(({ mechanism, parameter, rule }) => [`${mechanism}/${parameter}`, rule]),
    ).toBeGreaterThan(30);
  });

  test("every mechanism is used, and none on two days running", () => {
    expect(shortestGap(({ mechanism }) => [mechanism])).toBeGreaterThan(1);
    expect(new Set(days.map(({ mechanism }) => mechanism)).size).toBe(MECHANISMS.length);
  });

  test("no example or question gives away an answer of the fortnight around it", () => {
    const answersOf = ({ examples, questions }) => [
      ...examples.map(({ answer }) => answer),
      ...questions.map(({ answers }) => answers[0]),
    ];
    expect(shortestGap(answersOf)).toBeGreaterThan(14);
  });

  test("no answer stands on its own board, and nothing there is offensive", () => {
    for (const { rule, examples, questions } of days) {
      const face = [...examples.flatMap(Object.values), ...questions.map(({ question }) => question)].join(
        " ",
      );
      const answers = questions.flatMap((question) => question.answers);
      expect(answers.filter((answer) => ` ${tidyAnswer(face)} `.includes(` ${tidyAnswer(answer)} `))).toEqual(
        [],
      );
      expect([rule, face, ...answers].filter(isOffensive)).toEqual([]);
    }
  });

  test("about 38% of days need a definition understood", () => {
    const names = MECHANISMS.filter(({ gives }) => gives === "meaning").map(({ name }) => name);
    expect(days.filter(({ mechanism }) => names.includes(mechanism)).length / days.length).toBeCloseTo(
      0.38,
      1,
    );
  });
});

const newInstall = { today: 0, lastUsed: new Map() };

test("a commission decides the puzzle", () => {
  const make = (seed) => author.make({ seed, history: newInstall });
  expect(make("one")).toEqual(make("one"));
  expect(make("one")).not.toEqual(make("two"));
});

test("a topic is refused", () => {
  expect(author.make({ seed: "s", history: newInstall, topic: "cats" }).error).toContain("no topic");
});

test("field case 9: 200 puzzles on one day repeat no question", () => {
  const history = { today: 0, lastUsed: new Map() };
  const asked = Array.from({ length: 200 }, (_, count) => {
    const { puzzle, keys } = unwrap(author.make({ seed: `${count}`, history }));
    for (const key of keys) history.lastUsed.set(key, 0);
    return puzzle.questions.map(({ question }) => question);
  }).flat();
  expect(new Set(asked).size).toBe(1000);
});

test("when everything was just used, it takes what has rested longest", () => {
  const oldest = ["rule:reversal/whole word", "mechanism:reversal", "question:TOEXISTWICKED"];
  const lastUsed = { get: (key) => (oldest.includes(key) ? 8 : 10) };
  const { puzzle } = unwrap(author.make({ seed: "dry", history: { today: 10, lastUsed } }));
  expect(puzzle.questions.map(({ question }) => question)).toContain("To exist; wicked");
});
