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
  type Frequency,
  type Pair,
  readFrequencies,
  readPairs,
  readPronunciations,
  readThesaurus,
  readTiers,
} from "./sources.ts";
import { countBelow, countDefiningWords, readWordNet, type WordNet } from "./wordnet.ts";

export type Tables = Generator<[name: string, bytes: Uint8Array]>;

interface Sources {
  wordNet: WordNet;
  tiers: Map<string, number>;
  frequencies: Map<string, Frequency>;
  pronunciations: Map<string, string[]>;
  pairs: Pair[];
  /** The words of the dictionary and the subtitles. */
  attested: Set<string>;
  inflections: Inflection[];
  lemmas: Map<string, string[]>;
}

interface Terms {
  all: string[];
  ids: Map<string, number>;
  idOf(term: string): number;
  /** A row for every term, of the entries that it is paired with here. */
  rows(entries: Iterable<[term: string, entry: number]>): Buffer;
}

const NO_ENTRIES: number[] = [];

/** Every compiled table, one at a time so that each can be written and freed. */
export function* makeTables(): Tables {
  const sources = readSources();
  const terms = numberTerms(sources);
  yield ["terms", makeTexts(terms.all)];
  for (const tables of [thesaurusTables, wordTables, meaningTables, soundTables, phraseTables]) {
    yield* tables(sources, terms);
  }
}

function readSources(): Sources {
  const [wordNet, tiers, frequencies] = [readWordNet(), readTiers(), readFrequencies()];
  const attested = new Set([...tiers.keys(), ...frequencies.keys()]);
  const inflections = findInflections(wordNet.lemmas, attested);
  const lemmas = new Map<string, string[]>();
  for (const { word, lemma } of inflections) {
    append(lemmas, word, lemma);
    const [tier, frequency] = [tiers.get(lemma), frequencies.get(word)];
    const isUsed = frequency && frequency.zipf >= 2 && !frequency.capitalised;
    if (tier && isUsed && !tiers.has(word)) tiers.set(word, Math.max(tier, 50));
  }
  const [pronunciations, pairs] = [readPronunciations(), readPairs()];
  return { wordNet, tiers, frequencies, pronunciations, pairs, attested, inflections, lemmas };
}

function numberTerms({ attested, wordNet, pronunciations, pairs }: Sources): Terms {
  const known = new Set([...attested, ...wordNet.uses.keys(), ...pronunciations.keys()]);
  for (const { first, second } of pairs) known.add(first).add(second);
  const all = [...known].sort();
  const ids = new Map<string, number>();
  for (const term of all) ids.set(term, ids.size);
  return {
    all,
    ids,
    idOf: (term) => ids.get(term) as number,
    rows(entries) {
      const rows = new Map<string, number[]>();
      for (const [term, entry] of entries) append(rows, term, entry);
      return makeRows(all.map((term) => rows.get(term) ?? NO_ENTRIES));
    },
  };
}

function* wordTables({ tiers, frequencies, inflections }: Sources, { all, idOf, rows }: Terms): Tables {
  const zipfOf = (term: string): number => frequencies.get(term)?.zipf ?? 0;
  const withForm = (term: string, { form }: Inflection): number => tagged(idOf(term), FORMS.indexOf(form));
  const ranked = [...tiers].sort(([a, aTier], [b, bTier]) => zipfOf(b) - zipfOf(a) || aTier - bTier);
  yield ["tiers", Uint8Array.from(all, (term) => tiers.get(term) ?? 0)];
  yield ["frequencies", Uint8Array.from(all, (term) => Math.round(zipfOf(term) * ZIPF_STEPS))];
  yield ["names", Uint8Array.from(all, (term) => Number(frequencies.get(term)?.capitalised ?? false))];
  yield ["commonness", new Uint8Array(Uint32Array.from(ranked, ([word]) => idOf(word)).buffer)];
  yield ["lemmas", rows(inflections.map((each) => [each.word, withForm(each.lemma, each)]))];
  yield ["inflections", rows(inflections.map((each) => [each.lemma, withForm(each.word, each)]))];
}

function* meaningTables({ wordNet, lemmas }: Sources, { all }: Terms): Tables {
  const sizeByte = (size = 1): number => Math.round(Math.log2(size) * SIZE_STEPS);
  const defining = countDefiningWords(wordNet, lemmas);
  yield ["senses", makeRows(all.map((term) => wordNet.uses.get(term) ?? NO_ENTRIES))];
  yield ["sense-files", Uint8Array.from(wordNet.files)];
  yield ["sense-lemmas", makeTexts(wordNet.spellings)];
  yield ["sense-glosses", makeTexts(wordNet.glosses)];
  yield ["sense-pointers", makeRows(wordNet.pointers)];
  yield ["sense-breadths", Uint8Array.from(countBelow(wordNet), (count) => sizeByte(count))];
  yield ["defining-counts", Uint8Array.from(all, (term) => sizeByte(defining.get(term)))];
}

/** Entries for words that nobody uses, mostly Latin names, are left out. */
function* thesaurusTables({ attested }: Sources, { all, ids, idOf }: Terms): Tables {
  const thesaurus = readThesaurus();
  const synonymsOf = (term: string): number[] => {
    if (!Object.hasOwn(thesaurus, term) || !term.split(/[ -]/).every((word) => attested.has(word)))
      return NO_ENTRIES;
    const synonyms = new Set(thesaurus[term]?.map((synonym) => synonym.toLowerCase()));
    return [...synonyms].filter((synonym) => synonym !== term && ids.has(synonym)).map(idOf);
  };
  yield ["thesaurus", makeRows(all.map(synonymsOf))];
}

function* soundTables({ pronunciations }: Sources, { all, idOf }: Terms): Tables {
  const spellings = new Map<string, number[]>();
  for (const [word, sounds] of pronunciations) {
    for (const sound of sounds) append(spellings, withoutStress(sound), idOf(word));
  }
  const sounds = [...spellings.keys()].sort();
  yield ["pronunciations", makeTexts(all.map((term) => pronunciations.get(term)?.join("|") ?? ""))];
  yield ["sounds", makeTexts(sounds)];
  yield ["sound-spellings", makeRows(sounds.map((sound) => spellings.get(sound) ?? NO_ENTRIES))];
}

function* phraseTables(sources: Sources, { all, idOf, rows }: Terms): Tables {
  const { wordNet, tiers, frequencies, pronunciations, pairs, attested, lemmas } = sources;
  function* bothWays(name: string, joined: readonly [string, string, tag?: number][]): Tables {
    yield [
      `${name}-by-first`,
      rows(joined.map(([first, second, tag = 0]) => [first, tagged(idOf(second), tag)])),
    ];
    yield [
      `${name}-by-second`,
      rows(joined.map(([first, second, tag = 0]) => [second, tagged(idOf(first), tag)])),
    ];
  }
  yield* bothWays(
    "pairs",
    pairs.map(({ first, second, count }) => [first, second, Math.round(Math.log2(count) * COUNT_STEPS)]),
  );

  const knowledge = {
    isPart: (word: string): boolean =>
      (tiers.get(word) ?? 99) <= 40 && (frequencies.get(word)?.zipf ?? 0) >= 2.7,
    isFamiliar: (word: string): boolean => (tiers.get(word) ?? 99) <= 60,
    lemmasOf: (word: string): string[] => lemmas.get(word) ?? [],
    pronunciations,
  };
  const isLowerCaseLemma = (term: string): boolean =>
    wordNet.uses.get(term)?.some((use) => wordNet.spellings[idIn(use)]?.split("|").includes(term)) ?? false;
  const words = all.filter((term) => tiers.has(term) || isLowerCaseLemma(term));
  yield* bothWays(
    "compounds",
    words.flatMap((word) => splitCompound(word, knowledge)),
  );

  const phrases = [...wordNet.uses.keys()]
    .map((lemma) => lemma.split(/[ -]/))
    .filter(
      (parts): parts is [string, string] => parts.length === 2 && parts.every((part) => attested.has(part)),
    );
  yield* bothWays("phrases", phrases);
}
