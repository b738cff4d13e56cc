import { BLANK, wordAt } from "../grid.ts";
import { type Beliefs, chanceOfUnknown, LETTER_CHANCES, type Line } from "./beliefs.ts";
import { ALPHABET } from "./shelf.ts";

const WORDS_A_PATTERN = 40;
/** Setters avoid using a word twice, but nothing forbids it. */
const REPEAT_CHANCE = 1e-4;

interface Fill {
  /** In lower case, one a square. */
  letters: string[];
  words: string[];
  /** The chance of its words, times what the entries still to come expect of their letters, as a logarithm. */
  score: number;
}

interface Option {
  word: string;
  score: number;
}

interface Step extends Option {
  fill: Fill;
}

/** Whole grids, likeliest first, by a beam search that the propagated beliefs steer. */
export function searchFills(all: readonly Beliefs[], emptyGrid: string, beamWidth: number): string[] {
  let beam: Fill[] = [{ letters: [...emptyGrid], words: [], score: 0 }];
  for (const beliefs of inSearchOrder(all)) {
    const patterns = beam.map((fill) => wordAt(fill.letters, beliefs));
    const options = new Map<string, Option[]>();
    for (const [pattern, words] of matchPatterns(beliefs, patterns))
      options.set(pattern, listOptions(beliefs, pattern, words));
    const steps: Step[] = [];
    beam.forEach((fill, index) => {
      for (const { word, score } of options.get(patterns[index] as string) ?? []) {
        const penalty = fill.words.includes(word) ? Math.log(REPEAT_CHANCE) : 0;
        offer(steps, beamWidth, { fill, word, score: fill.score + score + penalty });
      }
    });
    beam = steps.map(({ fill, word, score }) => {
      const letters = [...fill.letters];
      beliefs.cells.forEach((cell, place) => {
        letters[cell] = word.charAt(place);
      });
      return { letters, words: [...fill.words, word], score };
    });
  }
  return beam.map(({ letters }) => letters.join("").toUpperCase());
}

/** The chance that a word is the answer, given only its clue and a pattern such as "c_t". */
export function chanceGiven(line: Line, pattern: string, word: string): number {
  const unknown = chanceOfUnknown(pattern);
  const total = (matchPatterns(line, [pattern]).get(pattern) ?? []).reduce(
    (sum, other) => sum + (line.chances[other] as number),
    unknown,
  );
  return (line.chances[line.shelf.wordNumbers.get(word) ?? -1] ?? 0) / total;
}

/** Sure entries first, each crossing as much as it can of those before, so that a bad choice shows soon. */
function inSearchOrder(all: readonly Beliefs[]): Beliefs[] {
  const ordered: Beliefs[] = [];
  const filled = new Set<number>();
  const urgency = ({ cells, certainty }: Beliefs): number =>
    certainty + cells.filter((cell) => filled.has(cell)).length / cells.length;
  while (ordered.length < all.length) {
    const next = all
      .filter((beliefs) => !ordered.includes(beliefs))
      .reduce((best, beliefs) => (urgency(beliefs) > urgency(best) ? beliefs : best));
    ordered.push(next);
    for (const cell of next.cells) filled.add(cell);
  }
  return ordered;
}

/** The words that fit each pattern, in one pass. All the patterns have their blanks in the same places. */
function matchPatterns({ shelf, chances, cells }: Line, patterns: readonly string[]): Map<string, number[]> {
  const filled = [...cells.keys()].filter((place) => patterns[0]?.[place] !== BLANK);
  const matches = new Map(patterns.map((pattern): [string, number[]] => [pattern, []]));
  const matchesByKey = new Map<number, number[]>();
  for (const [pattern, words] of matches) {
    const key = filled.reduce(
      (sum, place) => sum * ALPHABET.length + ALPHABET.indexOf(pattern.charAt(place)),
      0,
    );
    matchesByKey.set(key, words);
  }
  for (let word = 0; word < chances.length; word++) {
    let key = 0;
    for (const place of filled)
      key = key * ALPHABET.length + (shelf.letters[word * cells.length + place] as number);
    if (chances[word] !== 0) matchesByKey.get(key)?.push(word);
  }
  return matches;
}

/** Keeps `best` to the `count` highest items offered, highest first. Among equals the earlier comes first. */
function offer<T extends Option>(best: T[], count: number, item: T): void {
  if (best.length === count) {
    if (item.score <= (best[count - 1] as T).score) return;
    best.pop();
  }
  let place = best.length;
  for (; place > 0 && (best[place - 1] as T).score < item.score; place--) best[place] = best[place - 1] as T;
  best[place] = item;
}

/** The best known words for a pattern, and one run of likely letters in case the answer is not among them. */
function listOptions(beliefs: Beliefs, pattern: string, matches: readonly number[]): Option[] {
  const { shelf, chances, heard, told } = beliefs;
  // An open square takes on what its crossing expects. A filled one gives back what this entry had expected.
  const optionFor = (word: string, chance: number): Option => {
    let product = chance;
    for (let place = 0; place < word.length; place++) {
      const letter = word.charCodeAt(place) - ALPHABET.charCodeAt(0);
      if (pattern[place] === BLANK) product *= heard[place]?.[letter] as number;
      else product /= told[place]?.[letter] as number;
    }
    return { word, score: Math.log(product) };
  };
  const options: Option[] = [];
  for (const number of matches)
    offer(options, WORDS_A_PATTERN, optionFor(shelf.words[number] as string, chances[number] as number));
  const guess = pattern.replaceAll(BLANK, (_, place: number) =>
    likeliestLetter(heard[place] as Float64Array),
  );
  if (options.some(({ word }) => word === guess)) return options;
  return [...options, optionFor(guess, chanceOfUnknown(guess))];
}

function likeliestLetter(expected: Float64Array): string {
  const chances = LETTER_CHANCES.map((chance, letter) => chance * (expected[letter] as number));
  return ALPHABET.charAt(chances.indexOf(Math.max(...chances)));
}
