import { wordsAfter } from "../../../lexicon/phrases.ts";
import type { Example } from "../puzzle.ts";
import { BOND_ODDS, type Bond, type Halves, operationBonds, pairing, type Theory } from "./pairing.ts";
import { HALF_READINGS, KEY_READINGS } from "./reading.ts";
import { placeOfText, shelf, termFor } from "./shelf.ts";
import { type Lesson, learnSlot, type Slot } from "./slot.ts";
import { isPhrase, mainWordsOf, makeTerm, type Term, without } from "./term.ts";

/** "cat, dog", "salt and pepper" and "honeymoon" each have two halves, and something between them. */
function halvesOf(answer: string): { halves: Halves; joint: string } | undefined {
  const parts = answer.split(/[,/;&→]|\s[-–—]+>?\s/).map(termFor);
  if (parts.length === 2) return { halves: parts as Halves, joint: ", " };
  const term = makeTerm(answer);
  if (isPhrase(term)) {
    const words = term.text.split(" ").length === 2 ? term.text.split(" ") : mainWordsOf(term);
    const [first = "", second = ""] = words;
    const joint = term.text.slice(term.text.indexOf(first) + first.length, term.text.lastIndexOf(second));
    return words.length === 2 ? { halves: [termFor(first), termFor(second)], joint } : undefined;
  }
  const familiarityOf = (text: string): number => shelf().familiarity[placeOfText(text) ?? -1] ?? 0;
  const [cut] = [...term.text]
    .map((_, at) => [term.text.slice(0, at), term.text.slice(at)])
    .map((texts) => ({ texts, level: Math.min(...texts.map(familiarityOf)) }))
    .filter(({ level }) => level > 2.5)
    .sort((one, other) => other.level - one.level);
  return cut && { halves: cut.texts.map(termFor) as Halves, joint: "" };
}

export function inTwoHalves(examples: readonly Example[], lesson: Lesson): Theory[] {
  const splits = examples.flatMap(({ answer }) => halvesOf(answer) ?? []);
  if (splits.length < examples.length) return [];
  const joint = splits.find((split) => split.joint !== "")?.joint ?? "";
  const pairs = splits.map(({ halves }) => halves);
  const questions = examples.map(({ question }) => question);
  const slots = HALF_READINGS.map((expected, half) =>
    learnSlot(
      questions.map((question, at) => ({ question, answer: pairs[at]?.[half] as Term })),
      { ...lesson, expected },
    ),
  ) as [Slot, Slot];
  const bonds = [...operationBonds(pairs, lesson), ...sharedKeyBonds(questions, pairs)];
  if (joint !== ", ") bonds.push(phraseBond(joint, bonds.length > 0 ? 0.3 : 1));
  return [pairing(slots, bonds, (first, second) => first.text + joint + second.text)];
}

/** The two halves share out the letters of the question between them. */
function sharedKeyBonds(questions: readonly string[], pairs: readonly Halves[]): Bond[] {
  return KEY_READINGS.map(
    (keysOf): Bond => ({
      name: "uses the letters left over from",
      oddsFor(question, first) {
        const key = keysOf(question)[0]?.letters ?? "";
        const rest = without(key, first.letters);
        const fits = rest.length === key.length - first.letters.length;
        return (second) =>
          fits && second.size === rest.length && without(rest, second.letters) === "" ? BOND_ODDS : 0;
      },
    }),
  )
    .filter(({ oddsFor }) =>
      pairs.every(([first, second], at) => oddsFor(questions[at] as string, first)(second) > 0),
    )
    .slice(0, 1);
}

function phraseBond(joint: string, weight: number): Bond {
  return {
    name: joint === "" ? "makes one word after" : "makes a phrase after",
    oddsFor(_, { text: first }) {
      const followers = new Set(joint === " " ? wordsAfter(first).map(({ word }) => word) : []);
      return ({ text: second }) => {
        const place = placeOfText(first + joint + second) ?? placeOfText(first + second);
        if (place !== undefined) return weight * (6 + (shelf().familiarity[place] as number));
        return followers.has(second) ? weight * 5 : 0;
      };
    },
  };
}
