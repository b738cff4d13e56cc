import { bankEntries, fromEntries, wordsOf } from "../bank.ts";
import type { Mechanism } from "../mechanism.ts";
import { withVariants } from "../thesaurus.ts";

const phrases = bankEntries("phrases");

function initialsOf(phrase: string): string {
  return wordsOf(phrase)
    .map((word) => `${word.charAt(0).toUpperCase()}.`)
    .join("");
}

export const initials: Mechanism = {
  name: "initials",
  gives: "meaning",
  weight: 5.5,
  parameters: () => [...new Set(phrases().map(({ answers }) => initialsOf(answers[0])))],
  rule: (wanted) => ({
    wordings: [
      `Every answer is a familiar two-word phrase with the initials ${wanted} I'll give you a definition.`,
      `Today is brought to you by the initials ${wanted} From my clue, name the familiar two-word phrase that has them.`,
      `I'll describe something, and you name it in two words with the initials ${wanted}`,
    ],
    ...withVariants(fromEntries(phrases(), (phrase) => initialsOf(phrase) === wanted)),
    givenLetters: { start: 1, end: 0 },
    fits: (_question, answer) => initialsOf(answer) === wanted,
    explain: (_question, answer) => `${answer.replace(/(?<=^| )./g, "[$&]")} has the initials ${wanted}`,
  }),
};
