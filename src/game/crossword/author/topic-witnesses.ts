import { lazy } from "../../../lexicon/columns.ts";
import { sensesGlossedBy } from "../../../lexicon/glosses.ts";
import { allLists } from "../../../lexicon/lists.ts";
import { definitionAt, lemmasAt, related, senseUsesOf } from "../../../lexicon/meaning.ts";
import type { Bank } from "./bank.ts";
import { mentionsOf, rootsOf } from "./kinship.ts";
import { nameOf } from "./topic-names.ts";
import { kindsAbove, lemmasFrom, mainSensesOf, sensesAround } from "./topic-senses.ts";
import { type Subject, type Term, tally } from "./topic-subject.ts";

const MOST_DEFINITIONS = 80;
const BROADER_DEPTH = 2;

const listNames = lazy(() => allLists().map((list) => [list.name, ...list.aliases].map(nameOf)));

/** Lists, WordNet's relations, definitions and clues, which err independently. Each speaks for some words. */
export function callWitnesses(subject: Subject, bank: Bank) {
  const ask = (find: (term: Term) => readonly string[]): Map<string, number> => tally(subject, find);
  return {
    own: ask(({ lemma }) => lemma.split(" ").flatMap(rootsOf)),
    listed: ask(({ name }) => membersOf(name)),
    same: ask(({ sense }) => lemmasFrom(sense, (id) => [id, ...related(id, "derivation", "pertainym")])),
    around: ask(({ sense }) => lemmasFrom(sense, sensesAround)),
    above: ask(({ sense }) =>
      lemmasFrom(sense, (id) => [...kindsAbove(id, BROADER_DEPTH), ...related(id, "holonym", "domain")]),
    ),
    defining: ask(({ sense }) => mentionsOf(sense?.definition ?? "")),
    defined: ask(({ lemma }) =>
      sensesUsing(lemma).flatMap((id) =>
        lemmasAt(id)
          .map((word) => word.toLowerCase())
          .filter((word) => mainSensesOf(word).includes(id)),
      ),
    ),
    cluing: ask(({ lemma }) => clueWordsOf(lemma.toUpperCase(), bank)),
    clued: ask(({ lemma }) => cluedBy(lemma, bank)),
    companion: companionsOf(subject),
  };
}

export function clueWordsOf(word: string, bank: Bank): string[] {
  return [...new Set(bank.get(word)?.clues.flatMap(({ text }) => mentionsOf(text)))];
}

function cluedBy(lemma: string, bank: Bank): string[] {
  const pattern = new RegExp(`\\b${lemma.replace(/\W/g, ".")}(?:e?s)?\\b`, "i");
  const words: string[] = [];
  bank.forEach(({ clues }, word) => {
    if (clues.some(({ text }) => pattern.test(text))) words.push(word.toLowerCase());
  });
  return words;
}

/** An even sample of the senses whose definitions use a lemma. */
function sensesUsing(lemma: string): number[] {
  const ids = sensesGlossedBy(lemma, "definition");
  return ids.filter((_, at) => at % Math.ceil(ids.length / MOST_DEFINITIONS) === 0);
}

/** How much each word turns up in the same definitions as the topic, as GOBI does with "Mongolia". */
function companionsOf({ terms }: Subject): Map<string, number> {
  const weights = new Map<string, number>();
  for (const { lemma, share } of terms) {
    const ids = sensesUsing(lemma);
    for (const word of ids.flatMap((id) => [...new Set(mentionsOf(definitionAt(id)))])) {
      weights.set(word, Math.min(1, (weights.get(word) ?? 0) + share / Math.sqrt(ids.length + 3)));
    }
  }
  return weights;
}

function membersOf(name: string): string[] {
  return allLists()
    .filter((_, at) => listNames()[at]?.includes(name))
    .flatMap(({ known }) => known.map((member) => member.toLowerCase()))
    .filter((member) => standsAlone(member, name));
}

/** False of the list member "barn", which is an owl only as part of "barn owl". */
function standsAlone(member: string, kind: string): boolean {
  return senseUsesOf(`${member} ${kind}`).every(({ id }) => lemmasAt(id).includes(member));
}
