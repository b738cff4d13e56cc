import { senseAt } from "../../../lexicon/meaning.ts";
import { isOffensive } from "../../../lexicon/offensive.ts";
import type { Candidates, Weights } from "./candidates.ts";
import type { Evidence } from "./knowledge.ts";
import { NO_SENSE, partOfSpeechOf, SHAPES, type Shape } from "./readings.ts";

/** How to say each kind of evidence that a person would accept as a reason, given the clue's word behind it. */
const REASONS: Record<string, (cue: string, isVerb: boolean) => string> = {
  synonym: (cue) => `it is another way to say “${cue}”`,
  opposite: (cue) => `it is the opposite of “${cue}”`,
  kind: (cue, isVerb) => `it is ${isVerb ? "a way to" : "a kind of"} “${cue}”`,
  member: (cue) => `it is on my “${cue}” list`,
  broader: (cue) => `“${cue}” is one form of it`,
  listName: (cue) => `“${cue}” is an example of it`,
  associate: (cue) => `my thesaurus has it near “${cue}”`,
  partner: (cue) => `it often goes with “${cue}”`,
  blankPartner: (cue) => `it is often heard next to “${cue}”`,
  blankQuotation: () => "I have read that phrase before",
  blankSaying: () => "it completes the phrase",
};
/** Evidence is worth a mention when it makes a word about this much likelier, in log-odds. */
const TELLING = 1.2;
const MAX_DEFINITION_LENGTH = 70;
/** A clue that makes a word no more than this many times likelier than a blind pick has not suggested it. */
const FAINT_ODDS = 2;

/** The strongest reason for each word that has a telling one. */
export function findReasons(
  { shelf, signals }: Evidence,
  weights: Weights,
  readings: Int32Array,
): Map<number, string> {
  const reasons = new Map<number, string>();
  const strengths = new Float32Array(readings.length).fill(TELLING);
  for (const { name, subject, values, cues } of signals) {
    const [say, weight] = [REASONS[name], weights[name] ?? 0];
    if (!say || !cues?.size) continue;
    const items = shelf.subjects[subject];
    for (let word = 0; word < readings.length; word++) {
      const item = items[readings[word] as number] as number;
      const strength = weight * (values[item] as number);
      if (strength <= (strengths[word] as number)) continue;
      strengths[word] = strength;
      const shape = SHAPES[shelf.subjects.shape[readings[word] as number] as number] as Shape;
      reasons.set(word, say(cues.get(item) as string, partOfSpeechOf(shape) === "verb"));
    }
  }
  return reasons;
}

/** Why a word suits its clue, as a clause. */
export function explain({ shelf, chances, readings, reasons }: Candidates, word: string): string {
  const number = shelf.wordNumbers.get(word) ?? -1;
  const chance = chances[number] ?? 0;
  if (chance === 0) return "it is no word that I know, but the letters look likely";
  if (chance * chances.length < FAINT_ODDS) return "I don't follow the clue, but it suits the crossings";
  const sense = shelf.senses[shelf.subjects.sense[readings[number] as number] as number] as number;
  const meaning = sense === NO_SENSE ? "" : (senseAt(sense).definition.split(";")[0] as string);
  const isQuotable = meaning !== "" && meaning.length <= MAX_DEFINITION_LENGTH && !isOffensive(meaning);
  return reasons.get(number) ?? (isQuotable ? `it can mean “${meaning}”` : "it feels close to the clue");
}
