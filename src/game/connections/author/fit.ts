import { listsWith } from "../../../lexicon/lists.ts";
import { related, senseCount, senseUsesOf, synonymsOf } from "../../../lexicon/meaning.ts";
import { compoundEndings, pairCount, phraseEndings } from "../../../lexicon/phrases.ts";
import { idOf } from "../../../lexicon/terms.ts";
import { borrowVector, cosine, similarity, textVector } from "../../../lexicon/vectors.ts";
import { isWord, lemmasOf } from "../../../lexicon/words.ts";
import { remember } from "../../remember.ts";
import { countShared } from "../tile.ts";
import { categoriesOnThemeOf, categoriesWith } from "./bank.ts";
import {
  BLANK,
  type Category,
  isIndirect,
  type Kind,
  playsWithWords,
  shareTheme,
  type Wordplay,
} from "./category.ts";

type Test = (word: string) => boolean;

/** How like a category's members a word must be. */
interface Likeness {
  /** A trait marks the category when this share of its members have it. */
  markingShare: number;
  cosine: number;
}

const CLOSE: Likeness = { markingShare: 0.4, cosine: 0.7 };
const LOOSE: Likeness = { markingShare: 0.25, cosine: 0.6 };
const NEAR_FIXED_WORD = 0.55;
const NEAR_MODEL = 0.65;
/** Two categories are too alike once this share of either's members might fit the other. */
const ALIKE_SHARE = 0.34;

/** A word's senses, the senses just above or beside them, and its thesaurus entries, as numbers. */
const traitsOf = remember((word: string): number[] => {
  const lemmas = [word, ...lemmasOf(word)];
  const senses = lemmas.flatMap(senseUsesOf).map(({ id }) => id);
  const above = senses.flatMap((id) => related(id, "hypernym", "instanceOf", "similar", "holonym", "domain"));
  const synonyms = [...lemmas, ...lemmas.flatMap(synonymsOf)].map(idOf).filter((id) => id >= 0);
  return [...new Set([...senses, ...above, ...synonyms.map((id) => senseCount() + id)])];
});

/** The traits that a fair share of the words have. */
function commonTo<Trait>(
  words: readonly string[],
  traits: (word: string) => Iterable<Trait>,
  share: number,
): Set<Trait> {
  const counts = new Map<Trait, number>();
  for (const word of words) {
    for (const trait of traits(word)) counts.set(trait, (counts.get(trait) ?? 0) + 1);
  }
  const needed = Math.max(2, words.length * share);
  return new Set([...counts].filter(([, count]) => count >= needed).map(([trait]) => trait));
}

/** The lexicon's lists that these words are drawn from. */
function listsBehind(words: readonly string[]): ReturnType<typeof listsWith> {
  return [...commonTo(words, listsWith, CLOSE.markingShare)];
}

function makeMeaningTest(category: Category, likeness: Likeness): Test {
  const isAlike = (other: Category): boolean =>
    shareTheme(category, other) && !isIndirect(other) && other.kind !== "decoys";
  const lists = listsBehind(category.members);
  const marks = commonTo(category.members, traitsOf, likeness.markingShare);
  const centre = textVector(category.members.join(" "));
  return (word) => {
    if (categoriesWith(word).some(isAlike)) return true;
    if (lists.length > 0 && listsWith(word).some((list) => lists.includes(list))) return true;
    if (traitsOf(word).some((trait) => marks.has(trait))) return true;
    const vector = borrowVector(word);
    return vector !== undefined && centre !== undefined && cosine(vector, centre) >= likeness.cosine;
  };
}

export function makesPhrase(first: string, second: string): boolean {
  return (
    isWord(first + second) ||
    compoundEndings(first).includes(second) ||
    phraseEndings(first).includes(second) ||
    pairCount(first, second) > 0
  );
}

function makePhraseTest(phrase: string): Test {
  const [before = "", after = ""] = phrase.split(BLANK).map((part) => part.trim());
  // "snow ___" lists "ball", so "snow" fits "___ ball".
  const mirrored = new Set(categoriesWith(before || after).map((other) => other.phrase));
  return before
    ? (word) => mirrored.has(`${BLANK} ${word}`) || makesPhrase(before, word)
    : (word) => mirrored.has(`${word} ${BLANK}`) || makesPhrase(word, after);
}

/** The things that a category is about, and their fellows in the lexicon's lists. */
const subjectsOf = remember((category: Category): string[] => {
  const own = [...(category.wordplay?.bases.values() ?? (isIndirect(category) ? [] : category.members))];
  return [...own, ...listsBehind(own).flatMap(({ known }) => known.map((word) => word.toLowerCase()))];
});

function makeWordplayTest(category: Category, { play }: Wordplay): Test {
  return play([...new Set(categoriesOnThemeOf(category).flatMap(subjectsOf))]);
}

const testsOf = remember((category: Category): Test[] => [
  ...(playsWithWords(category) ? [] : [makeMeaningTest(category, CLOSE)]),
  ...(category.phrase ? [makePhraseTest(category.phrase)] : []),
  ...(category.wordplay ? [makeWordplayTest(category, category.wordplay)] : []),
]);

/** Whether a player could argue that the word belongs, listed or not. It errs towards yes. */
export function mightFit(word: string, category: Category): boolean {
  return (
    category.members.includes(word) ||
    category.doubtful.includes(word) ||
    testsOf(category).some((test) => test(word))
  );
}

/**
 * Whether a player who needed the word could stretch the category to it, on the model of one member:
 * "dessert bar" after "salad bar", or "quick" for "brusque" after "brisk".
 */
export function mightStretchTo(word: string, { kind, phrase }: Category, models: readonly string[]): boolean {
  // No list holds all that is red or has a handle.
  if (kind === "properties") return true;
  if (kind === "synonyms") return synonymsOf(word).some((synonym) => models.includes(synonym));
  if (!phrase) return false;
  const fixed = phrase.replace(BLANK, "").trim();
  return isNear(word, fixed, NEAR_FIXED_WORD) || models.some((model) => isNear(word, model, NEAR_MODEL));
}

const looseTestOf = remember((category: Category): Test => makeMeaningTest(category, LOOSE));

/**
 * Whether a word of `own` is even loosely like the members of `other`, and so may share a sense with them that no
 * list has. Members of both are no model, since the word is bound to be like those.
 */
export function isLooselyLike(word: string, own: Category, other: Category): boolean {
  if (playsWithWords(other)) return false;
  const models = other.members.filter((model) => !own.members.includes(model));
  return (
    looseTestOf(other)(word) ||
    models.some((model) => isNear(word, model, NEAR_MODEL)) ||
    countShared(synonymsOf(word), models) > 0
  );
}

function isNear(word: string, model: string, least: number): boolean {
  return similarity(word, model) >= least;
}

function spillsInto({ members }: Category, other: Category): boolean {
  return members.filter((word) => mightFit(word, other)).length >= members.length * ALIKE_SHARE;
}

/** The bank itself says that the two are too alike to share a board. */
export function areAkin(one: Category, other: Category): boolean {
  const bothAre = (kind: Kind): boolean => one.kind === kind && other.kind === kind;
  return (
    shareTheme(one, other) ||
    bothAre("properties") ||
    (bothAre("synonyms") && countShared(one.members, other.members) > 1)
  );
}

/** Two of the categories would blur into each other, though the bank has not linked them. */
export function anyBlur(categories: readonly Category[]): boolean {
  return categories.some((one) => categories.some((other) => one !== other && spillsInto(one, other)));
}
