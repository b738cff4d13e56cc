import { GIVE_UP } from "../game.ts";
import { fail, ok, type Result } from "../result.ts";
import { foldCase, plural, spellingOf } from "../spelling.ts";
import { BLANK, nameOf, wordAt } from "./grid.ts";
import {
  type CrosswordState,
  canCheck,
  type Entry,
  isLocked,
  isSettled,
  type Writing,
  write,
} from "./state.ts";

export type Move =
  | { kind: "write"; writings: Writing[]; refusals: string[] }
  | { kind: "reveal"; index: number }
  | { kind: "check" }
  | { kind: "giveUp" };

export const CHECK = "check";
export const REVEAL = "reveal";

const MAX_REFUSALS_SHOWN = 5;
const MAX_QUOTE_LENGTH = 20;
const NUMERALS = "ZERO ONE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN ELEVEN TWELVE".split(" ");

const MARKDOWN = /[*|`~]/g;
const LINE_BREAK = /[\n;]|,(?= ?\d)/;
/** "1A", "1 across", "1-Down", "D1", or "1" alone, perhaps after a bullet. */
const LABEL =
  /^(?:[-•] ?)?(?:(ACROSS|DOWN|A|D)[ -]?(\d+)|(\d+)(?:[ .–-]{0,3}(ACROSS|DOWN|AC|DN|A|D)(?![A-Z]))?)/;
const STATED_LENGTH = /\(\d+\)/g;

export function parseMove(text: string, state: CrosswordState): Result<Move> {
  const command = spellingOf(text);
  if (command === spellingOf(GIVE_UP)) return ok({ kind: "giveUp" });
  if (command === spellingOf(CHECK)) {
    return canCheck(state) ? ok({ kind: "check" }) : fail("There are no new letters to check.");
  }
  const lines = foldCase(text)
    .replace(MARKDOWN, "")
    .replace(/[^\S\n]+/g, " ")
    .split(LINE_BREAK)
    .map((line) => line.trim())
    .filter(Boolean);
  const [first] = lines;
  if (first === undefined) return fail('Write an entry and its word, as in "1A: CAT".');
  if (!first.startsWith(foldCase(REVEAL))) return parseWritings(lines, state);
  if (lines.length > 1) return fail("Reveal one word at a time, in a move of its own.");
  return parseReveal(first.slice(REVEAL.length).replace(/^[ :]+/, ""), state);
}

function parseReveal(text: string, state: CrosswordState): Result<Move> {
  const label = parseLabel(text, state);
  if (!label) return fail('Say which word to reveal, as in "reveal 1A".');
  if (!label.ok) return label;
  const { index, entry } = label.value;
  return isSettled(state, entry) ? fail(`${nameOf(entry)} is already right.`) : ok({ kind: "reveal", index });
}

function parseWritings(lines: readonly string[], state: CrosswordState): Result<Move> {
  const parsed = lines.map((line) => parseWriting(line, state));
  const writings = parsed.flatMap((line) => (line.ok ? [line.value] : []));
  const refusals = [...new Set(parsed.flatMap((line) => (line.ok ? [] : [line.error])))];
  const unshown = refusals.splice(MAX_REFUSALS_SHOWN).length;
  if (unshown > 0) refusals.push(`And ${plural(unshown, "more line")} could not be used.`);
  if (write(state, writings).letters !== state.letters) return ok({ kind: "write", writings, refusals });
  return fail(refusals.join("\n") || "That leaves the grid as it is.");
}

function parseWriting(line: string, state: CrosswordState): Result<Writing> {
  const label = parseLabel(line, state);
  if (!label) return fail(`"${shorten(line)}" names no entry. Write it as in "1A: CAT".`);
  if (!label.ok) return label;
  const { index, entry, rest } = label.value;
  const word = parseWord(rest, entry);
  if (!word.ok) return word;
  const clashes = entry.cells.some(
    (cell, place) => isLocked(state, cell) && ![BLANK, state.letters[cell]].includes(word.value[place]),
  );
  if (!clashes) return ok({ index, word: word.value });
  const locked = [...state.letters].map((letter, cell) => (isLocked(state, cell) ? letter : BLANK));
  return fail(`${nameOf(entry)}: ${word.value} does not fit the locked letters ${wordAt(locked, entry)}.`);
}

/** Undefined when the line does not start with a label at all. */
function parseLabel(
  line: string,
  { entries }: CrosswordState,
): Result<{ index: number; entry: Entry; rest: string }> | undefined {
  const match = LABEL.exec(line);
  if (!match) return undefined;
  const name = `${Number(match[2] ?? match[3])}${(match[1] ?? match[4] ?? "").charAt(0)}`;
  const [entry, rival] = entries.filter((entry) => [nameOf(entry), String(entry.number)].includes(name));
  if (!entry) return fail(`There is no ${shorten(name)} in this grid.`);
  if (rival) return fail(`Say whether you mean ${nameOf(entry)} or ${nameOf(rival)}.`);
  return ok({ index: entries.indexOf(entry), entry, rest: line.slice(match[0].length) });
}

function parseWord(text: string, entry: Entry): Result<string> {
  const { length } = entry.cells;
  const value = text.replace(STATED_LENGTH, "").trim();
  if (/^[:=] ?_?$|^_$/.test(value)) return ok(BLANK.repeat(length));
  const words = value.replaceAll("&", " AND ").match(/[\p{L}\p{N}_]+/gu) ?? [];
  const spelled = words.map((word) => (/^\d+$/.test(word) && NUMERALS[Number(word)]) || word);
  const whole = spelled.join("");
  if (!/^[A-Z_]+$/.test(whole)) return fail(`${nameOf(entry)} takes ${length} letters from A to Z.`);
  const readings = [
    whole,
    whole.replace(/^(__?)([A-Z]+)\1$/, "$2"),
    spelled.join(" ").replace(/^(A|AN|THE) | /g, ""),
  ];
  const word = readings.find((reading) => reading.length === length);
  return word
    ? ok(word)
    : fail(`${nameOf(entry)} has ${length} letters, and ${shorten(whole)} has ${whole.length}.`);
}

function shorten(text: string): string {
  const characters = [...text];
  return characters.length > MAX_QUOTE_LENGTH ? `${characters.slice(0, MAX_QUOTE_LENGTH).join("")}…` : text;
}
