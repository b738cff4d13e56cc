import { listsWith } from "../../../lexicon/lists.ts";
import { related } from "../../../lexicon/meaning.ts";
import { cosine, type Vector } from "../../../lexicon/vectors.ts";
import { mentionsOf, rootsOf } from "./kinship.ts";
import { nameOf } from "./topic-names.ts";
import { type Chances, type Signs, sumOf } from "./topic-network.ts";
import { kindsAbove, lemmasFrom } from "./topic-senses.ts";
import { gistOf, NOWHERE, type Subject, type Term, tally } from "./topic-subject.ts";
import type { Tag } from "./topic-tags.ts";

const SHORTLIST = 30;
const BROADER_DEPTH = 3;
/** In drawing up the shortlist, a link to the topic counts as this much nearness. */
const LINK_WORTH = 0.5;

/** The ways in which a term may lead to the name of a tag. */
const LINKS: ((term: Term) => string[])[] = [
  ({ lemma, sense }) => [lemma, ...lemmasFrom(sense, (id) => [id])],
  ({ lemma, sense }) => [
    ...lemma.split(" ").flatMap(rootsOf),
    ...lemmasFrom(sense, (id) => related(id, "derivation", "pertainym")),
  ],
  ({ sense }) => lemmasFrom(sense, (id) => kindsAbove(id, BROADER_DEPTH)),
  ({ sense }) => lemmasFrom(sense, (id) => related(id, "holonym", "domain")),
  ({ sense }) => mentionsOf(sense?.definition ?? ""),
  ({ lemma }) => listsWith(lemma).map(({ name }) => name),
];

const gists = new WeakMap<Tag, { words: Vector; names: Vector }>();

/**
 * The tags that might lend an untagged topic their words, as "Violins" and "Music theory" do "violas".
 * The result describes them, given each word's chance of being on topic so far.
 */
export function callLenders(
  subject: Subject,
  tags: readonly Tag[],
): (chances: Chances<string>) => Map<Tag, Signs> {
  const { name, terms, vector } = subject;
  const linked = LINKS.map((link) => tally(subject, (term) => link(term).map(nameOf)));
  const parts = tally(subject, (term) => term.name.split(" "));
  const shareIn = (other: string): number =>
    Math.min(1, sumOf(other.split(" ").map((part) => parts.get(part) ?? 0)));
  const ownLists = listsWith(name);
  const padded = ` ${name} `;

  const ranked = tags
    .map((tag) => {
      const held = tag.names.filter((other) => name.includes(other) && padded.includes(` ${other} `));
      const links = linked.map((shares) =>
        tag.names.reduce((most, other) => Math.max(most, shares.get(other) ?? 0), 0),
      );
      links.push(
        Math.max(0, ...held.map(shareIn)),
        sumOf(terms.map(({ share, spelling }) => (tag.words.includes(spelling) ? share : 0))),
      );
      const near = [cosine(gistsOf(tag).words, vector), cosine(gistsOf(tag).names, vector)];
      return { tag, held, links, near, promise: sumOf(near) + LINK_WORTH * sumOf(links) };
    })
    .sort((one, other) => other.promise - one.promise);
  const shortlist = ranked.slice(0, SHORTLIST).map(({ tag, held, links, near, promise }) => {
    const nearness = terms.map((term) => cosine(gistsOf(tag).words, term.vector));
    const [title = ""] = tag.names;
    const signs = {
      links,
      near,
      behind: (ranked[0]?.promise ?? 0) - promise,
      nearestName: Math.max(...tag.names.map((other) => cosine(gistOf(other) ?? NOWHERE, vector))),
      farthestTerm: Math.min(...nearness),
      nearestTerm: Math.max(...nearness),
      overlap: Math.max(...tag.names.map(shareIn)),
      holdsTitle: held.includes(title),
      holdsHead: held.some((other) => padded.endsWith(` ${other} `)),
      holdsPhrase: held.some((other) => other.includes(" ")),
      sharesList: listsWith(title).some((list) => ownLists.includes(list)),
      headTerm: nearness.at(-1) ?? 0,
      strain: subject.strain,
      ofPhrase: terms.length > 1,
      ofIdiom: terms.some(({ lemma }) => lemma.includes(" ")),
    };
    return { tag, signs };
  });
  return (chances) =>
    new Map(
      shortlist.map(({ tag, signs }) => {
        const agreement = sumOf(tag.words.map((word) => (chances.get(word) ?? 0) ** 2)) / tag.words.length;
        return [tag, { agreement, ...signs }];
      }),
    );
}

export function gistsOf(tag: Tag): { words: Vector; names: Vector } {
  let known = gists.get(tag);
  if (!known) {
    const names = [tag.title, ...tag.names].join(" ");
    known = { words: gistOf(tag.words.join(" ")) ?? NOWHERE, names: gistOf(names) ?? NOWHERE };
    gists.set(tag, known);
  }
  return known;
}
