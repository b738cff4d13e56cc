import type { Outcome } from "../state.ts";
import { type Beliefs, type Partition, samplePartitions } from "./beliefs.ts";
import { sizeOf, type TileSet } from "./subsets.ts";

const SAMPLES = 600;
const CANDIDATES = 6;
/** Among guesses that win about equally often, the one likelier to be right scores more. */
const WORTH_OF_BEING_RIGHT = 0.05;

/** The guess with the best chance of winning the round, when play goes on with the likeliest group each time. */
export function chooseGuess(beliefs: Beliefs, mistakesLeft: number): TileSet {
  const partitions = samplePartitions(beliefs, SAMPLES);
  const rated = [...chancesIn(partitions, beliefs.open)]
    .sort((one, other) => other[1] - one[1])
    .slice(0, CANDIDATES)
    .map(([guess, chance]) => ({
      guess,
      worth: winsAfter(guess, partitions, beliefs.open, mistakesLeft) + WORTH_OF_BEING_RIGHT * chance,
    }));
  return rated.reduce((best, each) => (each.worth > best.worth ? each : best)).guess;
}

export function outcomeOf(guess: TileSet, groups: readonly TileSet[]): Outcome {
  if (groups.includes(guess)) return "right";
  return groups.some((group) => sizeOf(group & guess) === 3) ? "one away" : "wrong";
}

function winsAfter(
  guess: TileSet,
  partitions: readonly Partition[],
  open: TileSet,
  mistakesLeft: number,
): number {
  const split: Record<Outcome, Partition[]> = { right: [], "one away": [], wrong: [] };
  for (const partition of partitions) split[outcomeOf(guess, partition.groups)].push(partition);
  return (
    wins(split.right, open ^ guess, mistakesLeft) +
    wins(split["one away"], open, mistakesLeft - 1) +
    wins(split.wrong, open, mistakesLeft - 1)
  );
}

/** The total probability of the partitions in which guessing the likeliest group each time wins. */
function wins(partitions: readonly Partition[], open: TileSet, mistakesLeft: number): number {
  if (mistakesLeft === 0 || partitions.length === 0) return 0;
  if (partitions.length === 1) return (partitions[0] as Partition).probability;
  let [likeliest, greatest] = [0, 0];
  chancesIn(partitions, open).forEach((chance, group) => {
    if (chance > greatest) [likeliest, greatest] = [group, chance];
  });
  return winsAfter(likeliest, partitions, open, mistakesLeft);
}

function chancesIn(partitions: readonly Partition[], open: TileSet): Map<TileSet, number> {
  const chances = new Map<TileSet, number>();
  for (const { groups, probability } of partitions) {
    for (const group of groups) if (group & open) chances.set(group, (chances.get(group) ?? 0) + probability);
  }
  return chances;
}
