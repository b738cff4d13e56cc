/**
 * What a player sees, as data. Every string is plain text: renderers escape it for their medium,
 * and switch on `kind`, never on the game.
 */
export interface View {
  /** One line on how the round stands, such as "2 groups found · 3 mistakes left". */
  status: string;
  blocks: Block[];
  /** Empty once the round is finished. */
  inputs: Input[];
}

export type Block = TextBlock | ListBlock | TilesBlock | GridBlock;

export interface TextBlock {
  kind: "text";
  text: string;
  tone?: "quote" | "note";
}

export interface ListBlock {
  kind: "list";
  heading?: string;
  items: ListItem[];
}

export interface ListItem {
  /** An emoji. It repeats what the words say and never stands alone. */
  mark?: string;
  /** Shown in bold before the text, such as "1A" or "3.". */
  label?: string;
  text: string;
  /** Shown in a fixed-width font after the text, such as "C_A_E". */
  pattern?: string;
  /** A smaller line below. */
  detail?: string;
}

export const TILE_LEVELS = [
  { name: "easy", emoji: "🟨" },
  { name: "medium", emoji: "🟩" },
  { name: "hard", emoji: "🟦" },
  { name: "trickiest", emoji: "🟪" },
] as const;

/** Rows of four tiles below the groups that are already known. */
export interface TilesBlock {
  kind: "tiles";
  groups: { name: string; level: number; tiles: string[]; missed?: boolean }[];
  tiles: string[];
}

/** Rows of squares; `null` is a block. */
export interface GridBlock {
  kind: "grid";
  rows: (Square | null)[][];
}

export interface Square {
  number?: number;
  letter?: string;
  mark?: "right" | "wrong" | "revealed";
  /** Part of a theme word. */
  shaded?: boolean;
}

export type Input = ButtonInput | MenuInput | PickInput | FormInput;

/** Plays `move` when pressed. */
export interface ButtonInput {
  kind: "button";
  label: string;
  move: string;
}

/** Plays the move of the one option chosen. Any number of options; renderers page them. */
export interface MenuInput {
  kind: "menu";
  label: string;
  options: { label: string; detail?: string; move: string }[];
}

/** Plays the `count` chosen options, one a line. At most 25 options. */
export interface PickInput {
  kind: "pick";
  label: string;
  count: number;
  options: string[];
}

/** Plays the fields that were changed, as one "key: value" a line. Any number of fields; renderers page them. */
export interface FormInput {
  kind: "form";
  label: string;
  fields: FormField[];
}

export interface FormField {
  /** Short, such as "1A" or "3". */
  key: string;
  label: string;
  /** The clue or question. */
  prompt: string;
  placeholder?: string;
  value?: string;
  maxLength: number;
}

export function makePickMove(chosen: readonly string[]): string {
  return chosen.join("\n");
}

export function makeFormMove(answers: readonly { key: string; value: string }[]): string {
  return answers.map(({ key, value }) => `${key}: ${value.replace(/\s+/g, " ")}`).join("\n");
}
