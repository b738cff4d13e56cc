import { isOffensive } from "../../../lexicon/offensive.ts";
import { GIVE_UP } from "../../game.ts";
import type { Decision, Level, Observation, Solver } from "../../player.ts";
import { isSameAnswer } from "../answer.ts";
import type { Example } from "../puzzle.ts";
import type { SundayState } from "../state.ts";
import { KNOWLEDGE } from "./levels.ts";
import type { Candidate, Theory } from "./pairing.ts";
import { study } from "./theories.ts";

/** Below this, an answer would be noise and no guess. */
const LEAST_PROBABILITY = 0.001;
const SURE = 0.4;

/** Each further example means studying the game again, which soon stops paying. */
const MAX_EXAMPLES = 3;

/** A question that took more than one try shows that the game is not yet understood. */
function surprisesIn({ questions }: SundayState): Example[] {
  return questions.flatMap(({ question, given, wrong }) =>
    given && wrong.length > 0 ? [{ question, answer: given }] : [],
  );
}

function makePlayer(level: Level): (observation: Observation<SundayState>) => Promise<Decision> {
  let studied: { theory: Theory; examples: number } | undefined;
  const candidatesByQuestion = new Map<string, Candidate[]>();
  return async ({ state, turns }) => {
    const index = state.questions.findIndex(({ status }) => status === "open");
    const open = state.questions[index];
    if (!open) return { move: GIVE_UP, reasoning: "There is nothing left to answer." };
    const examples = [...state.examples, ...surprisesIn(state)].slice(0, MAX_EXAMPLES);
    if (studied?.examples !== examples.length) {
      studied = {
        theory: study(examples, { rule: state.rule, knowledge: KNOWLEDGE[level] }),
        examples: examples.length,
      };
    }
    const candidates = candidatesByQuestion.get(open.question) ?? studied.theory(open.question);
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
