// Prints the words that fills use most and that the bank is short of clues for, each with the number to add.
import { CLUE_REST, parseBank, readClues, WORD_REST } from "../src/game/crossword/author/bank.ts";
import { isPlural } from "../src/game/crossword/author/kinship.ts";
import { makeStock } from "../src/game/crossword/author/mini.ts";
import { readPatterns, turnAtRandom } from "../src/game/crossword/author/patterns.ts";
import { selectWords } from "../src/game/crossword/author/word-index.ts";
import { slotsOf } from "../src/game/crossword/grid.ts";
import { makeRandom } from "../src/game/random.ts";
import { isOffensive } from "../src/lexicon/offensive.ts";
import { commonWords, isWord, zipfOf } from "../src/lexicon/words.ts";

const DAYS = 4000;
const STEPS = 2000;
const LEAST_USES = 3;
const PLURAL_CHANCE = 0.4;

const bank = parseBank(readClues());
const everyday = commonWords()
  .filter(
    (word) => /^[a-z]{3,7}$/.test(word) && isWord(word, 35) && zipfOf(word) >= 2.5 && !isOffensive(word),
  )
  .map((word) => word.toUpperCase());
const { index, fill } = makeStock([...bank.keys(), ...everyday]);
const plurals = new Set(everyday.filter(isPlural));
const patterns = readPatterns();
const random = makeRandom("choose words");

const uses = new Map<string, number[]>();
for (let day = 0; day < DAYS; day++) {
  const isRested = (word: string): boolean => day - (uses.get(word)?.at(-1) ?? -DAYS) > WORD_REST;
  const allowed = selectWords(
    index,
    (word) => isRested(word) && (!plurals.has(word) || random.fraction() < PLURAL_CHANCE),
  );
  const slots = slotsOf(turnAtRandom(random.pick(patterns), random)).map(({ cells }) => ({ cells, allowed }));
  for (const word of fill(slots, random, STEPS).words ?? []) uses.set(word, [...(uses.get(word) ?? []), day]);
}

for (const [word, { length }] of [...uses].sort(([, one], [, other]) => other.length - one.length)) {
  const missing = Math.ceil((length * CLUE_REST) / DAYS) - (bank.get(word)?.clues.length ?? 0);
  if (length >= LEAST_USES && missing > 0) console.log(`${word}\t${missing}`);
}
