/** A set of tiles, as one bit for each place on the board. */
export type TileSet = number;

export const TILE_COUNT = 16;
export const ALL_TILES: TileSet = 2 ** TILE_COUNT - 1;

export function sizeOf(set: TileSet): number {
  let size = 0;
  for (let rest = set; rest; rest &= rest - 1) size++;
  return size;
}

export function membersOf(set: TileSet): number[] {
  const members: number[] = [];
  for (let rest = set; rest; rest &= rest - 1) members.push(31 - Math.clz32(rest & -rest));
  return members;
}

export function setOf(chosen: readonly string[], board: readonly string[]): TileSet {
  return chosen.reduce((set, tile) => set | (1 << board.indexOf(tile)), 0);
}

export function subsetsOf(set: TileSet, size: number): TileSet[] {
  const subsets: TileSet[] = [];
  const extend = (chosen: TileSet, choices: TileSet, missing: number): void => {
    if (missing === 0) subsets.push(chosen);
    else
      for (let rest = choices; rest; rest &= rest - 1)
        extend(chosen | (rest & -rest), rest & (rest - 1), missing - 1);
  };
  extend(0, set, size);
  return subsets;
}

/** The 120 pairs, 560 trios and 1,820 possible groups of a board. */
export const PAIRS = subsetsOf(ALL_TILES, 2);
export const TRIOS = subsetsOf(ALL_TILES, 3);
export const GROUPS = subsetsOf(ALL_TILES, 4);

const PLACES = new Uint16Array(ALL_TILES + 1);
for (const sets of [PAIRS, TRIOS, GROUPS]) for (const [place, set] of sets.entries()) PLACES[set] = place;

/** A set's index in PAIRS, TRIOS or GROUPS, by its size. */
export function placeOf(set: TileSet): number {
  return PLACES[set] as number;
}

export const PAIRS_A_GROUP = 6;
/** Each group's pairs in turn, in the order ab, ac, ad, bc, bd, cd. */
export const GROUP_PAIRS = Uint8Array.from(GROUPS.flatMap((group) => subsetsOf(group, 2).map(placeOf)));
/** Each group's four trios in turn. */
export const GROUP_TRIOS = Uint16Array.from(GROUPS.flatMap((group) => subsetsOf(group, 3).map(placeOf)));
/** Each group's four tiles in turn. */
export const GROUP_TILES = Uint8Array.from(GROUPS.flatMap(membersOf));
