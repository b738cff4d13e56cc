export const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export function sortedLetters(letters: string): string {
  return [...letters].sort().join("");
}

export function consonantsOf(letters: string): string {
  return letters.replace(/[AEIOU]/g, "");
}

export function reversed(letters: string): string {
  return [...letters].reverse().join("");
}

function withoutLetterAt(letters: string, place: number): string {
  return letters.slice(0, place) + letters.slice(place + 1);
}

export function deletionsOf(letters: string): string[] {
  return [...letters].map((_, place) => withoutLetterAt(letters, place));
}

/** What is left of `whole` once each letter of `part` is taken out, if they are all there. */
export function lettersLeft(whole: string, part: string): string | undefined {
  let left = whole;
  for (const letter of part) {
    const place = left.indexOf(letter);
    if (place < 0) return undefined;
    left = withoutLetterAt(left, place);
  }
  return left;
}

/** Where `longer` has the one letter that `shorter` lacks, or -1. */
export function placeOfExtraLetter(longer: string, shorter: string): number {
  return longer.length === shorter.length + 1 ? deletionsOf(longer).indexOf(shorter) : -1;
}

export function placesChanged(before: string, after: string): number[] {
  return [...after].flatMap((letter, place) => (letter === before[place] ? [] : [place]));
}

export function isAnagram(one: string, other: string): boolean {
  return one.length === other.length && lettersLeft(one, other) === "";
}

/** How many of the answer's neighbouring letters are not neighbours in the question. */
export function brokenPairs(question: string, answer: string): number {
  return [...answer.slice(1)].filter((letter, place) => !question.includes(answer[place] + letter)).length;
}

/** "PLANET" with places 2 to 4 marked is "PL[AN]ET". */
export function marked(letters: string, start: number, end = start + 1): string {
  return `${letters.slice(0, start)}[${letters.slice(start, end)}]${letters.slice(end)}`;
}

export function groupedBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const NUMBER_NAMES = ["no", "one", "two", "three", "four", "five", "six", "seven"];

export function numberName(count: number | string): string {
  return NUMBER_NAMES[Number(count)] ?? `${count}`;
}
