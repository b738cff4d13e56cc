import type { Outcome } from "../state.ts";
import { ALL_TILES, GROUPS, placeOf, sizeOf, subsetsOf, type TileSet } from "./subsets.ts";

export interface Clue {
  guess: TileSet;
  outcome: Outcome;
}

/** A probability for each way to split the open tiles into groups: the product of its groups' odds. */
export interface Beliefs {
  open: TileSet;
  /** The total weight of all the ways to split these tiles, or 0 where feedback rules them out. */
  weightOf(tiles: TileSet): number;
}

export interface Partition {
  groups: TileSet[];
  probability: number;
}

/** Only whole numbers of groups are ever weighed, which are a quarter of all sets. Each has a slot. */
const SLOTS = new Uint16Array(ALL_TILES + 1);
let slotCount = 0;
for (let tiles = 0; tiles <= ALL_TILES; tiles++) if (sizeOf(tiles) % 4 === 0) SLOTS[tiles] = slotCount++;

function slotOf(tiles: TileSet): number {
  return SLOTS[tiles] as number;
}

export function makeBeliefs(scores: Float32Array, clues: readonly Clue[]): Beliefs {
  const guesses = (outcome: Outcome): TileSet[] =>
    clues.filter((clue) => clue.outcome === outcome).map(({ guess }) => guess);
  const [near, wrong] = [guesses("one away"), guesses("wrong")];
  const open = guesses("right").reduce((tiles, guess) => tiles & ~guess, ALL_TILES);
  // A guess that is one away splits three and one, so no group, nor any union of groups, holds just two of it.
  const splitsNearMiss = (tiles: TileSet): boolean => near.some((guess) => sizeOf(guess & tiles) === 2);
  const weights = new Float64Array(slotCount).fill(-1);
  weights[0] = 1;
  const topScore = Math.max(...scores);
  for (const group of GROUPS) {
    const isOut =
      near.includes(group) || splitsNearMiss(group) || wrong.some((guess) => sizeOf(guess & group) > 2);
    weights[slotOf(group)] = isOut ? 0 : Math.exp((scores[placeOf(group)] as number) - topScore);
  }
  const weightOf = (tiles: TileSet): number => {
    const known = weights[slotOf(tiles)] as number;
    if (known >= 0) return known;
    let total = 0;
    if (near.length === 0 || !splitsNearMiss(tiles)) {
      // Every split is counted once, by the group that holds the lowest tile.
      for (let b = tiles & (tiles - 1); b; b &= b - 1) {
        for (let c = b & (b - 1); c; c &= c - 1) {
          for (let d = c & (c - 1); d; d &= d - 1) {
            const group = (tiles & -tiles) | (b & -b) | (c & -c) | (d & -d);
            const rest = weights[slotOf(tiles ^ group)] as number;
            total += (weights[slotOf(group)] as number) * (rest >= 0 ? rest : weightOf(tiles ^ group));
          }
        }
      }
    }
    weights[slotOf(tiles)] = total;
    return total;
  };
  return { open, weightOf };
}

/** The probability that four open tiles are a group. */
export function chanceOf({ open, weightOf }: Beliefs, group: TileSet): number {
  return (weightOf(group) * weightOf(open ^ group)) / weightOf(open);
}

/** Stands for all partitions with at most `count` of them, spread evenly over the probability. */
export function samplePartitions({ open, weightOf }: Beliefs, count: number): Partition[] {
  const partitions: Partition[] = [];
  let passed = 0;
  const descend = (tiles: TileSet, groups: TileSet[], probability: number): void => {
    const hits = Math.round((passed + probability) * count) - Math.round(passed * count);
    if (hits === 0 || tiles === 0) {
      if (hits > 0) partitions.push({ groups, probability: Math.max(probability, 1 / count) });
      passed += probability;
      return;
    }
    const lowest = tiles & -tiles;
    for (const others of subsetsOf(tiles ^ lowest, 3)) {
      const group = lowest | others;
      const share = (weightOf(group) * weightOf(tiles ^ group)) / weightOf(tiles);
      if (share > 0) descend(tiles ^ group, [...groups, group], probability * share);
    }
  };
  descend(open, [], 1);
  return partitions;
}
