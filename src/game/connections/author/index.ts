import { lazy } from "../../../lexicon/columns.ts";
import type { Author, Authored, Commission } from "../../author.ts";
import { makeRandom, type Random } from "../../random.ts";
import { ok, type Result } from "../../result.ts";
import { TILE_LEVELS } from "../../view.ts";
import { type ConnectionsPuzzle, type Group, MAX_TRAPS } from "../puzzle.ts";
import { tidyTile } from "../tile.ts";
import { allCategories } from "./bank.ts";
import { type Casting, castAroundDecoy, castLinked } from "./cast.ts";
import { type Category, type Hand, playsWithWords } from "./category.ts";
import { hasOneSolution } from "./cover.ts";
import { deal, mostTraps } from "./deal.ts";
import { anyBlur } from "./fit.ts";
import { ANYTHING, FULLY_RESTED, keysOf, STRICTNESSES, type Stock, takeStock } from "./rest.ts";
import { describeTraps } from "./traps.ts";

const MIN_TRAPS = 2;
const PLENTY_OF_TRAPS = 3;
const HARDEST_LEVEL = TILE_LEVELS.length - 1;
/** How often the hardest group is a blank or wordplay. */
const TRICK_SHARE = 0.6;
/** How often a board is first sought around a false group. */
const DECOY_SHARE = 0.3;
const TRIES = 1000;
const TRIES_TO_IMPROVE = 60;

export const author: Author<ConnectionsPuzzle> = { make };

const trickShelves = lazy(() => shelve(true));
const plainShelves = lazy(() => shelve(false));

/** The categories that may fill each level. */
function shelve(endsInTrick: boolean): Category[][] {
  return TILE_LEVELS.map((_, level) =>
    allCategories().filter(
      (category) =>
        category.level === level && (level < HARDEST_LEVEL || playsWithWords(category) === endsInTrick),
    ),
  );
}

function make({ seed, history }: Commission): Result<Authored<ConnectionsPuzzle>> {
  const random = makeRandom(seed);
  const shelves = random.fraction() < TRICK_SHARE ? trickShelves() : plainShelves();
  let made =
    random.fraction() < DECOY_SHARE
      ? search(castAroundDecoy, takeStock(shelves, history, FULLY_RESTED), random)
      : undefined;
  for (let round = 0; !made; round++) {
    made = search(castLinked, takeStock(shelves, history, STRICTNESSES[round] ?? ANYTHING), random);
  }
  return ok(made);
}

/** The first board with plenty of red herrings, or else the first with enough. */
function search(cast: Casting, stock: Stock, random: Random): Authored<ConnectionsPuzzle> | undefined {
  let best: Authored<ConnectionsPuzzle> | undefined;
  for (let tries = 0; tries < (best ? TRIES_TO_IMPROVE : TRIES); tries++) {
    const needed = best ? PLENTY_OF_TRAPS : MIN_TRAPS;
    const roles = cast(stock.pools, random);
    if (!roles || mostTraps(roles) < needed) continue;
    const board = deal(roles, stock, random);
    if (!board) continue;
    const traps = describeTraps(board);
    if (traps.length < needed || traps.length > MAX_TRAPS) continue;
    if (anyBlur(roles.map(({ category }) => category)) || !hasOneSolution(board)) continue;
    best = { puzzle: { game: "connections", groups: board.map(makeGroup), traps }, keys: keysOf(board) };
    if (traps.length >= PLENTY_OF_TRAPS) break;
  }
  return best;
}

/** A name spells out its wordplay: "Sounds like an animal (BEAR, DEER, HARE, HORSE)". */
function makeGroup({ category: { name, level, wordplay }, words }: Hand): Group {
  const sorted = words.toSorted();
  const bases = sorted.flatMap((word) => wordplay?.bases.get(word) ?? []);
  return {
    name: bases.length > 0 ? `${name} (${bases.map(tidyTile).join(", ")})` : name,
    level,
    words: sorted.map(tidyTile),
  };
}
