import { isOffensive } from "../../../lexicon/offensive.ts";
import { GIVE_UP } from "../../game.ts";
import type { Decision, Level, Observation, Solver } from "../../player.ts";
import { isSameAnswer } from "../answer.ts";
import type { SundayState } from "../state.ts";
import { KNOWLEDGE } from "./levels.ts";
import type { Candidate, Theory } from "./theories.ts";
import { study } from "./think.ts";

/** Below this, an answer would be noise and no guess. */
const LEAST_PROBABILITY = 0.001;
const SURE = 0.4;

function makePlayer(level: Level): (observation: Observation<SundayState>) => Promise<Decision> {
  let theory: Theory | undefined;
  const candidatesByQuestion = new Map<string, Candidate[]>();
  return async ({ state, turns }) => {
    const index = state.questions.findIndex(({ status }) => status === "open");
    const open = state.questions[index];
    if (!open) return { move: GIVE_UP, reasoning: "There is nothing left to answer." };
    theory ??= study(state.examples, { rule: state.rule, knowledge: KNOWLEDGE[level] });
    const candidates = candidatesByQuestion.get(open.question) ?? theory(open.question);
    candidatesByQuestion.set(open.question, candidates);
    const moveOf = ({ answer }: Candidate): string => `${index + 1}: ${answer.toUpperCase()}`;
    const choice = candidates.find(
      (candidate) =>
        candidate.probability >= LEAST_PROBABILITY &&
        !open.wrong.some((wrong) => isSameAnswer(candidate.answer, wrong)) &&
        !turns.some(({ move }) => move === moveOf(candidate)) &&
        !isOffensive(candidate.answer),
    );
    if (!choice) return { move: `skip ${index + 1}`, reasoning: "Nothing that I know fits this one." };
    const opening = open.wrong.length > 0 ? "Another idea: " : choice.probability < SURE ? "A hunch: " : "";
    return { move: moveOf(choice), reasoning: opening + choice.explain() };
  };
}

export const solver: Solver<SundayState> = { makePlayer };
