import { isOffensive } from "../../../lexicon/offensive.ts";
import { lemmasOf, zipfOf } from "../../../lexicon/words.ts";
import { scoreLink } from "./evidence.ts";
import type { Link } from "./links/index.ts";
import type { Kind } from "./links/source.ts";
import { membersOf, subsetsOf, type TileSet } from "./subsets.ts";

/** Which link to name when several fit: a list's name says more than a word from a definition. */
const CLARITY: Record<Kind, number> = {
  list: 1.5,
  listPart: 1,
  phrase: 1.3,
  wordList: 1.2,
  respeltList: 1.3,
  hiddenList: 1.2,
  form: 1.2,
  hypernym: 1.1,
  synonym: 1,
  editedList: 0.9,
  wordPair: 0.85,
  field: 0.8,
  definition: 0.8,
  wordSense: 0.8,
  respeltSense: 0.9,
  hiddenSense: 0.8,
  association: 0.9,
};
const WORTH_NAMING = 0.2;
/** Three tiles share something by chance far more often than four. */
const TRIO_DISCOUNT = 0.55;

export interface Hunch {
  guess: TileSet;
  chance: number;
  isLast: boolean;
  afterNearMiss: boolean;
}

export function explain(hunch: Hunch, tiles: readonly string[], links: readonly Link[]): string {
  const seen = describeLink(hunch.guess, tiles, links);
  if (hunch.isLast)
    return seen ? `Only these are left, and ${seen}.` : "Only these are left. I can't see why they fit.";
  const opening = hunch.afterNearMiss ? "One away, so I'll think again. " : "";
  if (!seen) return `${opening}I can't name a link, but this leaves the rest of the board in the best shape.`;
  return `${opening}${confidence(hunch.chance)}: ${seen}.`;
}

function confidence(chance: number): string {
  if (chance > 0.85) return "I'm confident";
  if (chance > 0.5) return "This looks likely";
  return chance > 0.2 ? "Worth a try" : "A long shot";
}

function describeLink(guess: TileSet, tiles: readonly string[], links: readonly Link[]): string | undefined {
  const best = [guess, ...subsetsOf(guess, 3)]
    .flatMap((set) =>
      links
        .filter((link) => (link.tiles & set) === set)
        .filter((link, _, all) => !all.some((other) => isInflectionOf(link, other)))
        .map((link) => {
          const clause = link.source.describe(link.key);
          const worth = scoreLink(link, set) * clarityOf(link, clause) * (set === guess ? 1 : TRIO_DISCOUNT);
          return { set, clause, worth };
        }),
    )
    .filter(({ worth }) => worth >= WORTH_NAMING)
    .sort((one, other) => other.worth - one.worth)
    .find(({ clause }) => !isOffensive(clause));
  if (!best) return undefined;
  const [odd] = membersOf(guess ^ best.set);
  return odd === undefined ? best.clause : `apart from ${tiles[odd]}, which is a hunch, ${best.clause}`;
}

/** "Before BOW" says all that "before BOWS" does. */
function isInflectionOf({ source, key }: Link, other: Link): boolean {
  return (
    source === other.source && typeof key === "string" && lemmasOf(key).some((lemma) => lemma === other.key)
  );
}

/** A link that quotes an obscure word, or one of the tiles, tells a reader less. */
function clarityOf({ source, named }: Link, clause: string): number {
  const quoted = /“(.+)”/.exec(clause)?.[1];
  const familiarity = quoted ? Math.min(1, 0.6 + zipfOf(quoted) / 10) : 1;
  return CLARITY[source.kind] * familiarity * (named ? 0.9 : 1);
}
