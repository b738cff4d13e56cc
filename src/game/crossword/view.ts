import { plural } from "../spelling.ts";
import type { Block, FormField, GridBlock, Input, ListItem, Square, View } from "../view.ts";
import { BLANK, BLOCK, DIRECTIONS, type Direction, nameOf, rowsOf, wordAt } from "./grid.ts";
import { CHECK, REVEAL } from "./move.ts";
import { emojiFor, listCosts, standingOf } from "./standing.ts";
import { type CrosswordState, type Entry, isComplete, isLocked, isSettled } from "./state.ts";

const HEADINGS: Record<Direction, string> = { across: "Across", down: "Down" };
/** Room for spaces and punctuation: a wrong length is better explained than cut off. */
const MAX_FIELD_LENGTH = 30;

export function view(state: CrosswordState): View {
  const lists = byDirection(state.entries).map(
    ({ heading, entries }): Block => ({
      kind: "list",
      heading,
      items: entries.map((entry) => makeClueItem(state, entry)),
    }),
  );
  return {
    status: [describeProgress(state), ...listCosts(state)].join(" · "),
    blocks: [makeGrid(state), ...lists, ...makeNotes(state)],
    inputs: state.solution === null ? makeInputs(state) : [],
  };
}

export function solution({ solution: letters, entries }: CrosswordState): ListItem[] {
  if (letters === null) return [];
  return byDirection(entries).map(({ heading, entries }) => ({
    label: heading,
    text: entries.map((entry) => `${entry.number} ${wordAt(letters, entry)}`).join(", "),
  }));
}

function byDirection(entries: readonly Entry[]): { heading: string; entries: Entry[] }[] {
  return DIRECTIONS.map((direction) => ({
    heading: HEADINGS[direction],
    entries: entries.filter((entry) => entry.direction === direction),
  })).filter((group) => group.entries.length > 0);
}

function describeProgress(state: CrosswordState): string {
  const { finished, solved, parts } = standingOf(state);
  const total = plural(parts.length, "entry", "entries");
  if (solved) return "Solved";
  if (finished) return `${parts.filter((part) => part.solved).length} of ${total} right`;
  if (isComplete(state.letters)) return "The grid is full, but not yet right";
  return `${state.entries.filter((entry) => isComplete(wordAt(state.letters, entry))).length} of ${total} filled`;
}

function makeGrid(state: CrosswordState): GridBlock {
  const squares = [...(state.solution ?? state.letters)].map((letter, cell): Square | null => {
    if (letter === BLOCK) return null;
    const number = state.entries.find(({ cells }) => cells[0] === cell)?.number;
    const mark = state.solution !== null && !isLocked(state, cell) ? "revealed" : state.marks[cell];
    const shaded = state.entries.some(({ theme, cells }) => theme && cells.includes(cell));
    return {
      ...(number && { number }),
      ...(letter !== BLANK && { letter }),
      ...(mark && { mark }),
      ...(shaded && { shaded }),
    };
  });
  return { kind: "grid", rows: rowsOf(squares, state.width) };
}

function makeClueItem(state: CrosswordState, entry: Entry): ListItem {
  const mark = emojiFor(state, entry);
  return {
    ...(mark && { mark }),
    label: nameOf(entry),
    text: `${entry.clue} (${entry.cells.length})`,
    pattern: state.solution === null ? patternOf(state, entry) : wordAt(state.solution, entry),
  };
}

/** The entry's letters, with those that a check found wrong in lower case. */
function patternOf({ letters, marks }: CrosswordState, { cells }: Entry): string {
  return cells
    .map((cell) => (marks[cell] === "wrong" ? letters.charAt(cell).toLowerCase() : letters[cell]))
    .join("");
}

function makeNotes({ entries, marks, solution }: CrosswordState): Block[] {
  const note = (what: string, noted: readonly Entry[]): string | false =>
    noted.length > 0 && `${what}: ${noted.length === entries.length ? "all" : noted.map(nameOf).join(" ")}.`;
  const text = [
    note(
      "Theme",
      entries.filter(({ theme }) => theme),
    ),
    note(
      "Dictionary definitions",
      entries.filter(({ glossed }) => glossed),
    ),
    solution === null && marks.includes("wrong") && "Letters in lower case are wrong.",
  ]
    .filter(Boolean)
    .join(" ");
  return text ? [{ kind: "text", tone: "note", text }] : [];
}

function makeInputs(state: CrosswordState): Input[] {
  const open = state.entries.filter((entry) => !isSettled(state, entry));
  const forms = byDirection(open).map(
    ({ heading, entries }): Input => ({
      kind: "form",
      label: heading,
      fields: entries.map((entry) => makeField(state, entry)),
    }),
  );
  const options = open.map((entry) => ({
    label: nameOf(entry),
    detail: entry.clue,
    move: `${REVEAL} ${nameOf(entry)}`,
  }));
  return [
    ...forms,
    { kind: "button", label: "Check", move: CHECK },
    { kind: "menu", label: "Reveal a word", options },
  ];
}

function makeField(state: CrosswordState, entry: Entry): FormField {
  const pattern = patternOf(state, entry);
  return {
    key: nameOf(entry),
    label: `${entry.number} ${HEADINGS[entry.direction]} (${entry.cells.length} letters)`,
    prompt: entry.clue,
    placeholder: pattern,
    ...(isComplete(pattern) && { value: pattern }),
    maxLength: MAX_FIELD_LENGTH,
  };
}
