import { isOffensive } from "../../../lexicon/offensive.ts";
import type { Vector } from "../../../lexicon/vectors.ts";
import { zipfOf } from "../../../lexicon/words.ts";
import { spellingOf } from "../../spelling.ts";
import { mentionsOf, rootsOf } from "./kinship.ts";
import { nearestSense } from "./topic-senses.ts";

const MAX_LENGTH = 80;
const MIN_LENGTH = 12;
/** The fewest shared letters that tell. A shorter part is there by chance, as ART is in PARTY. */
const TELLING = { start: 3, part: 4, stem: 5 };
/** A word as common as "the" or "for" tells nothing of THEATER or FOREST. */
const GRAMMAR_ZIPF = 6;
/** A definition may be cut before one of these and still stand as a phrase. */
const CLAUSE_START =
  /,| (?:that|which|who|with|having|used|usually|especially|typically|often|consisting|as in|such as) /g;
const LOOSE_END =
  /,$|^from |\b(?:a|an|and|any|are|as|be|by|device|for|from|in|is|of|on|one|or|person|small|large|someone|something|the|to|various|\w+ly)$/;

/** A clue from the definition of the word's sense nearest to `topic`, if that can be made short and fair. */
export function glossOf(word: string, topic: Vector): string | undefined {
  const sense = nearestSense(word.toLowerCase(), topic);
  const clue = sense && trimDefinition(sense.definition, word);
  return clue && !isOffensive(clue) ? clue : undefined;
}

/** The longest opening of a definition that is short, whole and does not give the word away. */
export function trimDefinition(definition: string, word: string): string | undefined {
  const [plain = ""] = definition.replace(/\([^()]*\)/g, "").split(/[;:] /);
  const text = plain
    .replace(/\s+/g, " ")
    .replace(/ ,/g, ",")
    .trim()
    .replace(/^(?:any|one) of (?:several|various|numerous|many|the) /, "one of the ")
    .replace(/^(?:an?|any|the) /, "");
  const ends = [text.length, ...Array.from(text.matchAll(CLAUSE_START), ({ index }) => index).reverse()];
  const clue = ends
    .map((end) => text.slice(0, end))
    .find(
      (opening) =>
        opening.length <= MAX_LENGTH &&
        (opening === text || (opening.length >= 2 * MIN_LENGTH && !LOOSE_END.test(opening))) &&
        !givesAway(opening, word),
    );
  return clue && clue.length >= MIN_LENGTH ? clue.charAt(0).toUpperCase() + clue.slice(1) : undefined;
}

/** Whether a clue spells its answer, or uses a form or a part of it. */
export function givesAway(clue: string, answer: string): boolean {
  const lower = answer.toLowerCase();
  const roots = rootsOf(answer);
  const isTelling = (word: string): boolean =>
    rootsOf(word).some((root) => roots.includes(root)) ||
    (word.length >= TELLING.start && lower.startsWith(word) && zipfOf(word) < GRAMMAR_ZIPF) ||
    (word.length >= TELLING.part && lower.includes(word)) ||
    (word.length >= TELLING.stem && lower.startsWith(word.slice(0, TELLING.stem)));
  return spellingOf(clue).includes(answer) || mentionsOf(clue).some(isTelling);
}
