import type { Standing } from "../game.ts";
import { isFinished, type QuestionState, type SundayState } from "./state.ts";

/** Both are percentages of what one question is worth. */
export const WRONG_TRY_COST = 20;
export const HINT_COST = 15;

export function scoreOf({ questions }: SundayState): number {
  const earned = questions
    .filter(({ status }) => status === "solved")
    .reduce((sum, { wrong, hints }) => sum + 100 - wrong.length * WRONG_TRY_COST - hints * HINT_COST, 0);
  return Math.round(earned / questions.length);
}

function shareMark({ status, wrong, hints }: QuestionState): string {
  if (status !== "solved") return status === "missed" ? "❌" : "⬜";
  if (hints > 0) return "💡";
  return wrong.length === 0 ? "⭐" : "✅";
}

export function standing(state: SundayState): Standing {
  const { questions, mechanism } = state;
  return {
    finished: isFinished(state),
    solved: questions.every(({ status }) => status === "solved"),
    score: scoreOf(state),
    assisted: questions.some(({ hints }) => hints > 0),
    parts: questions.map(({ status, wrong }) => ({
      solved: status === "solved",
      firstTry: status === "solved" && wrong.length === 0,
      ...(mechanism && { kind: mechanism }),
    })),
    share: questions.map(shareMark).join(""),
  };
}
