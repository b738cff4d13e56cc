import { clueJobsOf, editor, reclue } from "../game/crossword/author/editor.ts";
import type { CrosswordPuzzle } from "../game/crossword/puzzle.ts";
import { plural } from "../game/spelling.ts";
import type { ModelLink } from "./model-link.ts";
import { Problem } from "./problem.ts";
import { remark } from "./terminal.ts";

/** The agents' loop writes every clue. One that does not pass stays as the bank or the dictionary has it. */
export async function* withModelClues(
  link: ModelLink,
  puzzles: Iterable<CrosswordPuzzle>,
): AsyncGenerator<CrosswordPuzzle> {
  let passed = 0;
  let entries = 0;
  for (const puzzle of puzzles) {
    const jobs = clueJobsOf(puzzle);
    const edited = await reclue(puzzle, jobs, link.ask);
    if (edited.hasFailed) {
      throw new Problem(link.stopped ?? `The language model's provider failed (${link.failure}).`);
    }
    passed += edited.passed;
    entries += jobs.length;
    yield edited.puzzle;
  }
  remark(
    `${passed} of ${plural(entries, "clue")} passed the loop; any other is the bank's or a definition. ${plural(link.tokens, "token")} used.`,
  );
}

/** As the bot does it: only definitions are rewritten, and they stay if the provider fails. */
export async function* withDefinitionsReclued(
  link: ModelLink,
  puzzles: Iterable<CrosswordPuzzle>,
): AsyncGenerator<CrosswordPuzzle> {
  const cache = new Map<string, string>();
  for (const puzzle of puzzles) yield await editor.edit(puzzle, link.ask, cache);
  if (link.failure) remark(`Some clues are still definitions, as the provider failed (${link.failure}).`);
}
