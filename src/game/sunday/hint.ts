import { tidyAnswer } from "./answer.ts";
import type { GivenLetters } from "./puzzle.ts";
import type { QuestionState } from "./state.ts";

const BLANK = "_";
const HINTS = 3;
const NONE_GIVEN: GivenLetters = { start: 0, end: 0 };

/** The answer with blanks. Each hint adds to the given letters, and however short the answer is, one blank stays. */
export function makePattern(answer: string, hints: number, { start, end } = NONE_GIVEN): string {
  const characters = [...tidyAnswer(answer)];
  const letters = characters.flatMap((character, place) => (character === " " ? [] : [place]));
  const untold = letters.slice(start, Math.max(0, letters.length - end));
  const places = untold.length > 0 ? untold : letters;
  const inner = places.slice(1, -1);
  const order = [
    ...new Set([places[0], places.at(-1)]),
    ...inner.filter((_, index) => index % 2 === 1),
    ...inner.filter((_, index) => index % 2 === 0),
  ];
  const wanted = hints < HINTS ? hints : Math.max(hints, Math.ceil(places.length / 2));
  const hidden = new Set(order.slice(Math.min(wanted, places.length - 1)));
  return characters.map((letter, place) => (hidden.has(place) ? BLANK : letter)).join("");
}

/** What the next hint would show, if there is one. */
export function nextHint({ hints, pattern }: QuestionState, { start, end } = NONE_GIVEN): string | undefined {
  if (pattern !== undefined && pattern.indexOf(BLANK) === pattern.lastIndexOf(BLANK)) return undefined;
  return [
    `the length and ${start > 0 ? "next" : "first"} letter`,
    end > 0 ? "one more letter" : "the last letter",
    "half of the letters",
  ][hints];
}
