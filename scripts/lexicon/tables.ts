import { makeRows, makeTexts } from "../../src/lexicon/columns.ts";
import { SIZE_STEPS } from "../../src/lexicon/meaning.ts";
import { COUNT_STEPS } from "../../src/lexicon/phrases.ts";
import { withoutStress } from "../../src/lexicon/sound.ts";
import { idIn, tagged } from "../../src/lexicon/terms.ts";
import { FORMS, type Inflection, ZIPF_STEPS } from "../../src/lexicon/words.ts";
import { splitCompound } from "./compounds.ts";
import { findInflections } from "./inflections.ts";
import {
  append,
  readFrequencies,
  readPairs,
  readPronunciations,
  readThesaurus,
  readTiers,
} from "./sources.ts";
import { countBelow, countDefiningWords, readWordNet } from "./wordnet.ts";

type Table = [name: string, bytes: Uint8Array];

/** Every compiled table, one at a time so that each can be written and freed. */
export function* makeTables(): Generator<Table> {
  const wordNet = readWordNet();
  const tiers = readTiers();
  const frequencies = readFrequencies();
  const pronunciations = readPronunciations();
  const pairs = readPairs();
  const attested = new Set([...tiers.keys(), ...frequencies.keys()]);
  const pairWords = pairs.flatMap(({ first, second }) => [first, second]);
  const terms = [
    ...new Set([...attested, ...wordNet.uses.keys(), ...pronunciations.keys(), ...pairWords]),
  ].sort();
  const ids = new Map(terms.map((term, id) => [term, id]));
  const idOf = (term: string): number => ids.get(term) as number;
  const zipfOf = (term: string): number => frequencies.get(term)?.zipf ?? 0;
  const byTerm = (entries: [string, number][]): Buffer => {
    const rows = terms.map((): number[] => []);
    for (const [term, entry] of entries) rows[idOf(term)]?.push(entry);
    return makeRows(rows);
  };
  yield ["terms", makeTexts(terms)];

  const inflections = findInflections(wordNet.lemmas, attested);
  const lemmas = new Map<string, string[]>();
  for (const { word, lemma } of inflections) {
    append(lemmas, word, lemma);
    const tier = tiers.get(lemma);
    const isUsed = zipfOf(word) >= 2 && !frequencies.get(word)?.capitalised;
    if (tier && isUsed && !tiers.has(word)) tiers.set(word, Math.max(tier, 50));
  }
  const withForm = (term: string, { form }: Inflection): number => tagged(idOf(term), FORMS.indexOf(form));
  const ranked = [...tiers].sort(([a, aTier], [b, bTier]) => zipfOf(b) - zipfOf(a) || aTier - bTier);
  yield ["tiers", Uint8Array.from(terms, (term) => tiers.get(term) ?? 0)];
  yield ["frequencies", Uint8Array.from(terms, (term) => Math.round(zipfOf(term) * ZIPF_STEPS))];
  yield ["names", Uint8Array.from(terms, (term) => Number(frequencies.get(term)?.capitalised ?? false))];
  yield ["commonness", new Uint8Array(Uint32Array.from(ranked, ([word]) => idOf(word)).buffer)];
  yield ["lemmas", byTerm(inflections.map((each) => [each.word, withForm(each.lemma, each)]))];
  yield ["inflections", byTerm(inflections.map((each) => [each.lemma, withForm(each.word, each)]))];

  yield ["senses", makeRows(terms.map((term) => wordNet.uses.get(term) ?? []))];
  yield ["sense-files", Uint8Array.from(wordNet.files)];
  yield ["sense-lemmas", makeTexts(wordNet.spellings)];
  yield ["sense-glosses", makeTexts(wordNet.glosses)];
  yield ["sense-pointers", makeRows(wordNet.pointers)];
  const sizeByte = (size = 1): number => Math.round(Math.log2(size) * SIZE_STEPS);
  const defining = countDefiningWords(wordNet, lemmas);
  yield ["sense-breadths", Uint8Array.from(countBelow(wordNet), (count) => sizeByte(count))];
  yield ["defining-counts", Uint8Array.from(terms, (term) => sizeByte(defining.get(term)))];

  const spellings = new Map<string, number[]>();
  for (const [word, sounds] of pronunciations) {
    for (const sound of sounds) append(spellings, withoutStress(sound), idOf(word));
  }
  const sounds = [...spellings.keys()].sort();
  yield ["pronunciations", makeTexts(terms.map((term) => pronunciations.get(term)?.join("|") ?? ""))];
  yield ["sounds", makeTexts(sounds)];
  yield ["sound-spellings", makeRows(sounds.map((sound) => spellings.get(sound) ?? []))];

  const withCount = (term: string, count: number): number =>
    tagged(idOf(term), Math.round(Math.log2(count) * COUNT_STEPS));
  yield [
    "pairs-by-first",
    byTerm(pairs.map(({ first, second, count }) => [first, withCount(second, count)])),
  ];
  yield [
    "pairs-by-second",
    byTerm(pairs.map(({ first, second, count }) => [second, withCount(first, count)])),
  ];

  const knowledge = {
    isPart: (word: string): boolean => (tiers.get(word) ?? 99) <= 40 && zipfOf(word) >= 2.7,
    isFamiliar: (word: string): boolean => (tiers.get(word) ?? 99) <= 60,
    lemmasOf: (word: string): string[] => lemmas.get(word) ?? [],
    pronunciations,
  };
  const isLowerCaseLemma = (term: string): boolean =>
    wordNet.uses.get(term)?.some((use) => wordNet.spellings[idIn(use)]?.split("|").includes(term)) ?? false;
  const compounds = terms
    .filter((term) => tiers.has(term) || isLowerCaseLemma(term))
    .flatMap((term) => splitCompound(term, knowledge));
  yield ["compounds-by-first", byTerm(compounds.map(([first, second]) => [first, idOf(second)]))];
  yield ["compounds-by-second", byTerm(compounds.map(([first, second]) => [second, idOf(first)]))];

  const phrases = [...new Set([...wordNet.uses.keys()].map((lemma) => lemma.replaceAll("-", " ")))]
    .map((lemma) => lemma.split(" "))
    .filter(
      (words): words is [string, string] => words.length === 2 && words.every((word) => attested.has(word)),
    );
  yield ["phrases-by-first", byTerm(phrases.map(([first, second]) => [first, idOf(second)]))];
  yield ["phrases-by-second", byTerm(phrases.map(([first, second]) => [second, idOf(first)]))];

  const thesaurus = readThesaurus();
  const synonymsOf = (term: string): number[] => {
    const listed = Object.hasOwn(thesaurus, term) ? (thesaurus[term] ?? []) : [];
    const synonyms = new Set(listed.map((synonym) => synonym.toLowerCase()));
    return [...synonyms].filter((synonym) => synonym !== term && ids.has(synonym)).map(idOf);
  };
  yield ["thesaurus", makeRows(terms.map(synonymsOf))];
}
