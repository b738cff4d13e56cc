import { GAMES } from "../game/registry.ts";
import { plural } from "../game/spelling.ts";
import { output, readPuzzleFile } from "./files.ts";

export async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const puzzles = await readPuzzleFile(path);
  if (json) return output(puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n"));
  const counts = GAMES.map(({ rules }) => ({
    rules,
    count: puzzles.filter(({ game }) => game === rules.name).length,
  }))
    .filter(({ count }) => count > 0)
    .map(({ rules, count }) => `${count} ${rules.title}`);
  await output(`${path} is a good pack of ${plural(puzzles.length, "puzzle")}: ${counts.join(", ")}.`);
}
