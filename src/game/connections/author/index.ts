import type { Author, Authored, Commission } from "../../author.ts";
import { makeRandom, type Random } from "../../random.ts";
import { ok, type Result } from "../../result.ts";
import { type ConnectionsPuzzle, GROUP_SIZE, type Group, MAX_TRAPS } from "../puzzle.ts";
import { tidyTile } from "../tile.ts";
import { cast, pickDecoy } from "./cast.ts";
import type { Hand } from "./category.ts";
import { hasOneSolution } from "./cover.ts";
import { deal } from "./deal.ts";
import { anyBlur } from "./fit.ts";
import { pickShelves } from "./lineup.ts";
import { ANYTHING, keysOf, STRICTNESSES, type Stock, takeStock } from "./rest.ts";
import { baitsAmong, makeRoles, straysAmong } from "./role.ts";
import { countHerrings, findTraps, relaysStray } from "./traps.ts";

/** A search for a board with so many red herrings. */
interface Aim {
  herrings: number;
  needsFalseGroup: boolean;
  tries: number;
}

const ENOUGH: Aim = { herrings: 2, needsFalseGroup: false, tries: 1000 };
/** Tried in turn, while all that is used has fully rested. */
const AIMS: readonly Aim[] = [
  { herrings: 3, needsFalseGroup: true, tries: 24 },
  { herrings: 2, needsFalseGroup: true, tries: 8 },
  { herrings: 3, needsFalseGroup: false, tries: 200 },
  ENOUGH,
];

export const author: Author<ConnectionsPuzzle> = { make };

function make({ seed, history }: Commission): Result<Authored<ConnectionsPuzzle>> {
  const random = makeRandom(seed);
  const shelves = pickShelves(random);
  for (let round = 0; ; round++) {
    const stock = takeStock(shelves, history, STRICTNESSES[round] ?? ANYTHING);
    for (const aim of round === 0 ? AIMS : [ENOUGH]) {
      const made = search(aim, stock, random);
      if (made) return ok(made);
    }
  }
}

function search(aim: Aim, stock: Stock, random: Random): Authored<ConnectionsPuzzle> | undefined {
  for (let tries = 0; tries < aim.tries; tries++) {
    const board = draft(aim, stock, random);
    if (!board || relaysStray(board)) continue;
    const traps = findTraps(board);
    if (traps.length > MAX_TRAPS || countHerrings(traps) < aim.herrings) continue;
    if (anyBlur(board.map(({ category }) => category)) || !hasOneSolution(board)) continue;
    const sentences = traps.map(({ sentence }) => sentence);
    return {
      puzzle: { game: "connections", groups: board.map(makeGroup), traps: sentences },
      keys: keysOf(board),
    };
  }
  return undefined;
}

function draft({ herrings, needsFalseGroup }: Aim, stock: Stock, random: Random): Hand[] | undefined {
  const decoy = needsFalseGroup ? pickDecoy(random) : undefined;
  const strayCount = herrings - Number(needsFalseGroup);
  const categories = cast(stock, strayCount, decoy, random);
  const roles = categories && makeRoles(categories, stock.hasTile);
  if (!roles) return undefined;
  const strays = random.shuffled(straysAmong(roles));
  if (strays.length < strayCount) return undefined;
  if (!decoy) return deal(roles, strays, stock, random);
  const baits = baitsAmong(roles, decoy);
  if (baits.length < GROUP_SIZE) return undefined;
  const spare = decoy.members.filter((word) => !baits.includes(word));
  const baited = roles.map((role) => ({
    ...role,
    words: role.words.filter((word) => !spare.includes(word)),
  }));
  return deal(baited, [...baits, ...strays], stock, random);
}

/** A name spells out its wordplay: "Sounds like an animal (BEAR, DEER, HARE, HORSE)". */
function makeGroup({ category: { name, wordplay }, words }: Hand, level: number): Group {
  const sorted = words.toSorted();
  const bases = sorted.flatMap((word) => wordplay?.bases.get(word) ?? []);
  return {
    name: bases.length > 0 ? `${name} (${bases.map(tidyTile).join(", ")})` : name,
    level,
    words: sorted.map(tidyTile),
  };
}
