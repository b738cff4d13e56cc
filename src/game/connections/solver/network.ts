import type { Features } from "./study.ts";
import { GROUP_PAIRS, GROUPS, PAIRS, PAIRS_A_GROUP } from "./subsets.ts";

export const UNITS = 16;

/**
 * Scores groups. One layer reads each pair of tiles; a second reads the sum of a group's six pairs beside
 * the group's own features. Each matrix has a row of UNITS numbers for each of its inputs.
 */
export interface Network {
  pairInput: Float32Array;
  pairBias: Float32Array;
  pairOutput: Float32Array;
  groupInput: Float32Array;
  groupBias: Float32Array;
  output: Float32Array;
}

/** Every layer's values, since fitting needs them all. */
export interface Activations {
  pairUnits: Float32Array;
  groupUnits: Float32Array;
  scores: Float32Array;
}

export function activate(network: Network, { pairs, groups }: Features): Activations {
  const pairUnits = new Float32Array(PAIRS.length * UNITS);
  const pairVotes = new Float32Array(PAIRS.length * UNITS);
  for (const [pair, row] of pairs.entries()) {
    addRow(pairUnits, pair, network.pairBias, 0, 1);
    for (let input = 0; input < row.length; input++) {
      if (row[input] !== 0) addRow(pairUnits, pair, network.pairInput, input, row[input] as number);
    }
    for (let unit = 0; unit < UNITS; unit++) {
      addRow(pairVotes, pair, network.pairOutput, unit, rectify(pairUnits, pair * UNITS + unit));
    }
  }
  const groupUnits = new Float32Array(GROUPS.length * UNITS);
  const scores = new Float32Array(GROUPS.length);
  let entry = 0;
  for (let group = 0; group < GROUPS.length; group++) {
    addRow(groupUnits, group, network.groupBias, 0, 1);
    for (let turn = 0; turn < PAIRS_A_GROUP; turn++) {
      addRow(
        groupUnits,
        group,
        pairVotes,
        GROUP_PAIRS[group * PAIRS_A_GROUP + turn] as number,
        1 / PAIRS_A_GROUP,
      );
    }
    for (const end = groups.ends[group] as number; entry < end; entry++) {
      addRow(
        groupUnits,
        group,
        network.groupInput,
        groups.columns[entry] as number,
        groups.values[entry] as number,
      );
    }
    let score = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      score += rectify(groupUnits, group * UNITS + unit) * (network.output[unit] as number);
    }
    scores[group] = score;
  }
  return { pairUnits, groupUnits, scores };
}

/** The log odds of each of GROUPS, by the mean of several networks. */
export function scoreGroups(networks: readonly Network[], features: Features): Float32Array {
  const all = networks.map((network) => activate(network, features).scores);
  return Float32Array.from(
    GROUPS,
    (_, group) => all.reduce((sum, scores) => sum + (scores[group] as number), 0) / all.length,
  );
}

/** Adds a multiple of one row of `source` to one row of `target`. */
export function addRow(
  target: Float32Array,
  to: number,
  source: Float32Array,
  from: number,
  scale: number,
): void {
  for (let unit = 0; unit < UNITS; unit++) {
    target[to * UNITS + unit] =
      (target[to * UNITS + unit] as number) + scale * (source[from * UNITS + unit] as number);
  }
}

function rectify(units: Float32Array, at: number): number {
  units[at] = Math.max(0, units[at] as number);
  return units[at];
}
