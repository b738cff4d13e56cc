import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { definedBy } from "../../../../src/game/sunday/solver/definition.ts";
import { massWith, priorOf } from "../../../../src/game/sunday/solver/scores.ts";
import { entriesMatching, entryAt, placeOfText, shelf } from "../../../../src/game/sunday/solver/shelf.ts";
import { makeTerm } from "../../../../src/game/sunday/solver/term.ts";

describe("the shelf", { timeout: 120_000 }, () => {
  it("unpacks any entry as the term that its text makes, and finds it again", () => {
    const { count, familiarity } = shelf();
    fc.assert(
      fc.property(fc.nat(count - 2), (place) => {
        const { text, letters, size, spaces, mask } = entryAt(place);
        expect(makeTerm(text)).toMatchObject({ text, letters, size, spaces, mask });
        expect(entryAt(placeOfText(text)).text).toBe(text);
        expect(familiarity[place] + 0.01).toBeGreaterThan(familiarity[place + 1]);
      }),
    );
  });

  it.each([
    ["\nhoney", (text) => text.startsWith("honey")],
    ["light(?=\n)", (text) => text.endsWith("light")],
    ["ss", (text) => text.includes("ss")],
  ])("finds each match for %j once", (source, matches) => {
    const texts = Array.from({ length: shelf().count }, (_, place) => entryAt(place).text);
    expect(Array.from(entriesMatching(source), ({ text }) => text)).toEqual(texts.filter(matches));
  });

  it("weighs a clue from a sample nearly as a full pass would", () => {
    const [prior, signal] = [priorOf(undefined), definedBy("Large gray animal")];
    let exact = 0;
    for (let place = 0; place < shelf().count; place++)
      exact += Math.exp(prior.at(place) + 0.6 * signal.at(place));
    expect(Math.abs(Math.log(massWith(prior, signal, 0.6) / exact))).toBeLessThan(0.25);
  });

  it("scores a clue the same after other clues have used its array", () => {
    const scoreOf = () => definedBy("Large gray animal").at(placeOfText("elephant"));
    const first = scoreOf();
    for (const word of "red tall wet dog sing cup road king salt moon tree fish".split(" ")) definedBy(word);
    expect(scoreOf()).toBe(first);
  });
});
