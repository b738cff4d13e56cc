import { type Game, GIVE_UP, type Verdict } from "../game.ts";
import { makeRandom } from "../random.ts";
import { plural } from "../spelling.ts";
import { type Move, parseMove, SHUFFLE } from "./move.ts";
import { type ConnectionsPuzzle, GROUP_SIZE, type Group, puzzleSchema } from "./puzzle.ts";
import { POINTS_A_GROUP, POINTS_A_SPARE_MISTAKE, standing } from "./standing.ts";
import { type ConnectionsState, mistakesLeft } from "./state.ts";
import { countShared } from "./tile.ts";
import { listTiles, solution, view } from "./view.ts";

interface Played {
  state: ConnectionsState;
  verdict: Verdict;
}

export const rules: Game<ConnectionsPuzzle, ConnectionsState, Move> = {
  name: "connections",
  title: "Connections",
  emoji: "🧩",
  tagline: "Sort sixteen tiles into four groups of four.",
  partName: { one: "group", many: "groups" },
  howToPlay: [
    "Sort the sixteen tiles into four groups of four that have something in common: a meaning, a set, a word that goes before or after them, or a trick of spelling or sound. Some tiles seem to fit two groups, but only one way of sorting works.",
    'Guess four tiles at a time; you need not name the group. "One away" means that three of the four belong together. The fourth mistake ends the round. A repeated or malformed guess is free.',
    `Each group scores ${POINTS_A_GROUP}. Find all four, and each mistake that you have left adds ${POINTS_A_SPARE_MISTAKE}.`,
  ].join("\n"),
  notation: `Write four tiles with | or commas between them, such as "OAK | ELM | ASH | PINE". "${SHUFFLE}" reorders the tiles, and "${GIVE_UP}" ends the round.`,
  schema: puzzleSchema,
  start,
  parseMove,
  play,
  view,
  standing,
  solution,
};

/** The order depends on nothing but which tiles there are, so it tells nothing of the groups. */
function arrange(tiles: readonly string[], shuffles: number): string[] {
  const sorted = tiles.toSorted();
  return makeRandom([shuffles, ...sorted].join("\n")).shuffled(sorted);
}

function start({ groups }: ConnectionsPuzzle): ConnectionsState {
  const tiles = groups.flatMap(({ words }) => words);
  return { tiles: arrange(tiles, 0), found: [], guesses: [], shuffles: 0 };
}

function play(puzzle: ConnectionsPuzzle, state: ConnectionsState, move: Move): Played {
  switch (move.kind) {
    case GIVE_UP:
      return { state: finish(puzzle, state), verdict: { feedback: "Here are the groups.", guesses: [] } };
    case SHUFFLE: {
      const shuffles = state.shuffles + 1;
      return {
        state: { ...state, shuffles, tiles: arrange(state.tiles, shuffles) },
        verdict: { feedback: "Shuffled.", guesses: [] },
      };
    }
    case "guess": {
      const group = puzzle.groups.find(({ words }) => countShared(words, move.tiles) === GROUP_SIZE);
      return group ? playRight(puzzle, state, group) : playMistake(puzzle, state, move.tiles);
    }
  }
}

function playRight(puzzle: ConnectionsPuzzle, state: ConnectionsState, group: Group): Played {
  const next: ConnectionsState = {
    ...state,
    tiles: state.tiles.filter((tile) => !group.words.includes(tile)),
    found: [...state.found, group],
    guesses: [...state.guesses, { tiles: group.words, outcome: "right" }],
  };
  const solved = next.tiles.length === 0;
  return {
    state: solved ? finish(puzzle, next) : next,
    verdict: {
      feedback: `Right: ${group.name}.${solved ? " That is all four!" : ""}`,
      guesses: [{ text: listTiles(group.words.toSorted()), found: group.level, allowance: "mistakes" }],
    },
  };
}

function playMistake(puzzle: ConnectionsPuzzle, state: ConnectionsState, tiles: string[]): Played {
  const oneAway = puzzle.groups.some(({ words }) => countShared(words, tiles) === GROUP_SIZE - 1);
  const next: ConnectionsState = {
    ...state,
    guesses: [...state.guesses, { tiles, outcome: oneAway ? "one away" : "wrong" }],
  };
  const left = mistakesLeft(next);
  const cost = left === 0 ? "That was your last mistake." : `${plural(left, "mistake")} left.`;
  return {
    state: left === 0 ? finish(puzzle, next) : next,
    verdict: {
      feedback: `${oneAway ? "One away!" : "Not a group."} ${cost}`,
      guesses: [{ text: listTiles(tiles.toSorted()), allowance: "mistakes" }],
    },
  };
}

function finish({ groups, traps = [] }: ConnectionsPuzzle, state: ConnectionsState): ConnectionsState {
  return { ...state, reveal: { groups, traps } };
}
