import { GAMES } from "../game/registry.ts";
import { plural } from "../game/spelling.ts";
import { readPuzzleFile } from "./files.ts";
import { print } from "./terminal.ts";

export function check(path: string, { json }: { json?: boolean }): void {
  const puzzles = readPuzzleFile(path);
  if (json) {
    for (const puzzle of puzzles) console.log(JSON.stringify(puzzle));
    return;
  }
  const counts = GAMES.map(({ rules }) => ({
    rules,
    count: puzzles.filter(({ game }) => game === rules.name).length,
  }))
    .filter(({ count }) => count > 0)
    .map(({ rules, count }) => `${count} ${rules.title}`);
  print(`${path} is a good pack of ${plural(puzzles.length, "puzzle")}: ${counts.join(", ")}.`);
}
