import { fail, ok, type Result } from "../../result.ts";
import { GROUP_SIZE } from "../puzzle.ts";
import { type Play, parsePlay } from "./wordplay.ts";

const WORDPLAY_KINDS = ["hidden-words", "homophones", "letter-play"] as const;
export const KINDS = [
  "synonyms",
  "sets",
  "scenes",
  "knowledge",
  "properties",
  "blanks",
  ...WORDPLAY_KINDS,
  "decoys",
] as const;
export type Kind = (typeof KINDS)[number];

export const BLANK = "___";

export interface Category {
  name: string;
  kind: Kind;
  level: number;
  /** Categories with a theme in common never share a board. */
  themes: string[];
  /** In lower case, as the lexicon has them. */
  members: string[];
  /** Words that arguably belong, but are too weak or too local to be dealt. */
  doubtful: string[];
  /** The phrase that each member completes, such as "___ whale". */
  phrase?: string | undefined;
  wordplay?: Wordplay;
}

export interface Wordplay {
  play: Play;
  /** The word that each member plays on. Empty when the rule is a pattern. */
  bases: Map<string, string>;
}

/** A category as dealt: with the members that are on the board. */
export interface Hand {
  category: Category;
  words: string[];
}

/** It is about the words themselves, not about what they mean. */
export function playsWithWords({ kind, wordplay }: Category): boolean {
  return kind === "blanks" || wordplay !== undefined;
}

/** Its words are not of a kind, so a player must find what else they share. */
export function isIndirect(category: Category): boolean {
  return category.kind === "properties" || playsWithWords(category);
}

export function shareTheme(one: Category, other: Category): boolean {
  return one.themes.some((theme) => other.themes.includes(theme));
}

/** Reads "name | level | themes | members", and then "| rule" for wordplay or "| phrase" for others. */
export function parseCategory(line: string, kind: Kind): Result<Category> {
  const [name = "", level = "", themes = "", listed = "", rule = ""] = line.split(" | ");
  const words = listed.split(", ");
  const doubtful = words.filter((word) => word.startsWith("(")).map((word) => word.slice(1, -1));
  const entries = words.filter((word) => !word.startsWith("(")).map((word) => word.split("="));
  const members = entries.map(([member = ""]) => member);
  if (!/^[0-3]$/.test(level)) return fail(`“${name}” needs a level from 0 to 3.`);
  if (new Set(members).size < GROUP_SIZE) return fail(`“${name}” needs ${GROUP_SIZE} members or more.`);
  const category = { name, kind, level: Number(level), themes: themes.split(" "), members, doubtful };
  if (!WORDPLAY_KINDS.some((wordplayKind) => wordplayKind === kind)) {
    const phrase = kind === "blanks" ? name.toLowerCase() : rule || undefined;
    if (phrase?.includes(BLANK) === false) return fail(`“${name}” needs ${BLANK} in its phrase.`);
    return ok({ ...category, phrase });
  }
  const play = parsePlay(rule);
  if (!play) return fail(`“${name}” needs a rule of wordplay, and “${rule}” is not one.`);
  const bases = new Map(entries.flatMap(([member = "", base]) => (base ? [[member, base] as const] : [])));
  return ok({ ...category, wordplay: { play, bases } });
}
