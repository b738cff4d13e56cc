import { spellingOf } from "../../../spelling.ts";
import { bankEntries, fromEntries } from "../bank.ts";
import { numberName } from "../letters.ts";
import type { Mechanism } from "../mechanism.ts";

const words = bankEntries("double-meanings");

export const doubleMeaning: Mechanism = {
  name: "double-meaning",
  gives: "meaning",
  weight: 5,
  parameters: () => ["3", "4", "5", "6", "7"],
  rule(count) {
    const suits = (answer: string): boolean => spellingOf(answer).length === Number(count);
    return {
      wordings: [
        `Some words lead double lives. I'll give you two definitions, and you name the one ${numberName(count)}-letter word that fits both.`,
        `Two meanings, one word. Every answer has ${numberName(count)} letters and fits both of my definitions.`,
      ],
      ...fromEntries(words(), suits),
      fits: (_question, answer) => suits(answer),
      explain: (_question, answer) => `${answer} has both meanings`,
    };
  },
};
