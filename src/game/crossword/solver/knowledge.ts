import { thesaurusSignals, vectorSignals } from "./association-signals.ts";
import { type Clue, parseClue } from "./clue.ts";
import { glossSignals } from "./gloss-signals.ts";
import { grammarSignals, priorSignals } from "./grammar-signals.ts";
import { listSignals } from "./list-signals.ts";
import { blankSignals, partnerSignals } from "./phrase-signals.ts";
import { relationSignals } from "./relation-signals.ts";
import { makeShelf, type Shelf } from "./shelf.ts";
import type { Signal } from "./signal.ts";

const SOURCES = {
  grammar: grammarSignals,
  vectors: vectorSignals,
  thesaurus: thesaurusSignals,
  relations: relationSignals,
  glosses: glossSignals,
  partners: partnerSignals,
  lists: listSignals,
  blanks: blankSignals,
} satisfies Record<string, (clue: Clue, shelf: Shelf) => Signal[]>;

export type Knowledge = keyof typeof SOURCES;
export const ALL_KNOWLEDGE = Object.keys(SOURCES) as Knowledge[];

export interface Evidence {
  shelf: Shelf;
  signals: Signal[];
}

/** Longer answers are rare, so their shelves stay only until memory is next reclaimed. */
const LONGEST_KEPT = 7;

/** By length: each shelf, with the evidence that needs no clue. */
const shelves = new Map<number, { deref(): Evidence | undefined }>();

/** All that these kinds of knowledge say about the answers to a clue. */
export function gatherEvidence(text: string, length: number, knowledge: readonly Knowledge[]): Evidence {
  const { shelf, signals: priors } = shelfFor(length);
  const clue = parseClue(text);
  return { shelf, signals: [...priors, ...knowledge.flatMap((kind) => SOURCES[kind](clue, shelf))] };
}

function shelfFor(length: number): Evidence {
  const known = shelves.get(length)?.deref();
  if (known) return known;
  const shelf = makeShelf(length);
  const made = { shelf, signals: priorSignals(shelf) };
  shelves.set(length, length > LONGEST_KEPT ? new WeakRef(made) : { deref: () => made });
  return made;
}
