import { glossOf } from "../../src/game/crossword/solver/glosses.ts";
import { stemsIn } from "../../src/game/crossword/solver/stems.ts";
import { makeGaps, makeRows } from "../../src/lexicon/columns.ts";
import { GLOSS_PARTS } from "../../src/lexicon/glosses.ts";
import { senseCount } from "../../src/lexicon/meaning.ts";
import { termAt, terms } from "../../src/lexicon/terms.ts";
import { append } from "./sources.ts";
import type { Tables } from "./tables.ts";

/** The senses whose glosses use each stem, for the crossword solver. It reads the other compiled tables. */
export function* makeGlossIndexes(): Tables {
  for (const part of GLOSS_PARTS) {
    const senses = new Map<string, number[]>();
    for (let sense = 0; sense < senseCount(); sense++) {
      for (const stem of new Set(stemsIn(glossOf(sense, part)))) append(senses, stem, sense);
    }
    const rows = Array.from({ length: terms().count }, (_, id) => makeGaps(senses.get(termAt(id)) ?? []));
    yield [`senses-by-${part}`, makeRows(rows)];
  }
}
