import { lazy } from "../../../../lexicon/columns.ts";
import { allLists, listsWith, type NamedList } from "../../../../lexicon/lists.ts";
import { type Reading, strengthen } from "../reading.ts";
import type { Kind, LinkSource } from "./source.ts";

const INFLECTED = 0.8;

export function listBreadth({ members }: NamedList): number {
  return members.length;
}

const lists: LinkSource<NamedList> = {
  kind: "list",
  keysOf({ text, lemmas }) {
    const keys = new Map(listsWith(text).map((list) => [list, 1]));
    for (const list of [...lemmas, `${text}s`, `the ${text}`].flatMap(listsWith))
      strengthen(keys, list, INFLECTED);
    return keys;
  },
  breadthOf: listBreadth,
  describe: ({ one }) => `each is ${one}`,
};

/** Links tiles by a text made from the members of one list, such as their first words. */
function fromMembers(
  kind: Kind,
  verb: string,
  ofMember: (words: string[]) => string | undefined,
  ofTile: (tile: Reading) => string,
): LinkSource<NamedList> {
  const index = lazy(() => {
    const listsByText = new Map<string, NamedList[]>();
    for (const list of allLists()) {
      for (const member of list.known) {
        const text = ofMember(member.toLowerCase().replace(/^the /, "").split(/[ -]/));
        if (text) listsByText.set(text, (listsByText.get(text) ?? []).concat(list));
      }
    }
    return listsByText;
  });
  return {
    kind,
    keysOf(tile) {
      const others = index()
        .get(ofTile(tile))
        ?.filter((list) => !listsWith(tile.text).includes(list));
      return new Map(others?.map((list) => [list, 1]));
    },
    breadthOf: listBreadth,
    describe: ({ one }) => `each ${verb} ${one}`,
  };
}

export function sortedLetters(letters: string): string {
  return [...letters].sort().join("");
}

export const LIST_SOURCES: LinkSource[] = [
  lists,
  fromMembers(
    "listPart",
    "begins the name of",
    (words) => words.slice(0, -1)[0],
    ({ text }) => text,
  ),
  fromMembers(
    "listPart",
    "ends the name of",
    (words) => words.slice(1).at(-1),
    ({ text }) => text,
  ),
  fromMembers(
    "respeltList",
    "is an anagram of",
    (words) => sortedLetters(words.join("")),
    ({ letters }) => sortedLetters(letters),
  ),
];
