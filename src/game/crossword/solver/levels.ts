import { COMMITTED } from "../../../lexicon/columns.ts";
import type { Level } from "../../player.ts";
import { ALL_KNOWLEDGE, type Knowledge } from "./knowledge.ts";

export interface Skill {
  knowledge: Knowledge[];
  /** It knows no word rarer than this, on the Zipf scale. */
  rarestWord: number;
  /** How many times each entry's beliefs pass to the entries that cross it. */
  rounds: number;
  /** How many part-filled grids it keeps in mind at once. */
  beamWidth: number;
}

export const SKILLS: Record<Level, Skill> = {
  easy: { knowledge: ["grammar", "vectors"], rarestWord: 2.8, rounds: 2, beamWidth: 15 },
  medium: {
    knowledge: ["grammar", "vectors", "thesaurus", "blanks"],
    rarestWord: 2.5,
    rounds: 4,
    beamWidth: 30,
  },
  hard: { knowledge: ALL_KNOWLEDGE, rarestWord: 0, rounds: 6, beamWidth: 400 },
};

/** The weight of each signal at each level, which `scripts/fit-crossword.ts` writes. */
export const WEIGHTS_FILE = new URL("crossword-weights.json", COMMITTED);
