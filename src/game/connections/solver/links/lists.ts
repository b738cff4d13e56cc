import { listsWith, type NamedList } from "../../../../lexicon/lists.ts";
import { strengthen } from "../reading.ts";
import type { LinkSource } from "./source.ts";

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
  describe: ({ name }) => `all are ${name}`,
};

export const LIST_SOURCES: LinkSource[] = [lists];
