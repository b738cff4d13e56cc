import { letterMechanism } from "../letter-game.ts";
import { isFamiliar } from "../vocabulary.ts";

function endsOf(answer: string): string {
  return answer.slice(0, 2) + answer.slice(-2);
}

export const bookends = letterMechanism({
  name: "bookends",
  weight: 5,
  wordings: (one) => [
    `I'll give you a four-letter word. Its first two letters begin the name of ${one}, and its last two letters end it.`,
    `Split each word down the middle and put some letters between the two halves to name ${one}.`,
  ],
  questionsFor: (answer) => (answer.length >= 6 && isFamiliar(endsOf(answer)) ? [endsOf(answer)] : []),
  fits: (question, answer) => answer.length > question.length && endsOf(answer) === question,
  explain: (_question, answer) => `[${answer.slice(0, 2)}]${answer.slice(2, -2)}[${answer.slice(-2)}]`,
});
