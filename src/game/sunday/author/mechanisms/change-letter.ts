import { letterMechanism } from "../letter-game.ts";
import { ALPHABET, marked, placesChanged } from "../letters.ts";
import { isFamiliar } from "../vocabulary.ts";

export const changeLetter = letterMechanism({
  name: "change-letter",
  weight: 7,
  wordings: (one) => [
    `I'll give you a word. Change one letter to name ${one}.`,
    `My typist is having a bad day. Each word should be ${one}, but one letter is wrong. Change it.`,
  ],
  questionsFor: (answer) =>
    [...(answer.length < 4 ? "" : answer)]
      .flatMap((_, place) =>
        ALPHABET.map((letter) => answer.slice(0, place) + letter + answer.slice(place + 1)),
      )
      .filter(isFamiliar),
  fits: (question, answer) =>
    question.length === answer.length && placesChanged(question, answer).length === 1,
  explain(question, answer) {
    const [place = 0] = placesChanged(question, answer);
    return `${marked(question, place)} becomes ${marked(answer, place)}`;
  },
  // A new first letter only needs a rhyme.
  effort: (question, answer) => (question[0] === answer[0] ? 1.5 : 0),
});
