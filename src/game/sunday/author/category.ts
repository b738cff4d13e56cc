import { allLists, listNamed, type NamedList } from "../../../lexicon/lists.ts";
import { lemmasAt, related, senseUsesOf } from "../../../lexicon/meaning.ts";
import { zipfOf } from "../../../lexicon/words.ts";
import { remember } from "../../remember.ts";
import { spellingOf } from "../../spelling.ts";
import { bankRows } from "./bank.ts";
import { groupedBy } from "./letters.ts";
import { inEverySpelling } from "./spellings.ts";
import { isPleasant, pluralsOf } from "./vocabulary.ts";

/** A name that films hardly ever mention is too obscure to ask for. */
const LEAST_ZIPF = 2.3;
/** The share of a list that a WordNet sense must hold to count as the same category. */
const LEAST_OVERLAP = 0.3;
/** An everyday word such as DOME is a part of the body only in a sense that nobody would think of. */
const EVERYDAY_ZIPF = 2.8;
const SENSES_OF_A_RARE_WORD = 3;

/** Lists too open-ended or too specialised to ask everybody about. */
const unasked = bankRows("unasked-lists");

export function categoryNames(): string[] {
  const skipped = unasked().flat();
  return allLists()
    .filter(({ fair, name }) => fair && !skipped.includes(name))
    .map(({ name }) => name);
}

/** The members that make fair answers, and all that the list has, which must not be questions. */
export const materialOf = remember((category: string) => {
  const { known, members } = listNamed(category);
  const askable = known.filter(
    (member) =>
      /^[a-z]{3,}$/i.test(member) && zipfOf(member.toLowerCase()) >= LEAST_ZIPF && isPleasant(member),
  );
  return {
    askable: askable.map((member) => member.toUpperCase()),
    listed: new Set(members.map((member) => member.toUpperCase())),
  };
});

/** All that a player could rightly name: the whole list, WordNet's members and the plurals of both. */
export const membersOf = remember((category: string) => {
  const list = listNamed(category);
  const singulars = [...list.members.flatMap(inEverySpelling), ...wordNetMembers(list)].filter(
    (name) => !/\d/.test(name),
  );
  const bySpelling = groupedBy([...singulars, ...singulars.flatMap(pluralsOf)], spellingOf);
  return [...bySpelling.values()].map(([name = ""]) => name.toUpperCase());
});

function wordNetMembers({ name, one, known }: NamedList): string[] {
  const headings = new Set([one.replace(/^an? (?:kind of )?/, ""), name.replace(/s$/, "")]);
  const wanted = new Set(known.map((member) => member.toLowerCase()));
  return [...headings]
    .flatMap((heading) => senseUsesOf(heading.toLowerCase()))
    .map(({ id }) => kindsOf(id).flatMap(namesOf))
    .filter(
      (names) => names.filter((each) => wanted.has(each.toLowerCase())).length >= wanted.size * LEAST_OVERLAP,
    )
    .flat();
}

function kindsOf(id: number): number[] {
  const kinds = new Set(related(id, "hyponym", "instance"));
  for (const kind of kinds) for (const below of related(kind, "hyponym", "instance")) kinds.add(below);
  return [...kinds];
}

function namesOf(id: number): string[] {
  return lemmasAt(id).filter((lemma) =>
    senseUsesOf(lemma.toLowerCase())
      .slice(0, zipfOf(lemma.toLowerCase()) > EVERYDAY_ZIPF ? 1 : SENSES_OF_A_RARE_WORD)
      .some((use) => use.id === id),
  );
}
