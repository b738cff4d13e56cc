import { plural } from "../spelling.ts";
import { type Block, type ListItem, TILE_LEVELS, type TilesBlock, type View } from "../view.ts";
import { SHUFFLE } from "./move.ts";
import { GROUP_COUNT, GROUP_SIZE } from "./puzzle.ts";
import {
  type ConnectionsState,
  foundAtLevel,
  MISTAKES_ALLOWED,
  mistakesLeft,
  type Outcome,
  type PastGuess,
} from "./state.ts";
import { countShared } from "./tile.ts";

const OUTCOME_SIGNS: Record<Outcome, { mark: string; label: string }> = {
  right: { mark: "✅", label: "Right:" },
  "one away": { mark: "🤏", label: "One away:" },
  wrong: { mark: "❌", label: "Wrong:" },
};

export function view(state: ConnectionsState): View {
  const guesses = state.guesses.map((guess) => describeGuess(guess, state));
  const traps = (state.reveal?.traps ?? []).map((text) => ({ mark: "🪤", text }));
  return {
    status: statusOf(state),
    blocks: [tilesOf(state), ...listOf("Guesses", guesses), ...listOf("Traps", traps)],
    inputs: state.reveal
      ? []
      : [
          {
            kind: "pick",
            label: "Pick four tiles that belong together",
            count: GROUP_SIZE,
            options: state.tiles,
          },
          { kind: "button", label: "Shuffle", move: SHUFFLE },
        ],
  };
}

export function solution({ reveal }: ConnectionsState): ListItem[] {
  return TILE_LEVELS.flatMap(({ emoji }, level) => {
    const group = reveal?.groups[level];
    return group ? [{ mark: emoji, label: `${group.name}:`, text: listTiles(group.words) }] : [];
  });
}

export function listTiles(tiles: readonly string[]): string {
  return tiles.join(tiles.some((tile) => tile.includes(",")) ? " | " : ", ");
}

/** A right guess goes by its group's name, since the board already shows its tiles. */
function describeGuess({ tiles, outcome }: PastGuess, { found }: ConnectionsState): ListItem {
  const group = found.find(({ words }) => countShared(words, tiles) === GROUP_SIZE);
  return { ...OUTCOME_SIGNS[outcome], text: group?.name ?? listTiles(tiles) };
}

function listOf(heading: string, items: ListItem[]): Block[] {
  return items.length > 0 ? [{ kind: "list", heading, items }] : [];
}

function tilesOf(state: ConnectionsState): TilesBlock {
  const missed = state.reveal?.groups.filter(({ level }) => !foundAtLevel(state, level)) ?? [];
  return {
    kind: "tiles",
    groups: [
      ...state.found.map(({ name, level, words }) => ({ name, level, tiles: words })),
      ...missed.map(({ name, level, words }) => ({ name, level, tiles: words, missed: true })),
    ],
    tiles: state.reveal ? [] : state.tiles,
  };
}

function statusOf(state: ConnectionsState): string {
  const left = mistakesLeft(state);
  const progress = `${state.found.length} of ${GROUP_COUNT} groups found`;
  if (!state.reveal) return `${progress} · ${plural(left, "mistake")} left`;
  if (state.found.length < GROUP_COUNT) return `${progress} · ${left === 0 ? "no mistakes left" : "gave up"}`;
  return left === MISTAKES_ALLOWED
    ? "Solved without a mistake"
    : `Solved with ${plural(MISTAKES_ALLOWED - left, "mistake")}`;
}
