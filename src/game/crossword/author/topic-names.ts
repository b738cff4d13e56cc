import { vectorOf } from "../../../lexicon/vectors.ts";
import { analysesOf } from "../../../lexicon/words.ts";
import { foldCase } from "../../spelling.ts";

const FILLER_WORDS = new Set(
  "a about all an and at for from in my of on our related some stuff the theme themed things to with".split(
    " ",
  ),
);

export function wordsOf(topic: string): string[] {
  const plain = foldCase(topic)
    .toLowerCase()
    .replace(/['’]s\b/g, "");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

export function singularOf(word: string): string {
  const lemma = analysesOf(word).find(({ form }) => form === "plural")?.lemma;
  if (lemma) return lemma;
  // The dictionary lacks the plurals of names, such as Labradors.
  const stem = word.replace(/s$/, "");
  return !vectorOf(word) && vectorOf(stem) ? stem : word;
}

/** One spelling for "The Pirates!" and "pirate". */
export function nameOf(topic: string): string {
  return wordsOf(topic)
    .filter((word) => !FILLER_WORDS.has(word))
    .map(singularOf)
    .join(" ");
}
