import { bankEntries } from "../bank.ts";
import { reversed } from "../letters.ts";
import type { Mechanism } from "../mechanism.ts";
import { secondWordRule } from "../second-word.ts";

const pairs = bankEntries("reversals");

export const reversal: Mechanism = {
  name: "reversal",
  gives: "meaning",
  weight: 2.5,
  parameters: () => ["whole word"],
  rule: () => ({
    wordings: [
      "I'll define two words. Spell the first one backward and you get the second. Give me both.",
      "Today we shift into reverse. Each clue defines two words, and each is the other spelled backward. Give me both.",
    ],
    ...secondWordRule(pairs(), reversed),
    explain: (_question, answer) => answer.replace(", ", " backward is "),
  }),
};
