import { z } from "zod";
import type { Puzzle } from "../game.ts";
import { tidyTile, tileKey } from "./tile.ts";

export const GROUP_COUNT = 4;
export const GROUP_SIZE = 4;
export const MAX_TRAPS = 4;
const MAX_TILE_LENGTH = 40;
const MAX_NAME_LENGTH = 100;
const MAX_TRAP_LENGTH = 120;
const MAX_CREDIT_LENGTH = 80;
const UNKNOWN_LEVEL = -1;

export interface Group {
  name: string;
  /** An index into `TILE_LEVELS`. */
  level: number;
  words: string[];
}

export interface ConnectionsPuzzle extends Puzzle {
  game: "connections";
  /** One of each level, easiest first. */
  groups: Group[];
  /** Sentences on the board's red herrings, shown when the round is over. */
  traps?: string[] | undefined;
}

function tidyLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function lineSchema(subject: string, maxLength: number, tidy = tidyLine): z.ZodType<string> {
  return z
    .string(`${subject} must be text.`)
    .overwrite(tidy)
    .refine((text) => [...text].length <= maxLength, `${subject} has at most ${maxLength} characters.`);
}

function isVisible(text: string): boolean {
  return tileKey(text) !== "";
}

const LEVEL_RULE = "A level is 0 (easy), 1, 2 or 3 (trickiest), or is left out.";

const groupSchema = z.object(
  {
    name: lineSchema("A group's name", MAX_NAME_LENGTH).refine(isVisible, "A group needs a name."),
    level: z.literal([UNKNOWN_LEVEL, 0, 1, 2, 3], LEVEL_RULE).nullish(),
    words: z
      .array(
        lineSchema("A tile", MAX_TILE_LENGTH, tidyTile).refine(isVisible, "A tile cannot be empty."),
        "A group needs a list of words.",
      )
      .length(GROUP_SIZE, `A group has exactly ${GROUP_SIZE} words.`),
  },
  "A group has a name and a list of words.",
);

type ListedGroup = z.infer<typeof groupSchema>;

function refuseDuplicates(groups: ListedGroup[], context: z.RefinementCtx): void {
  const seen = new Set<string>();
  for (const [groupIndex, { words }] of groups.entries()) {
    for (const [wordIndex, word] of words.entries()) {
      if (seen.has(tileKey(word))) {
        const message = `${word} is a duplicate tile: all sixteen must differ.`;
        context.addIssue({ code: "custom", message, path: [groupIndex, "words", wordIndex] });
      }
      seen.add(tileKey(word));
    }
  }
}

/** Gives each group its own level. The order of the list decides where the stated levels do not. */
function rankGroups(groups: ListedGroup[]): Group[] {
  const levelOf = (group: ListedGroup): number => group.level ?? UNKNOWN_LEVEL;
  const allStated = groups.every((group) => levelOf(group) !== UNKNOWN_LEVEL);
  const ranked = allStated ? groups.toSorted((one, other) => levelOf(one) - levelOf(other)) : groups;
  return ranked.map(({ name, words }, level) => ({ name, level, words }));
}

export const puzzleSchema: z.ZodType<ConnectionsPuzzle> = z.object({
  game: z.literal("connections", 'The game must be "connections".'),
  title: lineSchema("A title", MAX_CREDIT_LENGTH).optional(),
  author: lineSchema("An author's name", MAX_CREDIT_LENGTH).optional(),
  groups: z
    .array(groupSchema, "A board needs a list of groups.")
    .length(GROUP_COUNT, `A board has exactly ${GROUP_COUNT} groups.`)
    .superRefine(refuseDuplicates)
    .transform(rankGroups),
  traps: z
    .array(
      lineSchema("A trap", MAX_TRAP_LENGTH).refine(isVisible, "A trap cannot be empty."),
      "The traps are a list of sentences.",
    )
    .max(MAX_TRAPS, `A board names at most ${MAX_TRAPS} traps.`)
    .optional(),
});
