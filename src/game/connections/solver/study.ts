import { measureCloseness } from "./closeness.ts";
import { weighEvidence } from "./evidence.ts";
import { makeGroupFeatures, type SparseRows } from "./group-features.ts";
import { type Knowledge, readWith } from "./knowledge.ts";
import { findLinks, type Link } from "./links/index.ts";
import { makePairFeatures, measureLikenesses } from "./pair-features.ts";

export interface Features {
  pairs: number[][];
  groups: SparseRows;
}

/** All that the solver can see in sixteen tiles. */
export function study(tiles: readonly string[], knowledge: Knowledge): { links: Link[]; features: Features } {
  const readings = tiles.map((tile) => readWith(knowledge, tile));
  const links = findLinks(readings, knowledge.kinds);
  const evidence = weighEvidence(links);
  const closeness = measureCloseness(readings);
  const likenesses = measureLikenesses(closeness, evidence);
  const features = {
    pairs: makePairFeatures(readings, likenesses, evidence),
    groups: makeGroupFeatures(closeness, likenesses, evidence),
  };
  return { links, features };
}
