import { plural } from "../spelling.ts";
import type { Block, Input, ListItem, View } from "../view.ts";
import { nextHint } from "./hint.ts";
import { MAX_ANSWER_LENGTH } from "./puzzle.ts";
import { HINT_COST, scoreOf } from "./score.ts";
import { isFinished, type QuestionState, type SundayState, TRIES, triesLeft } from "./state.ts";

const MARKS = { open: "❓", solved: "✅", missed: "❌", skipped: "⏭️" } as const;
/** The characters that all questions share for wrong or other answers, so that a long game still fits. */
const ASIDE_ROOM = 400;

export function view(state: SundayState): View {
  const { rule, examples, questions } = state;
  const room = Math.floor(ASIDE_ROOM / questions.length);
  const solved = questions.filter(({ status }) => status === "solved").length;
  const blocks: Block[] = [{ kind: "text", tone: "quote", text: rule }];
  if (examples.length > 0) {
    const items = examples.map(({ question, answer }) => ({ text: `${question} → ${answer}` }));
    blocks.push({ kind: "list", heading: "For example", items });
  }
  const items = questions.map((question, index) => ({
    mark: MARKS[question.status],
    label: `${index + 1}.`,
    ...(question.reveal ? revealedItem(question, room) : playingItem(question, room)),
  }));
  blocks.push({ kind: "list", heading: "Questions", items });
  return {
    status: `${solved} of ${questions.length} solved · ${plural(scoreOf(state), "point")}`,
    blocks,
    inputs: isFinished(state) ? [] : inputs(state),
  };
}

export function solution({ questions }: SundayState): ListItem[] {
  return questions.flatMap(({ question, reveal }, index) =>
    reveal ? [{ label: `${index + 1}.`, text: `${question} → ${reveal.answers[0]}` }] : [],
  );
}

function statusInWords(question: QuestionState): string {
  const { status, wrong, hints } = question;
  if (status === "open") return `${plural(triesLeft(question), "try", "tries")} left`;
  if (status !== "solved") return status === "missed" ? "Missed" : "Skipped";
  const when = wrong.length > 0 ? ` on try ${wrong.length + 1}` : "";
  return `Solved${when}${hints > 0 ? `, ${plural(hints, "hint")}` : ""}`;
}

function playingItem(state: QuestionState, room: number): ListItem {
  const { question, status, wrong, given, pattern } = state;
  const untouched = status === "open" && wrong.length === 0;
  const tried = status !== "solved" && wrong.length > 0 ? ` · not ${clipped(wrong.join(", "), room)}` : "";
  return {
    text: given ? `${question} → ${clipped(given, room * 2)}` : question,
    ...(status === "open" && pattern && { pattern }),
    ...(!untouched && { detail: statusInWords(state) + tried }),
  };
}

function revealedItem(state: QuestionState, room: number): ListItem {
  const [answer, ...rest] = state.reveal?.answers ?? [];
  const others = rest
    .filter(
      (other, index) =>
        other === state.given || !isMereVariant(other, [answer ?? "", ...rest.slice(0, index)]),
    )
    .sort((a, b) => Number(b === state.given) - Number(a === state.given));
  const also = others.length > 0 && `also ${clipped(others.slice(0, 3).join(", "), room)}`;
  return {
    text: `${state.question} → ${answer}`,
    detail: [statusInWords(state), state.reveal?.explanation, also].filter(Boolean).join(" · "),
  };
}

/** An earlier answer with a word put before it, or in another number or the possessive, is not worth showing. */
function isMereVariant(variant: string, earlier: readonly string[]): boolean {
  const stems = (text: string): string => text.replace(/(?:'S|IES|E?S|[EY])\b/g, "");
  return earlier.some((answer) => variant.endsWith(` ${answer}`) || stems(variant) === stems(answer));
}

function clipped(text: string, room: number): string {
  const characters = [...text];
  return characters.length > room ? `${characters.slice(0, room - 1).join("")}…` : text;
}

function inputs({ questions, givenLetters }: SundayState): Input[] {
  const open = questions.flatMap((each, index) =>
    each.status === "open" ? [{ ...each, number: index + 1 }] : [],
  );
  const fields = open.map((each) => ({
    key: `${each.number}`,
    label: `Question ${each.number}${triesLeft(each) < TRIES ? ` (${statusInWords(each)})` : ""}`,
    prompt: each.question,
    ...(each.pattern && { placeholder: each.pattern }),
    maxLength: MAX_ANSWER_LENGTH,
  }));
  const cost = plural(Number((HINT_COST / questions.length).toFixed(1)), "point");
  const options = open
    .filter((each) => nextHint(each))
    .map((each) => ({
      label: `Question ${each.number}`,
      detail: `Shows ${nextHint(each, givenLetters)}, for ${cost}`,
      move: `hint ${each.number}`,
    }));
  const form: Input = { kind: "form", label: "Answer", fields };
  return options.length > 0 ? [form, { kind: "menu", label: "Hint", options }] : [form];
}
