import { letterMechanism } from "../letter-game.ts";
import { deletionsOf, marked, placeOfExtraLetter } from "../letters.ts";
import { isFamiliar } from "../vocabulary.ts";

export const addLetter = letterMechanism({
  name: "add-letter",
  weight: 6,
  wordings: (one) => [
    `I'll give you a word. Add one letter anywhere, without rearranging, to name ${one}.`,
    `Each of my words is one letter short of being ${one}. Insert the letter, and keep the others in order.`,
  ],
  questionsFor: (answer) => deletionsOf(answer).filter(isFamiliar),
  fits: (question, answer) => placeOfExtraLetter(answer, question) >= 0,
  explain(question, answer) {
    const place = placeOfExtraLetter(answer, question);
    return `Add ${answer[place]} to make ${marked(answer, place)}`;
  },
  effort: (question, answer) => (answer.includes(question) ? 0 : 2),
});
