import { tidyAnswer } from "./answer.ts";
import type { QuestionState } from "./state.ts";

const BLANK = "_";

/** What each hint shows, in order. */
const HINTS = ["the length and first letter", "the last letter", "half of the letters"] as const;

/** The answer with blanks. However short it is, one blank stays. */
export function makePattern(answer: string, hints: number): string {
  const characters = [...tidyAnswer(answer)];
  const places = characters.flatMap((character, place) => (character === " " ? [] : [place]));
  const inner = places.slice(1, -1);
  const order = [
    places[0],
    places.at(-1),
    ...inner.filter((_, index) => index % 2 === 1),
    ...inner.filter((_, index) => index % 2 === 0),
  ];
  const wanted = hints < HINTS.length ? hints : Math.max(hints, Math.ceil(places.length / 2));
  const shown = new Set(order.slice(0, Math.min(wanted, places.length - 1)));
  return characters.map((letter, place) => (letter === " " || shown.has(place) ? letter : BLANK)).join("");
}

/** What the next hint would show, if there is one. */
export function nextHint({ hints, pattern }: QuestionState): string | undefined {
  const onlyOneBlank = pattern !== undefined && pattern.indexOf(BLANK) === pattern.lastIndexOf(BLANK);
  return onlyOneBlank ? undefined : HINTS[hints];
}
