import { fileAt, partOfSpeechAt } from "../../../lexicon/meaning.ts";
import { analysesOf, isMostlyName, isWord, zipfOf } from "../../../lexicon/words.ts";
import type { Closeness } from "./closeness.ts";
import type { Evidence } from "./evidence.ts";
import { KINDS } from "./links/source.ts";
import type { Reading } from "./reading.ts";
import { membersOf, PAIRS, placeOf, TILE_COUNT } from "./subsets.ts";

/** Measures of how alike two tiles are, each by the pair's place. */
export type Likenesses = number[][];

/** The kinds whose keys are words, of which two like tiles share many. */
const WORD_KINDS = ["association", "definition", "synonym"] as const;

export function measureLikenesses({ words, senses }: Closeness, { pairs, mentions }: Evidence): Likenesses {
  const byPair = (measure: (one: number, other: number, place: number) => number): number[] =>
    PAIRS.map((pair, place) => measure(...(membersOf(pair) as [number, number]), place));
  const totals = WORD_KINDS.map((kind) =>
    byPair(
      (_, __, place) => Math.log1p(pairs.total[place * KINDS.length + KINDS.indexOf(kind)] as number) / 2,
    ),
  );
  return [
    byPair((one, other) => 2 * (words[one]?.[other] ?? 0)),
    byPair((one, other) => 2 * Math.max(0, ...(senses[one] ?? []).map((row) => row[other] ?? 0)) - 0.6),
    ...totals,
    ...WORD_KINDS.map((kind) =>
      byPair((_, __, place) => 3 * (mentions[place * KINDS.length + KINDS.indexOf(kind)] as number)),
    ),
  ];
}

/** One row of numbers for each pair of tiles. */
export function makePairFeatures(
  readings: readonly Reading[],
  likenesses: Likenesses,
  { pairs }: Evidence,
): number[][] {
  const traits = readings.map(traitsOf);
  const files = readings.map(filesOf);
  const norms = likenesses.map(normsOf);
  return PAIRS.map((pair, place) => {
    const [one, other] = membersOf(pair) as [number, number];
    const row: number[] = [];
    for (let at = place * KINDS.length; at < (place + 1) * KINDS.length; at++) {
      row.push(pairs.best[at] as number, Math.log1p(pairs.total[at] as number) / 2);
    }
    for (const [measure, values] of likenesses.entries()) {
      const value = values[place] as number;
      const [first, second] = [norms[measure]?.[one], norms[measure]?.[other]] as [number[], number[]];
      const ranks = [first, second].map((sorted) => 1 / (1 + sorted.findIndex((each) => each <= value)));
      row.push(value, Math.min(...ranks), Math.max(...ranks));
    }
    for (const [index, value] of (traits[one] as number[]).entries()) {
      const otherValue = traits[other]?.[index] as number;
      row.push(Math.min(value, otherValue), Math.abs(value - otherValue));
    }
    let sharedFiles = 0;
    for (const [file, share] of files[one] ?? [])
      sharedFiles += Math.sqrt(share * (files[other]?.get(file) ?? 0));
    row.push(sharedFiles);
    return row;
  });
}

/** For each tile, its likeness to each of the others, greatest first. */
function normsOf(values: readonly number[]): number[][] {
  const places = Array.from({ length: TILE_COUNT }, (_, place) => place);
  return places.map((one) =>
    places
      .filter((other) => other !== one)
      .map((other) => values[placeOf((1 << one) | (1 << other))] as number)
      .sort((first, second) => second - first),
  );
}

/** The members of a group tend to agree in these. */
function traitsOf({ text, words, letters, senses }: Reading): number[] {
  const forms = analysesOf(words.at(-1) ?? "").map(({ form }) => form);
  const asPart = (part: string): number => senses.find(([sense]) => partOfSpeechAt(sense) === part)?.[1] ?? 0;
  return [
    asPart("noun"),
    asPart("verb"),
    asPart("adjective"),
    Number(forms.includes("plural")),
    Number(forms.includes("past")),
    Number(forms.includes("gerund")),
    Number(words.length > 1),
    Number(isMostlyName(text)),
    Number(words.length === 1 && !isWord(text)),
    Number(letters.length <= 2),
    Number(/[^a-z ]/.test(text)),
    zipfOf(text) / 4,
    Math.log1p(letters.length),
    Math.log1p(senses.length) / 3,
  ];
}

/** The share of a tile's senses in each lexicographer file, such as animals or verbs of motion. */
function filesOf({ senses }: Reading): Map<string, number> {
  const total = senses.reduce((sum, [, weight]) => sum + weight ** 3, 0);
  const shares = new Map<string, number>();
  for (const [sense, weight] of senses)
    shares.set(fileAt(sense), (shares.get(fileAt(sense)) ?? 0) + weight ** 3 / total);
  return shares;
}
