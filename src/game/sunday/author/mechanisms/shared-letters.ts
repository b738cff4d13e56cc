import { bankEntries, fromEntries } from "../bank.ts";
import { marked } from "../letters.ts";
import type { Mechanism } from "../mechanism.ts";
import { withVariants } from "../thesaurus.ts";

const words = bankEntries("definitions");

const AFFIXES = (
  "BAL- BAR- CAN- CAP- CAR- CAT- COM- CON- COR- HAM- MAN- MAR- PAN- PAR- PEN- PRO- SUR- TEN- WIN- " +
  "-AGE -ANT -ATE -ICE -KEY -LET -LOW -NET -RING -ROW -TON"
).split(" ");

export const sharedLetters: Mechanism = {
  name: "shared-letters",
  gives: "meaning",
  weight: 6,
  parameters: () => AFFIXES,
  rule(affix) {
    const letters = affix.replace("-", "");
    const atStart = affix.endsWith("-");
    const side = atStart ? "starts" : "ends";
    const suits = (answer: string): boolean =>
      atStart ? answer.startsWith(letters) : answer.endsWith(letters);
    return {
      wordings: [
        `Every answer is one word that ${side} with the letters ${letters}. I'll give you a definition.`,
        `Today's answers have a family likeness: each ${side} with ${letters}. Name the word from my clue.`,
      ],
      ...withVariants(fromEntries(words(), suits)),
      givenLetters: atStart ? { start: letters.length, end: 0 } : { start: 0, end: letters.length },
      fits: (_question, answer) => suits(answer),
      explain(_question, answer) {
        const start = atStart ? 0 : answer.length - letters.length;
        return `${marked(answer, start, start + letters.length)} ${side} with ${letters}`;
      },
    };
  },
};
