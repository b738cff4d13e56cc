import type { Link } from "./links/index.ts";
import { KINDS } from "./links/source.ts";
import { GROUPS, PAIRS, placeOf, sizeOf, subsetsOf, type TileSet, TRIOS } from "./subsets.ts";

/** How well each pair, trio or group is linked, at `place * KINDS.length + kind`. */
export interface Tally {
  best: Float32Array;
  total: Float32Array;
}

export interface Evidence {
  pairs: Tally;
  /** As `pairs.best`, for links by which one of the two tiles names the other. */
  mentions: Float32Array;
  trios: Tally;
  groups: Tally;
  /** The link behind each of the groups' best scores. */
  groupLinks: Map<number, Link>;
}

export function weighEvidence(links: readonly Link[]): Evidence {
  const [pairs, trios, groups] = [makeTally(PAIRS), makeTally(TRIOS), makeTally(GROUPS)];
  const groupLinks = new Map<number, Link>();
  const mentions = new Float32Array(pairs.best.length);
  for (const link of links) {
    const kind = KINDS.indexOf(link.source.kind);
    for (const [size, { best, total }] of [
      [2, pairs],
      [3, trios],
      [4, groups],
    ] as const) {
      if (size > sizeOf(link.tiles)) break;
      for (const set of subsetsOf(link.tiles, size)) {
        const at = placeOf(set) * KINDS.length + kind;
        const score = scoreLink(link, set);
        total[at] = (total[at] as number) + score * score;
        if (size === 2 && set & link.named) mentions[at] = Math.max(mentions[at] as number, score);
        if (score <= (best[at] as number)) continue;
        best[at] = score;
        if (size === 4) groupLinks.set(at, link);
      }
    }
  }
  return { pairs, mentions, trios, groups, groupLinks };
}

/** The link's rarity, times the geometric mean of its strength on these tiles, less for each rival tile. */
export function scoreLink({ tiles, strengths, rarity }: Link, set: TileSet): number {
  let product = 1;
  for (let rest = set; rest; rest &= rest - 1) product *= strengths[31 - Math.clz32(rest & -rest)] as number;
  return (rarity * product ** (1 / sizeOf(set))) / (1 + 0.15 * Math.max(0, sizeOf(tiles) - 4));
}

function makeTally(sets: readonly TileSet[]): Tally {
  const length = sets.length * KINDS.length;
  return { best: new Float32Array(length), total: new Float32Array(length) };
}
