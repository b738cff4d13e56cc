import { fileAt } from "../../../lexicon/meaning.ts";
import { FORMS, isWord, tierOf, zipfOf } from "../../../lexicon/words.ts";
import type { Clue } from "./clue.ts";
import { partOfSpeechOf, readingsOf, SHAPES, type Shape } from "./readings.ts";
import type { Shelf } from "./shelf.ts";
import { gather, type Signal } from "./signal.ts";

/** Which words are likely answers, whatever the clue. */
export function priorSignals({ words, logShares, readingCounts }: Shelf): Signal[] {
  const byWord = (name: string, measure: (word: string, number: number) => number | boolean): Signal => ({
    name,
    subject: "word",
    values: Float32Array.from(words, (word, number) => Number(measure(word, number))),
  });
  return [
    byWord("familiar", (word) => Math.min(zipfOf(word), 3.5) - 3.5),
    byWord("frequent", (word) => Math.max(zipfOf(word), 3.5) - 3.5),
    byWord("obscure", (word) => isWord(word) && tierOf(word) > 50),
    byWord("name", (word) => !isWord(word)),
    byWord("manySenses", (_, number) => Math.log(readingCounts[number] as number)),
    { name: "usualSense", subject: "reading", values: logShares },
  ];
}

/** An answer agrees with its clue in part of speech, tense and number, and is not one of its words. */
export function grammarSignals(clue: Clue, shelf: Shelf): Signal[] {
  const byShape = (name: string, measure: (shape: Shape) => number | boolean): Signal => ({
    name,
    subject: "shape",
    values: Float32Array.from(SHAPES, (shape) => Number(measure(shape))),
  });
  const [first, head] = [shareOfShapes(clue.first), shareOfShapes(clue.head)];
  const isOpen = clue.blank === undefined;
  const isVerb = (shape: Shape): boolean => partOfSpeechOf(shape) === "verb";
  const isNoun = (shape: Shape): boolean => partOfSpeechOf(shape) === "noun";
  const isInflected = (shape: Shape): boolean => FORMS.some((form) => form === shape);
  const agreement = (shape: Shape): number => (isVerb(shape) ? first(shape) : head(shape));
  return [
    byShape("agrees", (shape) => isOpen && Math.sqrt(agreement(shape))),
    byShape("inflectionAgrees", (shape) => isOpen && isInflected(shape) && Math.sqrt(agreement(shape))),
    byShape("opensAlike", (shape) => isOpen && !isVerb(shape) && Math.sqrt(first(shape))),
    byShape("inflected", isInflected),
    byShape("undefined", (shape) => shape === "other"),
    byShape("undefinedInBlank", (shape) => !isOpen && shape === "other"),
    byShape("describes", (shape) => clue.describes && !isNoun(shape) && !isVerb(shape)),
    byShape("takesObject", (shape) => clue.hasObject && !isNoun(shape)),
    fieldSignal(clue, shelf),
    gather(shelf, "inClue", "lemma", [clue], ({ words, keywords }, raise) => {
      for (const word of [...words, ...keywords.map(({ stem }) => stem)]) raise(word, 1);
    }),
  ];
}

function shareOfShapes(word: string): (shape: Shape) => number {
  const readings = readingsOf(word);
  return (shape) => readings.reduce((sum, reading) => sum + (reading.shape === shape ? reading.share : 0), 0);
}

/** A clue that opens with a tool, an animal or a way of moving usually asks for one. */
function fieldSignal({ first, head }: Clue, { fields }: Shelf): Signal {
  const shares = new Map<string, number>();
  for (const [word, partOfSpeech] of [
    [head, "noun"],
    [first, "verb"],
  ] as const) {
    for (const { sense, shape, share } of readingsOf(word)) {
      if (partOfSpeechOf(shape) === partOfSpeech)
        shares.set(fileAt(sense), (shares.get(fileAt(sense)) ?? 0) + share);
    }
  }
  const values = Float32Array.from(fields, (field) => Math.sqrt(shares.get(field) ?? 0));
  return { name: "sameField", subject: "field", values };
}
