import type { Player } from "../../player.ts";
import { makePickMove } from "../../view.ts";
import { type ConnectionsState, mistakesLeft } from "../state.ts";
import { chanceOf, makeBeliefs } from "./beliefs.ts";
import { explain } from "./explain.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Link } from "./links/index.ts";
import { type Network, scoreGroups } from "./network.ts";
import { chooseGuess } from "./strategy.ts";
import { study } from "./study.ts";
import { membersOf, setOf } from "./subsets.ts";

/** Studies the board once, then chooses each guess in the light of all the feedback so far. */
export function makePlayer(networks: readonly Network[], knowledge: Knowledge): Player<ConnectionsState> {
  let insight: { links: Link[]; scores: Float32Array } | undefined;
  return async ({ state }) => {
    // Sorted, so that neither the deal nor a shuffle changes how it plays.
    const tiles = [...state.tiles, ...state.found.flatMap(({ words }) => words)].sort();
    if (!insight) {
      const { links, features } = study(tiles, knowledge);
      insight = { links, scores: scoreGroups(networks, features) };
    }
    const clues = state.guesses.map((past) => ({ guess: setOf(past.tiles, tiles), outcome: past.outcome }));
    const beliefs = makeBeliefs(insight.scores, clues);
    const guess = chooseGuess(beliefs, mistakesLeft(state));
    const hunch = {
      guess,
      chance: chanceOf(beliefs, guess),
      isLast: guess === beliefs.open,
      afterNearMiss: clues.at(-1)?.outcome === "one away",
    };
    return {
      move: makePickMove(membersOf(guess).map((place) => tiles[place] as string)),
      reasoning: explain(hunch, tiles, insight.links),
    };
  };
}
