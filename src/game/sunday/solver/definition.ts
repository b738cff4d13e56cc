import { LRUCache } from "lru-cache";
import { lazy } from "../../../lexicon/columns.ts";
import { definingCount, senseCount } from "../../../lexicon/meaning.ts";
import { analysesOf } from "../../../lexicon/words.ts";
import { listsNamedIn } from "./categories.ts";
import { closenessTo } from "./closeness.ts";
import { formsOf, sensesOfEntries, visitEntriesOf, wordsOfEntries } from "./dictionary.ts";
import { tallyEntriesNear, tallySensesNear } from "./nearby.ts";
import { allPlaces, leading, NO_SIGNAL, type Signal } from "./scores.ts";
import { entryAt, placeOfText, shelf } from "./shelf.ts";
import { makeTally } from "./tally.ts";
import { isSmallWord, makeTerm, wordsIn } from "./term.ts";

/** Log-odds for a perfect score on each kind of evidence. */
const WEIGHTS = {
  sense: 11,
  senseSquared: -4,
  polysemy: -0.25,
  loose: 3.7,
  list: 4.5,
  inflection: 1.1,
  lent: 0.6,
  both: 0.4,
  phraseVector: 1.1,
};
const FILLER = new Set(
  "something someone somebody thing kind type sort one you who what which where when might may can do does has have word like very not they".split(
    " ",
  ),
);
const REPEATED_WORD_ODDS = 3.5;
const MAX_CLUE_WORDS = 12;

const KEPT_CLUES = 10;
/** This many leads are found once, and any fewer are picked from among them. */
const WIDEST_LEADS = 5000;

const scratch = lazy(() => ({
  wordSenses: makeTally(senseCount()),
  clueSenses: makeTally(senseCount()),
  entries: makeTally(shelf().count),
}));

/** A word of many senses has one that fits by luck. */
const polysemy = lazy(() => {
  const { starts } = sensesOfEntries();
  return new Float32Array(shelf().count).map(
    (_, place) => WEIGHTS.polysemy * Math.log(1 + (starts[place + 1] as number) - (starts[place] as number)),
  );
});

const phrasePlaces = lazy(() => {
  const { starts } = wordsOfEntries();
  const places: number[] = [];
  for (let place = 0; place < shelf().count; place++)
    if (starts[place] !== starts[place + 1]) places.push(place);
  return Uint32Array.from(places);
});

const recent = new LRUCache<string, { scores: Float32Array; signal: Signal }>({ max: KEPT_CLUES });

/** The log-odds that the clue defines an entry. Use it at once: a later clue takes over its array. */
export function definedBy(text: string): Signal {
  const clue = wordsIn(text).join(" ");
  const known = recent.get(clue);
  if (known) return known.signal;
  const words = clue
    .split(" ")
    .filter((word) => word && !isSmallWord(word) && !FILLER.has(word))
    .slice(0, MAX_CLUE_WORDS);
  if (words.length === 0) return NO_SIGNAL;
  const spare = recent.size === KEPT_CLUES ? recent.pop() : undefined;
  const scores = spare?.scores ?? new Float32Array(shelf().count);
  const signal = readClue(clue, words, scores);
  recent.set(clue, { scores, signal });
  return signal;
}

/** What the indexes say is scored at once, and finds the leads. Vectors are dear, and wait to be asked for. */
function readClue(clue: string, words: readonly string[], scores: Float32Array): Signal {
  const phrase = clue.replace(/^(?:a|an|the|to) /, "");
  scores.set(polysemy());
  addDefined(scores, words, phrase);
  // A definition never uses the word that it defines, and seldom a part of it.
  const repeated = [phrase, ...words.flatMap(formsOf)].flatMap((form) => placeOfText(form) ?? []);
  for (const place of repeated) scores[place] = Math.min(scores[place] as number, REPEATED_WORD_ODDS);
  lendToPhrases(scores);
  addListed(scores, clue, words.length);
  const [closeness, agreement] = [closenessTo(words.join(" ")), agreementWith(words)];
  const nearness = (place: number): number => {
    const odds = closeness(place);
    return odds > REPEATED_WORD_ODDS && repeated.includes(place) ? REPEATED_WORD_ODDS : odds;
  };
  const { starts, values } = wordsOfEntries();
  const wide = leading(scores, WIDEST_LEADS, allPlaces());
  return {
    at(place) {
      const start = starts[place] as number;
      const end = starts[place + 1] as number;
      let near = start === end ? nearness(place) : 0;
      for (let at = start; at < end; at++)
        near += (WEIGHTS.phraseVector * nearness(values[at] as number)) / (end - start);
      return (scores[place] as number) + near + agreement(place);
    },
    leads: (count) => leading(scores, count, count > WIDEST_LEADS ? allPlaces() : wide),
  };
}

function addDefined(scores: Float32Array, words: readonly string[], phrase: string): void {
  const { wordSenses, clueSenses, entries } = scratch();
  const addWord = (word: string, share: number, join: (sense: number, fit: number) => void): void => {
    tallySensesNear(word, wordSenses);
    wordSenses.drain((sense, fit) => join(sense, share * fit));
    tallyEntriesNear(word, entries);
    entries.drain((place, fit) => {
      (scores[place] as number) += WEIGHTS.loose * share * fit;
    });
  };
  const weights = words.map((word) =>
    Math.log(senseCount() / Math.max(30, ...formsOf(word).map(definingCount))),
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  for (const [at, word] of words.entries()) addWord(word, (weights[at] as number) / total, clueSenses.add);
  if (phrase.includes(" ")) addWord(phrase, 1, clueSenses.raise);
  clueSenses.drain((sense, fit) =>
    visitEntriesOf(sense, (place, rank) => entries.raise(place, fit * Math.max(0.7, 1 - 0.04 * rank))),
  );
  entries.drain((place, best) => {
    (scores[place] as number) += WEIGHTS.sense * best + WEIGHTS.senseSquared * best * best;
  });
}

/** A phrase often has no definition of its own, so it borrows from its words. */
function lendToPhrases(scores: Float32Array): void {
  const { starts, values } = wordsOfEntries();
  const places = phrasePlaces();
  for (let index = 0; index < places.length; index++) {
    const place = places[index] as number;
    const start = starts[place] as number;
    const end = starts[place + 1] as number;
    let defined = 0;
    for (let at = start; at < end; at++) defined += scores[values[at] as number] as number;
    const own = scores[place] as number;
    const lent = (WEIGHTS.lent * defined) / Math.sqrt(end - start);
    scores[place] = own > lent ? own + WEIGHTS.both * lent : lent + WEIGHTS.both * own;
  }
}

function addListed(scores: Float32Array, clue: string, wordCount: number): void {
  const { entries } = scratch();
  for (const { list, words } of listsNamedIn(clue)) {
    const fit = Math.min(1, words / wordCount) ** 0.5 * (words >= wordCount ? 1.6 : 1);
    for (const member of list.members) {
      const place = placeOfText(makeTerm(member).text);
      if (place !== undefined) entries.raise(place, fit);
    }
  }
  entries.drain((place, fit) => {
    (scores[place] as number) += WEIGHTS.list * fit;
  });
}

/** "Felines" asks for a plural, and "ran" for a past tense. */
function agreementWith(words: readonly string[]): (place: number) => number {
  const ends = [words[0] as string, words.at(-1) as string].filter((word) => analysesOf(word).length > 0);
  const endings = ["s", "ed", "ing"].filter((ending) => ends.some((word) => word.endsWith(ending)));
  const bonus = WEIGHTS.inflection * (words.length > 2 ? 0.5 : 1.3);
  return (place) => (endings.some((ending) => entryAt(place).text.endsWith(ending)) ? bonus : 0);
}
