import { listsWith } from "../../../../lexicon/lists.ts";
import { senseUsesOf } from "../../../../lexicon/meaning.ts";
import {
  compoundBeginnings,
  compoundEndings,
  type Partner,
  phraseBeginnings,
  phraseEndings,
  wordsAfter,
  wordsBefore,
} from "../../../../lexicon/phrases.ts";
import { isWord, zipfOf } from "../../../../lexicon/words.ts";
import { strengthen } from "../reading.ts";
import type { LinkSource } from "./source.ts";

/** Words commoner than this, such as "the" and "of", go with everything. */
const COMMONEST_PARTNER = 6.3;

interface Side {
  name: "before" | "after";
  join(tile: string, partner: string): string;
  fixed(word: string): string[];
  frequent(word: string): Partner[];
}

const BEFORE: Side = {
  name: "before",
  join: (tile, partner) => tile + partner,
  fixed: (word) => [...compoundEndings(word), ...phraseEndings(word)],
  frequent: wordsAfter,
};
const AFTER: Side = {
  name: "after",
  join: (tile, partner) => partner + tile,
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
    check({ letters }, word) {
      const joined = side.join(letters, word);
      if (letters.length < 2 || word.length < 3) return 0;
      if (listsWith(joined).length > 0) return 0.9;
      return isWord(joined) || zipfOf(joined) > 0 || senseUsesOf(joined).length > 0 ? 0.8 : 0;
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
