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
  gain: number;
}

/** Whole grids, likeliest first, by a beam search that the propagated beliefs steer. */
export function searchFills(all: readonly Beliefs[], emptyGrid: string, beamWidth: number): string[] {
  let beam: Fill[] = [{ letters: [...emptyGrid], words: [], score: 0 }];
  for (const beliefs of inSearchOrder(all)) {
    const optionsByPattern = new Map<string, Option[]>();
    const steps = beam.flatMap((fill) => {
      const pattern = wordAt(fill.letters, beliefs);
      const options = optionsByPattern.get(pattern) ?? listOptions(beliefs, pattern);
      optionsByPattern.set(pattern, options);
      return options.map(({ word, gain }) => {
        const score = fill.score + gain + (fill.words.includes(word) ? Math.log(REPEAT_CHANCE) : 0);
        return { fill, word, score };
      });
    });
    beam = steps
      .sort((one, other) => other.score - one.score)
      .slice(0, beamWidth)
      .map(({ fill, word, score }) => {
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
  const total = wordsMatching(line, pattern).reduce(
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

function wordsMatching({ shelf, chances }: Line, pattern: string): number[] {
  const { length } = pattern;
  const wanted = Int8Array.from(pattern, (letter) => ALPHABET.indexOf(letter));
  const matches: number[] = [];
  for (let word = 0; word < chances.length; word++) {
    let place = 0;
    while (place < length && (wanted[place] === -1 || wanted[place] === shelf.letters[word * length + place]))
      place++;
    if (place === length && chances[word] !== 0) matches.push(word);
  }
  return matches;
}

/** The best known words for a pattern, and one run of likely letters in case the answer is not among them. */
function listOptions(beliefs: Beliefs, pattern: string): Option[] {
  const { shelf, chances, heard, told } = beliefs;
  // An open square takes on what its crossing expects. A filled one gives back what this entry had expected.
  const gainOf = (word: string, chance: number): number => {
    let product = chance;
    for (let place = 0; place < word.length; place++) {
      const letter = ALPHABET.indexOf(word.charAt(place));
      if (pattern[place] === BLANK) product *= heard[place]?.[letter] as number;
      else product /= told[place]?.[letter] as number;
    }
    return Math.log(product);
  };
  const options = wordsMatching(beliefs, pattern)
    .map((number) => {
      const word = shelf.words[number] as string;
      return { word, gain: gainOf(word, chances[number] as number) };
    })
    .sort((one, other) => other.gain - one.gain)
    .slice(0, WORDS_A_PATTERN);
  const guess = pattern.replaceAll(BLANK, (_, place: number) =>
    likeliestLetter(heard[place] as Float64Array),
  );
  if (options.some(({ word }) => word === guess)) return options;
  return [...options, { word: guess, gain: gainOf(guess, chanceOfUnknown(guess)) }];
}

function likeliestLetter(expected: Float64Array): string {
  const chances = LETTER_CHANCES.map((chance, letter) => chance * (expected[letter] as number));
  return ALPHABET.charAt(chances.indexOf(Math.max(...chances)));
}
