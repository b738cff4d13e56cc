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
  const fill = fills.find((candidate) => !wrongGrids.includes(candidate));
  const changes = lines
    .map((line) => ({ line, from: wordAt(letters, line), word: wordAt(fill ?? (fills[0] as string), line) }))
    .filter(({ from, word }) => from !== word);
  if (changes.length === 0)
    return { move: GIVE_UP, reasoning: "I can't find my mistake, so I'll take what I have." };
  if (fill === undefined)
    return {
      move: moveFor(changes),
      reasoning: "No luck. I'll go back to my first grid, which had the best odds.",
    };
  if (isComplete(letters))
    return {
      move: moveFor(changes),
      reasoning: `Not yet, so I'll try my next best grid. ${describe(changes)}`,
    };
  const surest = changes
    .map((change) => ({
      ...change,
      chance: chanceGiven(change.line, change.from.toLowerCase(), change.word.toLowerCase()),
    }))
    .sort((one, other) => other.chance - one.chance)
    .slice(0, Math.ceil(lines.length / MOVES_A_GRID));
  return {
    move: moveFor(surest),
    reasoning: `${/[A-Z]/.test(letters) ? "" : "My surest words first. "}${describe(surest)}`,
  };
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
