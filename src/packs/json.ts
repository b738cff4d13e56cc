import { fail, ok, type Result } from "../game/result.ts";
import { type PackLimits, tooManyPuzzles } from "./limits.ts";

const MAX_NESTING = 16;
const MAX_VALUES_A_PUZZLE = 10_000;
const QUOTED_CHARACTERS = 20;
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[[\]{},\n]/g;

export interface JsonItem {
  value: unknown;
  line: number;
}

/** An outermost value: its text, the line where it starts, and those of its items if it is an array. */
interface Span {
  text: string;
  line: number;
  itemLines: number[];
}

/** The objects of an array, of JSON Lines, or of pretty-printed objects one after another. */
export function parseJsonItems(text: string, limits: PackLimits): Result<JsonItem[]> {
  const spans = findSpans(text, limits);
  if (!spans.ok) return spans;
  const items: JsonItem[] = [];
  for (const span of spans.value) {
    const parsed = parseSpan(span);
    if (!parsed.ok) return parsed;
    const values: unknown[] = Array.isArray(parsed.value) ? parsed.value : [parsed.value];
    if (items.length + values.length > limits.maxPuzzles) return tooManyPuzzles(limits);
    for (const [index, value] of values.entries())
      items.push({ value, line: span.itemLines[index] ?? span.line });
  }
  return ok(items);
}

/** Counts brackets, which finds the lines for messages and applies the limits before anything is built. */
function findSpans(text: string, limits: PackLimits): Result<Span[]> {
  const spans: Span[] = [];
  let [depth, line, start, end, values] = [0, 1, 0, 0, 0];
  let span: Span = { text: "", line, itemLines: [] };
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const opens = token === "[" || token === "{";
    if (depth === 0) {
      if (!(opens || token === "\n" || token === ",") || text.slice(end, index).trim())
        return strayText(line);
      end = index + 1;
    }
    if (token === "\n") line++;
    else if (token === "," && ++values >= MAX_VALUES_A_PUZZLE) {
      return fail(`Line ${line}: a puzzle holds over ${MAX_VALUES_A_PUZZLE.toLocaleString("en")} values.`);
    } else if (opens) {
      if (depth === 0) [start, span] = [index, { text: "", line, itemLines: [] }];
      const isItem = depth === 1 && text[start] === "[";
      if (isItem) span.itemLines.push(line);
      if (isItem || depth === 0) values = 0;
      if (spans.length + span.itemLines.length > limits.maxPuzzles) return tooManyPuzzles(limits);
      if (++depth > MAX_NESTING)
        return fail(`Line ${line}: the JSON is nested over ${MAX_NESTING} levels deep.`);
    } else if ((token === "]" || token === "}") && --depth === 0) {
      end = index + 1;
      spans.push({ ...span, text: text.slice(start, end) });
    }
  }
  if (depth > 0) return ok([...spans, { ...span, text: text.slice(start) }]);
  return text.slice(end).trim() ? strayText(line) : ok(spans);
}

function strayText(line: number): Result<never> {
  return fail(`Line ${line} is not valid JSON: it has text outside any object.`);
}

function parseSpan({ text, line }: Span): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch (error) {
    const [cause = "", position] = (error as SyntaxError).message.split(/(?: in JSON)? at position /);
    const reason = cause.replace(/\.* is not valid JSON$/, "").replace(/\s+/g, " ");
    if (!position) return fail(`The JSON that starts on line ${line} is not valid: ${reason}.`);
    const at = Number.parseInt(position, 10);
    const linesIn = text.slice(0, at).split("\n").length - 1;
    const from = linesIn > 0 ? `, in the JSON that starts on line ${line},` : "";
    const near = text.slice(Math.max(0, at - QUOTED_CHARACTERS), at + QUOTED_CHARACTERS).replace(/\s+/g, " ");
    return fail(`Line ${line + linesIn}${from} is not valid JSON: ${reason}, near: ${near}`);
  }
}
