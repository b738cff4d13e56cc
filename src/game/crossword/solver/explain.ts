import { definitionAt } from "../../../lexicon/meaning.ts";
import { isOffensive } from "../../../lexicon/offensive.ts";
import type { Candidates } from "./candidates.ts";
import { NO_SENSE, partOfSpeechOf, SHAPES, type Shape } from "./readings.ts";
import { placeFor, valueFor } from "./signal.ts";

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

/** The strongest reason for a reading, if it has a telling one. */
function findReason({ shelf, cued, weights }: Candidates, reading: number): string | undefined {
  const isVerb = partOfSpeechOf(SHAPES[shelf.subjects.shape[reading] as number] as Shape) === "verb";
  let reason: string | undefined;
  let strongest = TELLING;
  for (const signal of cued) {
    const say = REASONS[signal.name];
    const strength = (weights[signal.name] ?? 0) * valueFor(shelf, signal, reading);
    if (!say || strength <= strongest) continue;
    strongest = strength;
    reason = say(signal.cues?.[placeFor(shelf, signal, reading)] as string, isVerb);
  }
  return reason;
}

/** Why a word suits its clue, as a clause. */
export function explain(candidates: Candidates, word: string): string {
  const { shelf, chances, readings } = candidates;
  const number = shelf.wordNumbers.get(word) ?? -1;
  const chance = chances[number] ?? 0;
  if (chance === 0) return "it is no word that I know, but the letters look likely";
  if (chance * chances.length < FAINT_ODDS) return "I don't follow the clue, but it suits the crossings";
  const sense = shelf.senses[shelf.subjects.sense[readings[number] as number] as number] as number;
  const meaning = sense === NO_SENSE ? "" : (definitionAt(sense).split(";")[0] as string);
  const isQuotable = meaning !== "" && meaning.length <= MAX_DEFINITION_LENGTH && !isOffensive(meaning);
  return (
    findReason(candidates, readings[number] as number) ??
    (isQuotable ? `it can mean “${meaning}”` : "it feels close to the clue")
  );
}
