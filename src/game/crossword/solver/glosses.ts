import { lazy } from "../../../lexicon/columns.ts";
import { senseAt, senseCount } from "../../../lexicon/meaning.ts";
import { idOf, terms } from "../../../lexicon/terms.ts";
import { isFunctionWord, stemOf, wordsIn } from "./stems.ts";

export const GLOSS_PARTS = ["definition", "examples"] as const;
export type GlossPart = (typeof GLOSS_PARTS)[number];

/** The senses of term `n` run from `starts[n]` up to `starts[n + 1]`. */
interface Index {
  starts: Uint32Array;
  senses: Uint32Array;
}

const indexes = lazy(() => {
  const stemIds = new Map<string, number>();
  const stemIdOf = (word: string): number => {
    let id = stemIds.get(word);
    if (id === undefined) {
      id = isFunctionWord(word) ? -1 : idOf(stemOf(word));
      stemIds.set(word, id);
    }
    return id;
  };
  const indexOf = (part: GlossPart): Index =>
    makeIndex((sense) => wordsIn(glossOf(sense, part)).map(stemIdOf));
  return { definition: indexOf("definition"), examples: indexOf("examples") };
});

export function glossOf(sense: number, part: GlossPart): string {
  const { definition, examples } = senseAt(sense);
  return part === "definition" ? definition : examples.join(" | ");
}

/** The senses whose definition, or whose examples, use a stem. */
export function sensesUsing(stem: string, part: GlossPart): Uint32Array {
  const { starts, senses } = indexes()[part];
  const id = idOf(stem);
  return senses.subarray(starts[id] ?? 0, starts[id + 1]);
}

/** A counting sort. It reads the glosses twice, which is slower than remembering them but far smaller. */
function makeIndex(termsOf: (sense: number) => number[]): Index {
  const forEachUse = (visit: (term: number, sense: number) => void): void => {
    for (let sense = 0; sense < senseCount(); sense++) {
      termsOf(sense).forEach((term, place, all) => {
        if (term >= 0 && all.indexOf(term) === place) visit(term, sense);
      });
    }
  };
  const starts = new Uint32Array(terms().count + 1);
  forEachUse((term) => (starts[term] as number)++);
  for (let term = 1; term < starts.length; term++) (starts[term] as number) += starts[term - 1] as number;
  const senses = new Uint32Array(starts.at(-1) as number);
  forEachUse((term, sense) => {
    senses[--(starts[term] as number)] = sense;
  });
  return { starts, senses };
}
