import { LRUCache } from "lru-cache";
import { allLists, listNamed, type NamedList } from "../../../lexicon/lists.ts";
import { lemmasAt, related, senseUsesOf } from "../../../lexicon/meaning.ts";
import { inflectionsOf } from "../../../lexicon/words.ts";
import { spellingOf } from "../../spelling.ts";
import { groupedBy } from "./letters.ts";

/** The share of a list that a WordNet sense must hold to count as the same category. */
const LEAST_OVERLAP = 0.3;

const membersByList = new LRUCache<string, string[]>({
  maxSize: 50_000,
  sizeCalculation: ({ length }) => length,
});

export function categoryNames(): string[] {
  return allLists()
    .filter(({ fair }) => fair)
    .map(({ name }) => name);
}

/** All that a player could rightly name: the whole list, WordNet's members and the plurals of both. */
export function membersOf(category: string): string[] {
  const cached = membersByList.get(category);
  if (cached) return cached;
  const list = listNamed(category);
  const singulars = [...list.members, ...wordNetMembers(list)];
  const plurals = singulars.flatMap((name) =>
    inflectionsOf(name).flatMap(({ word, form }) => (form === "plural" ? [word] : [])),
  );
  const bySpelling = groupedBy([...singulars, ...plurals], spellingOf);
  const members = [...bySpelling.values()].map(([name = ""]) => name.toUpperCase());
  membersByList.set(category, members);
  return members;
}

function wordNetMembers({ one, aliases, known }: NamedList): string[] {
  const headings = [one.replace(/^an? /, ""), ...aliases].map((heading) => heading.toLowerCase());
  const wanted = new Set(known.map((member) => member.toLowerCase()));
  return headings
    .flatMap(senseUsesOf)
    .map(({ id }) => kindsOf(id).flatMap(lemmasAt))
    .filter(
      (names) => names.filter((name) => wanted.has(name.toLowerCase())).length >= wanted.size * LEAST_OVERLAP,
    )
    .flat();
}

function kindsOf(id: number): number[] {
  const kinds = new Set(related(id, "hyponym", "instance"));
  for (const kind of kinds) for (const below of related(kind, "hyponym", "instance")) kinds.add(below);
  return [...kinds];
}
