import { bankEntries } from "../bank.ts";
import { marked } from "../letters.ts";
import type { Mechanism } from "../mechanism.ts";
import { secondWordRule } from "../second-word.ts";

const pairs = bankEntries("beheadings");

export const beheading: Mechanism = {
  name: "beheading",
  gives: "meaning",
  weight: 3,
  parameters: () => ["first letter"],
  rule: () => ({
    wordings: [
      "I'll define two words. Drop the first letter of the first word and you get the second. Give me both.",
      "Off with their heads! Each clue defines a word, and then the word that is left when its first letter is removed. Give me both.",
    ],
    ...secondWordRule(pairs(), (word) => word.slice(1)),
    explain: (_question, answer) => marked(answer, 0).replace(", ", " without its first letter is "),
  }),
};
