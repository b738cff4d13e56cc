import type { Guess, Verdict } from "../game.ts";
import { plural } from "../spelling.ts";
import { BLANK, BLOCK, nameOf, wordAt } from "./grid.ts";
import type { Move } from "./move.ts";
import type { CrosswordPuzzle } from "./puzzle.ts";
import { standingOf, WRONG_GRID_COST } from "./standing.ts";
import {
  type CrosswordState,
  type Entry,
  isComplete,
  isLocked,
  noteFirstWords,
  type Writing,
  write,
} from "./state.ts";

interface Played {
  state: CrosswordState;
  verdict: Verdict;
}

export function play(puzzle: CrosswordPuzzle, state: CrosswordState, move: Move): Played {
  const solution = puzzle.grid.join("");
  switch (move.kind) {
    case "write": {
      const written = write(state, move.writings);
      const feedback = [describeWritings(state, written, move.writings), ...move.refusals].join("\n");
      const guesses = listGuesses(solution, state, written, move.writings);
      return judgeIfFull(solution, { state: written, verdict: { feedback, guesses } });
    }
    case "reveal":
      return judgeIfFull(solution, reveal(solution, state, move.index));
    case "check":
      return check(solution, state);
    case "giveUp":
      return giveUp(solution, state);
  }
}

function describeWritings(
  before: CrosswordState,
  after: CrosswordState,
  writings: readonly Writing[],
): string {
  const lastWords = new Map(writings.map(({ index, word }) => [index, word]));
  const [written, cleared, disturbed]: [string[], string[], string[]] = [[], [], []];
  after.entries.forEach((entry, index) => {
    const word = lastWords.get(index);
    if (word !== undefined) (/[A-Z]/.test(word) ? written : cleared).push(nameOf(entry));
    const meant = word ?? wordAt(before.letters, entry);
    if (isComplete(meant) && meant !== wordAt(after.letters, entry)) disturbed.push(nameOf(entry));
  });
  return Object.entries({ "Pencilled in": written, Cleared: cleared, "Crossing letters changed": disturbed })
    .filter(([, names]) => names.length > 0)
    .map(([what, names]) => `${what} ${names.join(", ")}.`)
    .join(" ");
}

/** The whole words written, and the entries that their letters completed rightly. */
function listGuesses(
  solution: string,
  before: CrosswordState,
  after: CrosswordState,
  writings: readonly Writing[],
): Guess[] {
  return after.entries.flatMap((entry, index) => {
    const answer = wordAt(solution, entry);
    const words = new Set(writings.filter((writing) => writing.index === index).map(({ word }) => word));
    if (wordAt(after.letters, entry) === answer && wordAt(before.letters, entry) !== answer)
      words.add(answer);
    return [...words].filter(isComplete).map((text) => (text === answer ? { text, found: index } : { text }));
  });
}

function judgeIfFull(solution: string, { state, verdict }: Played): Played {
  if (!isComplete(state.letters)) return { state, verdict };
  const conclude = (judged: CrosswordState, news: string): Played => ({
    state: noteFirstWords(judged),
    verdict: { ...verdict, feedback: `${verdict.feedback}\n${news}` },
  });
  if (state.letters === solution) return conclude(finish(solution, state), "Solved! Every square is right.");
  if (state.wrongGrids.includes(state.letters)) {
    return conclude(state, "Not yet: you have tried this grid before, so it costs nothing.");
  }
  return conclude(
    { ...state, wrongGrids: [...state.wrongGrids, state.letters] },
    `Not yet: the grid is full, but something is wrong (−${WRONG_GRID_COST} points).`,
  );
}

function markLetters(solution: string, state: CrosswordState): CrosswordState {
  const marks = [...state.letters].map((letter, cell) => {
    if (letter === BLOCK || letter === BLANK) return null;
    return state.marks[cell] ?? (letter === solution[cell] ? "right" : "wrong");
  });
  return noteFirstWords({ ...state, marks });
}

function finish(solution: string, state: CrosswordState): CrosswordState {
  return { ...markLetters(solution, state), solution };
}

function check(solution: string, state: CrosswordState): Played {
  const checked = { ...markLetters(solution, state), checks: state.checks + 1 };
  const wrong = checked.marks.filter((mark) => mark === "wrong").length;
  const feedback =
    wrong === 0
      ? "Every letter so far is right, and is now locked."
      : `${plural(wrong, "letter is", "letters are")} wrong. Any right ones are now locked.`;
  return { state: checked, verdict: { feedback, guesses: [] } };
}

function reveal(solution: string, state: CrosswordState, index: number): Played {
  const entry = state.entries[index] as Entry;
  const word = wordAt(solution, entry);
  const written = write(state, [{ index, word }]);
  const marks = state.marks.map((mark, cell) =>
    entry.cells.includes(cell) && !isLocked(state, cell) ? "revealed" : mark,
  );
  return {
    state: { ...written, marks, entries: state.entries.with(index, { ...entry, revealed: true }) },
    verdict: { feedback: `${nameOf(entry)} is ${word}.`, guesses: [] },
  };
}

function giveUp(solution: string, state: CrosswordState): Played {
  const finished = finish(solution, state);
  const { parts } = standingOf(finished);
  const right = parts.filter(({ solved }) => solved).length;
  const feedback = `You had ${right} of ${plural(parts.length, "entry", "entries")} right.`;
  return { state: finished, verdict: { feedback, guesses: [] } };
}
