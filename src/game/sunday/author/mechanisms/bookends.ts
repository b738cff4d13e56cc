import { letterMechanism, lettersOf } from "../letter-game.ts";
import { marked } from "../letters.ts";
import { isFamiliar, isHeadword } from "../vocabulary.ts";

const GAPS = [2, 3, 4];
const SHORTEST_WORD = 4;

/** The words left when a run of `gap` letters is cut from inside the answer, by where the run starts. */
function outsidesOf(answer: string, gap: number): string[] {
  const starts = Array.from({ length: answer.length - gap - 1 }, (_, index) => index + 1);
  return starts.map((start) => answer.slice(0, start) + answer.slice(start + gap));
}

function gapOf(question: string): number {
  return Number(/\d+/.exec(question)?.[0] ?? 0);
}

export const bookends = letterMechanism({
  name: "bookends",
  weight: 5,
  wordings: (one) => [
    `I'll give you a word and a number. Open one gap inside the word and put in that many letters, all together, to name ${one}.`,
    `My words are bookends. Split each one somewhere, and put the given number of letters between its two parts to name ${one}.`,
  ],
  questionsFor: (answer) =>
    GAPS.flatMap((gap) =>
      outsidesOf(answer, gap)
        .filter((word) => word.length >= SHORTEST_WORD && isFamiliar(word) && isHeadword(word))
        .filter((word) => !answer.startsWith(word) && !answer.endsWith(word) && !word.endsWith("ING"))
        .map((word) => `${word} + ${gap}`),
    ),
  fits: (question, answer) => outsidesOf(answer, gapOf(question)).includes(lettersOf(question)),
  explain(question, answer) {
    const start = outsidesOf(answer, gapOf(question)).indexOf(lettersOf(question)) + 1;
    return `${lettersOf(question)} goes around the outside of ${marked(answer, start, start + gapOf(question))}`;
  },
});
