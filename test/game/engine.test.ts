import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  begin,
  judge,
  MAX_MOVE_LENGTH,
  playOut,
  replay,
  solutionOf,
  standingOf,
} from "../../src/game/engine.ts";
import { GAMES } from "../../src/game/registry.ts";

describe.each(GAMES.map((game) => [game.rules.name, game]))(
  "the engine, with %s",
  (_, { rules, example }) => {
    const { puzzle, decisions } = example;

    it("lets a model play a round to its end, and tells it the judge's feedback", async () => {
      const seen = [];
      const transcript = await playOut(rules, puzzle, async (observation) => {
        seen.push(observation);
        return decisions[observation.turns.length];
      });
      expect(transcript).toMatchObject({ forfeited: false, standing: { solved: true } });
      expect(seen.at(-1).turns).toEqual(transcript.turns.slice(0, -1));
      expect(Object.keys(seen[0])).toEqual(["game", "state", "board", "turns"]);
    });

    it("forfeits a model for three invalid moves in a row, and only in a row", async () => {
      const moves = ["?", "?", decisions[0].move, "?", "?", "?"];
      const transcript = await playOut(rules, puzzle, async ({ turns }) => ({
        move: moves[turns.length],
        reasoning: "",
      }));
      expect(transcript.turns.map(({ accepted }) => accepted)).toEqual([
        false,
        false,
        true,
        false,
        false,
        false,
      ]);
      expect(transcript).toMatchObject({ forfeited: true, standing: { finished: true, solved: false } });
    });

    it("refuses a model any hint", async () => {
      const moves = [rules.name === "sunday" ? "hint 1" : "reveal 1A", "give up"];
      const { turns, standing } = await playOut(rules, puzzle, async ({ turns }) => ({
        move: moves[turns.length],
        reasoning: "",
      }));
      expect([standing.assisted, ...turns.map(({ accepted }) => accepted)]).toEqual([false, false, true]);
    });

    it("does not turn a player's failure into a loss", async () => {
      await expect(playOut(rules, puzzle, () => Promise.reject(new Error("down")))).rejects.toThrow("down");
    });

    it("refuses a move that is too long, and any move after the end", () => {
      expect(judge(begin(rules, puzzle), "a".repeat(MAX_MOVE_LENGTH + 1)).error).toContain("at most");
      expect(judge(replay(rules, puzzle, ["give up"]), decisions[0].move).error).toBe("This round is over.");
    });

    it("gives a solution only for a finished round", () => {
      expect(rules.solution(begin(rules, puzzle).state)).toEqual([]);
      expect(solutionOf(rules, puzzle).length).toBeGreaterThan(0);
    });

    it("replays any accepted moves to the same position, with a score from 0 to 100", () => {
      const move = fc.oneof(
        fc.string(),
        fc.constantFrom(...decisions.map(({ move }) => move), "hint 1", "check", "shuffle"),
      );
      fc.assert(
        fc.property(fc.array(move), (texts) => {
          let position = begin(rules, puzzle);
          const accepted = texts.filter((text) => {
            const judged = judge(position, text);
            if (judged.ok) position = judged.value;
            return judged.ok;
          });
          expect(replay(rules, puzzle, accepted)).toEqual(position);
          expect(standingOf(position).score).toSatisfy(
            (score) => Number.isInteger(score) && score >= 0 && score <= 100,
          );
        }),
      );
    });
  },
);
