import { readdirSync, readFileSync } from "node:fs";
import { daysSinceUse, type History } from "../../author.ts";
import { spellingOf } from "../../spelling.ts";

export const WORD_REST = 30;
export const CLUE_REST = 120;
const WORD_PREFIX = "word:";

export interface Clue {
  text: string;
  /** From the text alone, so that a clue which two words share rests for both. */
  key: string;
}

export interface Entry {
  key: string;
  clues: Clue[];
}

/** Entries by answer. */
export type Bank = ReadonlyMap<string, Entry>;

const CONTENT = new URL("../../../../content/crossword/", import.meta.url);

export function readContent(name: string): string {
  return readFileSync(new URL(name, CONTENT), "utf8");
}

export function linesOf(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line !== "");
}

export function readClues(): string {
  return readdirSync(new URL("clues/", CONTENT))
    .map((name) => readContent(`clues/${name}`))
    .join("\n");
}

/** Lines of a word and its clues, between tabs. They add to the clues that the word has so far. */
export function parseBank(text: string, base: Bank = new Map()): Bank {
  const bank = new Map(base);
  for (const line of linesOf(text).sort()) {
    const [word = "", ...clues] = line.split("\t");
    if (!/^[A-Z]{3,}$/.test(word) || clues.length === 0 || clues.includes("")) {
      throw new Error(`A line of the clue bank is not a word in capitals and its clues: ${line}`);
    }
    bank.set(word, { key: wordKey(word), clues: (bank.get(word)?.clues ?? []).concat(clues.map(makeClue)) });
  }
  return bank;
}

export function wordKey(word: string): string {
  return `${WORD_PREFIX}${word}`;
}

/** The answers of the last so many days, each with the days since its use. */
export function usedWords({ today, lastUsed }: History, within: number): { word: string; days: number }[] {
  const used: { word: string; days: number }[] = [];
  lastUsed.forEach((day, key) => {
    const days = today - day;
    if (days <= within && key.startsWith(WORD_PREFIX))
      used.push({ word: key.slice(WORD_PREFIX.length), days });
  });
  return used;
}

export function makeClue(text: string): Clue {
  return { text, key: `clue:${spellingOf(text)}` };
}

/** How much of its rest a clue has had: 1 when it is free to return. */
export function clueReadiness({ key }: Clue, history: History): number {
  return Math.min(1, daysSinceUse(history, key) / (CLUE_REST + 1));
}

/** The same for a word, which is no readier than its readiest clue. */
export function readiness({ key, clues }: Entry, history: History): number {
  const ofClues = clues.some((clue) => clueReadiness(clue, history) === 1)
    ? 1
    : Math.max(...clues.map((clue) => clueReadiness(clue, history)));
  return Math.min(ofClues, daysSinceUse(history, key) / (WORD_REST + 1));
}

/** The readiness asked of words, lowered a step at a time when no puzzle can be made. */
export const READINESS_STEPS = [1, 0.75, 0.5, 0.25, 0.1, Number.NEGATIVE_INFINITY];
