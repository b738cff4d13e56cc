import { GIVE_UP } from "../../game.ts";
import type { Decision } from "../../player.ts";
import { makeFormMove } from "../../view.ts";
import { BLANK, nameOf, wordAt } from "../grid.ts";
import { type CrosswordState, isComplete } from "../state.ts";
import type { Line } from "./beliefs.ts";
import { explain } from "./explain.ts";
import { chanceGiven } from "./fills.ts";

/** The first grid takes about this many moves. */
const MOVES_A_GRID = 4;
const WORDS_EXPLAINED = 3;

export interface Plan {
  lines: Line[];
  /** The whole grids to try, likeliest first. */
  fills: string[];
}

/** An entry whose letters on the board are not yet the word intended. */
interface Change {
  line: Line;
  from: string;
  word: string;
}

export function decide({ letters, wrongGrids }: CrosswordState, { lines, fills }: Plan): Decision {
  const changesFor = (fill: string): Change[] =>
    lines
      .map((line) => ({ line, from: wordAt(letters, line), word: wordAt(fill, line) }))
      .filter(({ from, word }) => from !== word);
  const untried = fills.find((fill) => !wrongGrids.includes(fill));
  if (untried === undefined) return concede(changesFor(fills[0] as string));
  const changes = changesFor(untried);
  if (isComplete(letters)) return propose("Not yet, so I'll try my next best grid. ", changes);
  const surest = surestFirst(changes).slice(0, Math.ceil(lines.length / MOVES_A_GRID));
  return propose(/[A-Z]/.test(letters) ? "" : "My surest words first. ", surest);
}

/** Giving up scores the entries that are right, and a grid that was tried before costs nothing. */
function concede(changesBack: readonly Change[]): Decision {
  return changesBack.length > 0
    ? {
        move: moveFor(changesBack),
        reasoning: "No luck. I'll go back to my first grid, which had the best odds.",
      }
    : { move: GIVE_UP, reasoning: "I can't find my mistake, so I'll take what I have." };
}

/** By what a reader of the replay can see: the clue, and the letters already on the board. */
function surestFirst(changes: readonly Change[]): Change[] {
  return changes
    .map(({ line, from, word }) => ({
      line,
      from,
      word,
      chance: chanceGiven(line, from.toLowerCase(), word.toLowerCase()),
    }))
    .sort((one, other) => other.chance - one.chance);
}

function propose(opening: string, changes: readonly Change[]): Decision {
  return { move: moveFor(changes), reasoning: opening + describe(changes) };
}

function moveFor(changes: readonly Change[]): string {
  return makeFormMove(changes.map(({ line, word }) => ({ key: nameOf(line), value: word })));
}

function describe(changes: readonly Change[]): string {
  const sentences = changes.slice(0, WORDS_EXPLAINED).map(({ line, from, word }) => {
    return `${nameOf(line)}${describeLetters(from)} is ${word}: ${explain(line, word.toLowerCase())}.`;
  });
  const others = changes.slice(WORDS_EXPLAINED).map(({ word }) => word);
  return [...sentences, ...(others.length > 0 ? [`Then ${others.join(", ")}.`] : [])].join(" ");
}

function describeLetters(pattern: string): string {
  if (isComplete(pattern)) return `, instead of ${pattern},`;
  return pattern.replaceAll(BLANK, "") ? ` (${pattern})` : "";
}
