import { compiledRows, compiledTexts } from "./columns.ts";
import { search } from "./search.ts";
import { idOf, termsListed } from "./terms.ts";

const pronunciations = compiledTexts("pronunciations", "disk");
const sounds = compiledTexts("sounds", "disk");
const spellings = compiledRows("sound-spellings", "disk");

/** ARPAbet with stress digits, the usual one first: "K AE1 T". */
export function pronunciationsOf(word: string): string[] {
  const listed = pronunciations().at(idOf(word));
  return listed ? listed.split("|") : [];
}

export function withoutStress(pronunciation: string): string {
  return pronunciation.replace(/\d/g, "");
}

/** Every spelling of a pronunciation, whatever its stress. Surnames are among them. */
function wordsSounding(pronunciation: string): string[] {
  return termsListed(spellings(), search(sounds(), withoutStress(pronunciation)));
}

/** Other spellings of any of the word's pronunciations. Surnames are among them. */
export function homophonesOf(word: string): string[] {
  return [...new Set(pronunciationsOf(word).flatMap(wordsSounding))].filter((other) => other !== word);
}

/** Each pronunciation from its last stressed vowel on. Words that share a key rhyme. */
export function rhymeKeysOf(word: string): string[] {
  const keys = pronunciationsOf(word).map((sound) =>
    withoutStress(/\w+[12][^12]*$/.exec(sound)?.[0] ?? sound),
  );
  return [...new Set(keys)];
}
