import { readFileSync } from "node:fs";
import { lazy } from "../../../lexicon/columns.ts";
import { zipfOf } from "../../../lexicon/words.ts";
import type { Draft, Rule } from "./mechanism.ts";

/** A line of the form "answer/another answer | clue". */
export interface Entry {
  answers: [string, ...string[]];
  clue: string;
}

/** The lines of a file in content/sunday, each cut at " | ". */
export function bankRows(name: string): () => string[][] {
  const file = new URL(`../../../../content/sunday/${name}.txt`, import.meta.url);
  return lazy(() =>
    readFileSync(file, "utf8")
      .trim()
      .split(/\r?\n/)
      .map((line) => line.split(" | ")),
  );
}

export function bankEntries(name: string): () => Entry[] {
  const rows = bankRows(name);
  return lazy(() =>
    rows().map(([answers = "", clue = ""]) => ({
      answers: answers.toUpperCase().split("/") as Entry["answers"],
      clue,
    })),
  );
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[a-z]+(?:'[a-z]+)?/g) ?? [];
}

/** An answer is as hard to think of as its rarest word. */
export function rarityOf(answer: string): number {
  return 7 - Math.min(...wordsOf(answer).map(zipfOf));
}

/** The drafts and candidates of a rule whose questions are a bank's clues. */
export function fromEntries(
  entries: readonly Entry[],
  suits: (answer: string) => boolean = () => true,
): Pick<Rule, "drafts" | "candidates"> {
  return {
    drafts: (): Draft[] =>
      entries
        .filter(({ answers }) => suits(answers[0]))
        .map(({ answers: [answer], clue }) => ({ question: clue, answer, difficulty: rarityOf(answer) })),
    candidates: (question) =>
      entries.filter(({ clue }) => clue === question).flatMap(({ answers }) => answers),
  };
}
