import { chanceOf, makeBeliefs } from "../../src/game/connections/solver/beliefs.ts";
import { activate, addRow, type Network, UNITS } from "../../src/game/connections/solver/network.ts";
import type { Features } from "../../src/game/connections/solver/study.ts";
import {
  GROUP_PAIRS,
  GROUPS,
  PAIRS,
  PAIRS_A_GROUP,
  type TileSet,
} from "../../src/game/connections/solver/subsets.ts";
import { makeRandom } from "../../src/game/random.ts";

export interface Example {
  features: Features;
  groups: TileSet[];
}

const EPOCHS = 8;
const BATCH = 4;
const LEARNING_RATE = 0.01;
const WEIGHT_DECAY = 0.3;
const SMALL_ERROR = 3e-3;

/** Maximises the probability of each board's whole partition, by AdamW at a rate that falls to zero. */
export function train(examples: readonly Example[], seed: string): Network {
  const random = makeRandom(seed);
  const { features } = examples[0] as Example;
  const network = makeNetwork(features, () => 0.3 * (random.fraction() - 0.5));
  // Half the units start by speaking for a group and half against, and all start awake.
  network.output.set(network.output.map((_, unit) => (unit % 2 === 0 ? 0.5 : -0.5)));
  network.groupBias.fill(0.5);
  const zeros = (): Network => makeNetwork(features, () => 0);
  const [means, squares] = [zeros(), zeros()];
  const order = Array.from({ length: EPOCHS }, () => random.shuffled(examples)).flat();
  for (let step = 0; step * BATCH < order.length; step++) {
    const gradient = zeros();
    for (const example of order.slice(step * BATCH, (step + 1) * BATCH))
      addGradient(gradient, network, example);
    const rate = LEARNING_RATE * Math.min((step + 1) / 30, 1 - (step * BATCH) / order.length);
    const correction = 1 - 0.99 ** (step + 1);
    for (const name of Object.keys(network) as (keyof Network)[]) {
      gradient[name].forEach((slope, at) => {
        const mean = 0.9 * (means[name][at] as number) + 0.1 * slope;
        const square = 0.99 * (squares[name][at] as number) + 0.01 * slope * slope;
        const weight = network[name][at] as number;
        means[name][at] = mean;
        squares[name][at] = square;
        network[name][at] =
          weight - rate * (mean / (Math.sqrt(square / correction) + 1e-3) + WEIGHT_DECAY * weight);
      });
    }
  }
  return network;
}

function makeNetwork({ pairs, groups }: Features, fill: () => number): Network {
  const rows = (count: number): Float32Array => new Float32Array(count * UNITS).map(fill);
  return {
    pairInput: rows(pairs[0]?.length ?? 0),
    pairBias: rows(1),
    pairOutput: rows(UNITS),
    groupInput: rows(groups.width),
    groupBias: rows(1),
    output: rows(1),
  };
}

function addGradient(gradient: Network, network: Network, { features, groups: truth }: Example): void {
  const { pairUnits, groupUnits, scores } = activate(network, features);
  const beliefs = makeBeliefs(scores, []);
  const { ends, columns, values } = features.groups;
  const voteSlopes = new Float32Array(PAIRS.length * UNITS);
  const slopes = new Float32Array(UNITS);
  let carried = 0;
  for (const [group, tiles] of GROUPS.entries()) {
    let error = chanceOf(beliefs, tiles) - Number(truth.includes(tiles));
    // Most groups have a tiny error. Dropping those would bias the gradient, so one stands in for several.
    if (Math.abs(error) < SMALL_ERROR) {
      carried += error;
      if (carried < SMALL_ERROR) continue;
      [error, carried] = [carried, 0];
    }
    addRow(gradient.output, 0, groupUnits, group, error);
    for (let unit = 0; unit < UNITS; unit++) {
      slopes[unit] = groupUnits[group * UNITS + unit] ? error * (network.output[unit] as number) : 0;
    }
    addRow(gradient.groupBias, 0, slopes, 0, 1);
    for (let entry = ends[group - 1] ?? 0; entry < (ends[group] as number); entry++) {
      addRow(gradient.groupInput, columns[entry] as number, slopes, 0, values[entry] as number);
    }
    for (let turn = 0; turn < PAIRS_A_GROUP; turn++) {
      addRow(voteSlopes, GROUP_PAIRS[group * PAIRS_A_GROUP + turn] as number, slopes, 0, 1 / PAIRS_A_GROUP);
    }
  }
  for (const [pair, row] of features.pairs.entries()) {
    for (let unit = 0; unit < UNITS; unit++) {
      const activation = pairUnits[pair * UNITS + unit] as number;
      slopes[unit] = 0;
      if (activation === 0) continue;
      addRow(gradient.pairOutput, unit, voteSlopes, pair, activation);
      let slope = 0;
      for (let vote = 0; vote < UNITS; vote++) {
        slope +=
          (voteSlopes[pair * UNITS + vote] as number) * (network.pairOutput[unit * UNITS + vote] as number);
      }
      slopes[unit] = slope;
    }
    addRow(gradient.pairBias, 0, slopes, 0, 1);
    for (const [input, value] of row.entries())
      if (value !== 0) addRow(gradient.pairInput, input, slopes, 0, value);
  }
}
