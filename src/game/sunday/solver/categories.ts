import { lazy } from "../../../lexicon/columns.ts";
import {
  allLists,
  familiarPhrases,
  listsWith,
  type NamedList,
  PHRASE_KINDS,
  type PhraseKind,
} from "../../../lexicon/lists.ts";
import { breadthAt, fileAt, lemmasAt, partOfSpeechAt, related } from "../../../lexicon/meaning.ts";
import { inflectionsOf } from "../../../lexicon/words.ts";
import { formsOf, hasSense, senseIdsOf } from "./dictionary.ts";
import { entryAt, placeOf, shelf } from "./shelf.ts";
import { isPhrase, isSmallWord, makeTerm, type Term, wordsIn } from "./term.ts";

export interface Category {
  /** "a bird". */
  name: string;
  /** How surely each place on the shelf belongs, from 0 to 1. */
  members: Map<number, number>;
}

const WIDEST_CLASS = 9000;
const NOT_A_CLASS =
  /^(?:word|letter|name|answer|phrase|clue|kind|type|thing|part|example|one|two|three|puzzle|game)s?$/;
const FIT = { known: 1, rare: 0.9, plural: 0.8, classed: 0.72, phraseSign: 0.35 };

const listNames = lazy(() =>
  allLists().map((list) => ({
    list,
    names: [list.name, list.one, ...list.aliases].map((name) =>
      wordsIn(name.replace(/^(?:an?|one of the) (?:kind of |piece of |famous )?/, "")).filter(
        (word) => !isSmallWord(word),
      ),
    ),
  })),
);

/** The lists that a text calls by name, each with the number of words in the name that it used. */
export function listsNamedIn(text: string): { list: NamedList; name: string; words: number }[] {
  const said = new Set(wordsIn(text).flatMap(formsOf));
  return listNames().flatMap(({ list, names }) => {
    const used = names.filter((name) => name.length > 0 && name.every((word) => said.has(word)));
    return used.map((name) => ({ list, name: name.join(" "), words: name.length }));
  });
}

/** The kind of thing that the rule asks for, where the answers bear it out or plainly show one. */
export function categoryOf(rule: string, answers: readonly Term[]): Category | undefined {
  const homes = answers.map(({ text }) => formsOf(text).flatMap(listsWith));
  const named = listsNamedIn(rule);
  const [lists] = named
    .map(({ name }) => named.filter((other) => other.name === name))
    .filter((group) => homes.every((home) => group.some(({ list }) => home.includes(list))))
    .sort((one, other) => (other[0]?.words ?? 0) - (one[0]?.words ?? 0));
  const classes = classesOf(rule, answers);
  const members = new Map<number, number>();
  for (const sense of classes) addClass(members, sense);
  if (lists?.[0]) {
    for (const { list } of lists) addList(members, list, 1);
    return { name: lists.length === 1 ? lists[0].list.one : withArticle(lists[0].name), members };
  }
  const shared =
    answers.length > 1 ? allLists().filter((list) => homes.every((home) => home.includes(list))) : [];
  for (const list of shared) addList(members, list, classes.length > 0 ? 1 : 0.45);
  addPhrases(members, rule, answers);
  const className = classes[0] === undefined ? undefined : lemmasAt(classes[0])[0];
  return members.size > 0
    ? { name: className ? withArticle(className) : (shared[0]?.one ?? "well known"), members }
    : undefined;
}

function withArticle(noun: string): string {
  return `${/^[aeio]/.test(noun) ? "an" : "a"} ${noun}`;
}

const PHRASE_CUES: Partial<Record<PhraseKind, RegExp>> = {
  idioms: /idiom|expression/,
  names: /famous (?:person|people)|celebrit|full name|last name/,
  pairs: /_ and _/,
  proverbs: /proverb|adage|saying/,
  similes: /simile/,
  titles: /movie|film|title|novel/,
};

const phrasesByKind = lazy(
  () =>
    new Map(
      PHRASE_KINDS.map((kind) => [kind, familiarPhrases([kind]).map((phrase) => makeTerm(phrase).text)]),
    ),
);

/** Adds the kinds of familiar phrase that the rule names or that hold every answer. */
function addPhrases(members: Map<number, number>, rule: string, answers: readonly Term[]): void {
  if (!answers.every(isPhrase)) return;
  for (const kind of PHRASE_KINDS) {
    const phrases = phrasesByKind().get(kind) ?? [];
    const holdsAll = answers.length > 0 && answers.every(({ text }) => phrases.includes(text));
    const signs = Number(holdsAll) + Number(PHRASE_CUES[kind]?.test(rule.toLowerCase()) ?? false);
    if (signs === 0 || kind === "compounds") continue;
    for (const phrase of phrases) add(members, phrase, FIT.phraseSign * signs);
    if (kind === "names")
      for (const place of namedPeople()) members.set(place, (FIT.phraseSign + 0.07) * signs);
  }
}

const namedPeople = lazy(() => {
  const isNamed = (sense: number): boolean =>
    fileAt(sense) === "noun.person" && related(sense, "instanceOf").length > 0;
  const places: number[] = [];
  for (let place = 0; place < shelf().count; place++)
    if (isPhrase(entryAt(place)) && hasSense(place, isNamed)) places.push(place);
  return places;
});

export function categoryOfList(list: NamedList): Category {
  const members = new Map<number, number>();
  addList(members, list, 1);
  return { name: list.one, members };
}

function add(members: Map<number, number>, text: string, fit: number): void {
  const place = placeOf(makeTerm(text));
  if (place !== undefined) members.set(place, Math.max(fit, members.get(place) ?? 0));
}

function addList(members: Map<number, number>, list: NamedList, sureness: number): void {
  for (const [index, member] of list.members.entries()) {
    add(members, member, sureness * (index < list.known.length ? FIT.known : FIT.rare));
    const plural = inflectionsOf(member).find(({ form }) => form === "plural");
    if (plural) add(members, plural.word, sureness * FIT.plural);
  }
}

function addClass(members: Map<number, number>, sense: number): void {
  for (const kind of related(sense, "hyponym", "instance")) {
    for (const lemma of lemmasAt(kind)) add(members, lemma, FIT.classed);
    addClass(members, kind);
  }
}

function ancestorsOf(sense: number): number[] {
  return related(sense, "hypernym", "instanceOf").flatMap((parent) => [parent, ...ancestorsOf(parent)]);
}

/** WordNet's classes that the rule names and that hold every answer. */
function classesOf(rule: string, answers: readonly Term[]): number[] {
  if (answers.length === 0) return [];
  const ancestors = answers.map(({ text }) => new Set(senseIdsOf(text).flatMap(ancestorsOf)));
  const words = wordsIn(rule);
  const nouns = [...words, ...words.slice(1).map((word, at) => `${words[at]} ${word}`)];
  return [...new Set(nouns.filter((noun) => !NOT_A_CLASS.test(noun)).flatMap(senseIdsOf))].filter(
    (sense) =>
      partOfSpeechAt(sense) === "noun" &&
      breadthAt(sense) < WIDEST_CLASS &&
      ancestors.every((above) => above.has(sense)),
  );
}
