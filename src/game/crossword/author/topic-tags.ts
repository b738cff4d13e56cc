import { cosine, textVector, vectorOf } from "../../../lexicon/vectors.ts";
import { analysesOf } from "../../../lexicon/words.ts";
import { foldCase } from "../../spelling.ts";
import { linesOf } from "./bank.ts";

/** A topic whose words were chosen in advance. */
export interface Tag {
  title: string;
  /** The title and its aliases, each as `nameOf` gives it. */
  names: string[];
  words: string[];
}

const FILLER_WORDS = new Set(
  "a about all an and at for from in my of on our related some stuff the theme themed things to with".split(
    " ",
  ),
);
const SUGGESTIONS = 3;

/** Lines of a title, its aliases between commas, and its words between spaces, with tabs between the three. */
export function parseTags(text: string): Tag[] {
  return linesOf(text).map((line) => {
    const [title = "", aliases = "", words = ""] = line.split("\t");
    return {
      title,
      names: [title, ...aliases.split(",")].map(nameOf).filter(Boolean),
      words: words.split(" "),
    };
  });
}

/** The words of a topic that carry its meaning, in lower case. */
export function termsOf(topic: string): string[] {
  const plain = foldCase(topic)
    .toLowerCase()
    .replace(/['’]s\b/g, "");
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).filter((term) => !FILLER_WORDS.has(term));
}

export function singularOf(term: string): string {
  const lemma = analysesOf(term).find(({ form }) => form === "plural")?.lemma;
  if (lemma) return lemma;
  // The dictionary lacks the plurals of names, such as Labradors.
  const stem = term.replace(/s$/, "");
  return !vectorOf(term) && vectorOf(stem) ? stem : term;
}

/** One spelling for "The Pirates!" and "pirate". */
export function nameOf(topic: string): string {
  return termsOf(topic).map(singularOf).join(" ");
}

/** The titles closest to a topic: in meaning if its words are known, and in spelling if not. */
export function suggestTitles(topic: string, tags: readonly Tag[]): string[] {
  const vector = textVector(termsOf(topic).join(" "));
  const pairs = letterPairsOf(nameOf(topic));
  const closeness = (name: string): number => {
    const other = textVector(name);
    if (vector) return other ? cosine(vector, other) : 0;
    const otherPairs = letterPairsOf(name);
    return otherPairs.filter((pair) => pairs.includes(pair)).length / (pairs.length + otherPairs.length);
  };
  return tags
    .map(({ title, names }) => ({ title, score: Math.max(...names.map(closeness)) }))
    .sort((one, other) => other.score - one.score)
    .slice(0, SUGGESTIONS)
    .map(({ title }) => title);
}

function letterPairsOf(name: string): string[] {
  const padded = ` ${name} `;
  return Array.from({ length: padded.length - 1 }, (_, start) => padded.slice(start, start + 2));
}
