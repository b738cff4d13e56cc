import { readdirSync, readFileSync } from "node:fs";
import { lazy } from "./columns.ts";

/** A set of things that people know by one name. Members are ASCII, in their usual case: "New York", "emu". */
export interface NamedList {
  /** The plural, which is unique among lists: "birds". */
  name: string;
  /** The singular with its article: "a bird". */
  one: string;
  /** Other singular names by which a rule might call for it: "fowl". */
  aliases: string[];
  /** It is clear what belongs and the list is near complete, so a puzzle may ask for "any member". */
  fair: boolean;
  /** The members that most people know. */
  known: string[];
  /** The known members, then those that are right but too rare to ask for. */
  members: string[];
}

const FOLDER = new URL("../../content/lists/", import.meta.url);

export const allLists = lazy((): readonly NamedList[] =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith(".txt"))
    .sort()
    .flatMap((file) => read(file).split(/\r?\n\r?\n/))
    .map(parseList),
);

const listsByMember = lazy(indexByMember);

export const PHRASE_KINDS = [
  "compounds",
  "idioms",
  "names",
  "pairs",
  "proverbs",
  "similes",
  "titles",
] as const;
export type PhraseKind = (typeof PHRASE_KINDS)[number];

/** Phrases that people know by heart. "Pairs" are such as "salt and pepper"; "names" are of famous people. */
export function familiarPhrases(kinds: readonly PhraseKind[] = PHRASE_KINDS): string[] {
  return kinds.flatMap((kind) => read(`phrases/${kind}.txt`).trim().split(/\r?\n/));
}

export function listNamed(name: string): NamedList {
  const list = allLists().find((candidate) => candidate.name === name);
  if (!list) throw new RangeError(`There is no list called ${name}`);
  return list;
}

/** The lists that hold a word or name, whatever its case, spacing and punctuation. */
export function listsWith(member: string): readonly NamedList[] {
  return listsByMember().get(keyOf(member)) ?? [];
}

function read(file: string): string {
  return readFileSync(new URL(file, FOLDER), "utf8");
}

function indexByMember(): Map<string, NamedList[]> {
  const index = new Map<string, NamedList[]>();
  for (const list of allLists()) {
    for (const key of list.members.map(keyOf)) index.set(key, (index.get(key) ?? []).concat(list));
  }
  return index;
}

function keyOf(member: string): string {
  return member
    .normalize("NFKD")
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "");
}

/** A list is a paragraph of "field: value, value" lines. A long field repeats its name on each line. */
function parseList(paragraph: string): NamedList {
  const lines = paragraph.split(/\r?\n/);
  const valuesOf = (field: string): string[] =>
    lines
      .filter((line) => line.startsWith(`${field}: `))
      .flatMap((line) => line.slice(field.length + 2).split(", "));
  const known = valuesOf("known");
  return {
    name: valuesOf("name").join(", "),
    one: valuesOf("one").join(", "),
    aliases: valuesOf("aliases"),
    fair: valuesOf("fair").includes("yes"),
    known,
    members: [...known, ...valuesOf("rare")],
  };
}
