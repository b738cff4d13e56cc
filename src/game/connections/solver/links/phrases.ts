import {
  compoundBeginnings,
  compoundEndings,
  type Partner,
  phraseBeginnings,
  phraseEndings,
  wordsAfter,
  wordsBefore,
} from "../../../../lexicon/phrases.ts";
import { zipfOf } from "../../../../lexicon/words.ts";
import { strengthen } from "../reading.ts";
import type { LinkSource } from "./source.ts";

/** Words commoner than this, such as "the" and "of", go with everything. */
const COMMONEST_PARTNER = 6.3;

interface Side {
  name: "before" | "after";
  fixed(word: string): string[];
  frequent(word: string): Partner[];
}

const BEFORE: Side = {
  name: "before",
  fixed: (word) => [...compoundEndings(word), ...phraseEndings(word)],
  frequent: wordsAfter,
};
const AFTER: Side = {
  name: "after",
  fixed: (word) => [...compoundBeginnings(word), ...phraseBeginnings(word)],
  frequent: wordsBefore,
};

function blanks(side: Side, otherSide: Side): LinkSource<string>[] {
  const describe = (word: string): string => `each goes ${side.name} ${word.toUpperCase()}`;
  const fixed: LinkSource<string> = {
    kind: "phrase",
    keysOf({ text, lemmas }) {
      const keys = new Map(lemmas.flatMap(side.fixed).map((word) => [word, 0.5]));
      for (const word of side.fixed(text)) keys.set(word, 1);
      return keys;
    },
    breadthOf: (word) => 4 + otherSide.fixed(word).length,
    describe,
  };
  const frequent: LinkSource<string> = {
    kind: "wordPair",
    keysOf(tile) {
      const keys = fixed.keysOf(tile);
      const partners = side.frequent(tile.text).slice(0, 300);
      for (const [rank, { word }] of partners.entries()) {
        if (zipfOf(word) <= COMMONEST_PARTNER) strengthen(keys, word, 0.7 * (1 + rank / 10) ** -0.4);
      }
      return keys;
    },
    breadthOf: (word) => fixed.breadthOf(word) + 10 ** (zipfOf(word) - 3.2),
    describe,
  };
  return [fixed, frequent];
}

export const PHRASE_SOURCES: LinkSource[] = [...blanks(BEFORE, AFTER), ...blanks(AFTER, BEFORE)];
