import { readFileSync } from "node:fs";
import { type ConnectionsPuzzle, puzzleSchema } from "../../src/game/connections/puzzle.ts";

export interface Board {
  puzzle: ConnectionsPuzzle;
  date: string;
}

interface Listed {
  date: string;
  answers: { group: string; members: string[] }[];
}

/** Reads a file in the format of Eyefyre/NYT-Connections-Answers. */
export function readBoards(path: string): Board[] {
  const listed: Listed[] = JSON.parse(readFileSync(path, "utf8"));
  return listed.map(({ date, answers }) => {
    const groups = answers.map(({ group, members }) => ({ name: group, words: members }));
    return { date, puzzle: puzzleSchema.parse({ game: "connections", groups }) };
  });
}
