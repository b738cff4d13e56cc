import type { Closeness } from "./closeness.ts";
import type { Evidence } from "./evidence.ts";
import { KINDS } from "./links/source.ts";
import type { Likenesses } from "./pair-features.ts";
import {
  GROUP_PAIRS,
  GROUP_TILES,
  GROUP_TRIOS,
  GROUPS,
  membersOf,
  PAIRS_A_GROUP,
  sizeOf,
} from "./subsets.ts";

/** One row of numbers for each possible group, without its zeros. Row `r` ends at `ends[r]`. */
export interface SparseRows {
  width: number;
  ends: Uint32Array;
  columns: Uint8Array;
  values: Float32Array;
}

const MOST_COLUMNS = 256;
const FEATURES_A_KIND = 7;

/** Room for the fullest rows there could be, which every board reuses. */
const columns = new Uint8Array(GROUPS.length * MOST_COLUMNS);
const values = new Float32Array(columns.length);

type Put = (value: number) => void;

export function makeGroupFeatures(
  closeness: Closeness,
  likenesses: Likenesses,
  evidence: Evidence,
): SparseRows {
  const ends = new Uint32Array(GROUPS.length);
  let length = 0;
  let column = 0;
  const put: Put = (value) => {
    if (value !== 0) {
      columns[length] = column;
      values[length++] = value;
    }
    column++;
  };
  for (let group = 0; group < GROUPS.length; group++) {
    column = 0;
    for (const likeness of likenesses) putWeakestTies(put, likeness, group);
    putSharedSense(put, closeness, group);
    for (let kind = 0; kind < KINDS.length; kind++) {
      if (!putLinks(put, evidence, group, kind)) column += FEATURES_A_KIND;
    }
    ends[group] = length;
  }
  return { width: column, ends, columns: columns.slice(0, length), values: values.slice(0, length) };
}

/** Three close tiles and a stranger have a good average, so these look at whichever fits worst. */
function putWeakestTies(put: Put, likeness: readonly number[], group: number): void {
  const at = (pair: number): number =>
    likeness[GROUP_PAIRS[group * PAIRS_A_GROUP + pair] as number] as number;
  const ab = at(0);
  const ac = at(1);
  const ad = at(2);
  const bc = at(3);
  const bd = at(4);
  const cd = at(5);
  put(Math.min(ab, ac, ad, bc, bd, cd));
  put(Math.min(ab + ac + ad, ab + bc + bd, ac + bc + cd, ad + bd + cd) / 3);
  put(Math.min(Math.max(ab, ac, ad), Math.max(ab, bc, bd), Math.max(ac, bc, cd), Math.max(ad, bd, cd)));
}

/** How near the other three come to one sense of one tile: a group needs the same sense throughout. */
function putSharedSense(put: Put, { senses }: Closeness, group: number): void {
  let bestMean = 0;
  let bestLeast = 0;
  let sumOfBests = 0;
  for (let turn = 0; turn < 4; turn++) {
    const tileAt = (step: number): number => GROUP_TILES[4 * group + ((turn + step) % 4)] as number;
    const second = tileAt(1);
    const third = tileAt(2);
    const fourth = tileAt(3);
    let best = 0;
    for (const row of senses[tileAt(0)] as number[][]) {
      const b = row[second] as number;
      const c = row[third] as number;
      const d = row[fourth] as number;
      best = Math.max(best, (b + c + d) / 3);
      bestLeast = Math.max(bestLeast, Math.min(b, c, d));
    }
    bestMean = Math.max(bestMean, best);
    sumOfBests += best;
  }
  put(3 * bestMean - 1);
  put(3 * bestLeast - 1);
  put(0.75 * sumOfBests - 1);
}

/** Puts nothing, and says so, when not even three of the tiles have a link of this kind. */
function putLinks(put: Put, { trios, groups, groupLinks }: Evidence, group: number, kind: number): boolean {
  let bestTrio = 0;
  let trioTotal = 0;
  for (let turn = 0; turn < 4; turn++) {
    const at = (GROUP_TRIOS[4 * group + turn] as number) * KINDS.length + kind;
    bestTrio = Math.max(bestTrio, trios.best[at] as number);
    trioTotal += trios.total[at] as number;
  }
  if (bestTrio === 0) return false;
  const at = group * KINDS.length + kind;
  const best = groups.best[at] as number;
  const link = best > 0 ? groupLinks.get(at) : undefined;
  put(2 * bestTrio);
  put(Math.log1p(trioTotal) / 2);
  put(3 * best);
  put(Math.log1p(groups.total[at] as number));
  put(link ? link.rarity : 0);
  put(
    link ? Math.min(...membersOf(GROUPS[group] as number).map((tile) => link.strengths[tile] as number)) : 0,
  );
  put(link && sizeOf(link.tiles) === 4 ? 2 * best : 0);
  return true;
}
