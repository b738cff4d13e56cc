import type { Guess, Verdict } from "../game.ts";
import { plural } from "../spelling.ts";
import { isSameAnswer, looksLikePair, tidyAnswer, withoutArticle } from "./answer.ts";
import { makePattern } from "./hint.ts";
import { type Attempt, type Move, repeated } from "./move.ts";
import type { GivenLetters, Question, SundayPuzzle } from "./puzzle.ts";
import { isFinished, type QuestionState, type SundayState, triesLeft } from "./state.ts";

/** What a move did to one question. */
interface Step {
  index: number;
  after: QuestionState;
  feedback: string;
  guess?: Guess;
}

export function start({ rule, givenLetters, examples, questions }: SundayPuzzle): SundayState {
  return {
    rule,
    ...(givenLetters && { givenLetters }),
    examples,
    questions: questions.map(({ question }) => ({ question, status: "open", wrong: [], hints: 0 })),
  };
}

export function play(
  puzzle: SundayPuzzle,
  state: SundayState,
  move: Move,
): { state: SundayState; verdict: Verdict } {
  if (move.kind === "give up") {
    const questions = state.questions.map((each) => (each.status === "open" ? skipped(each) : each));
    const verdict = { feedback: "That's the round. Here is how it all works.", guesses: [] };
    return { state: revealed(puzzle, { ...state, questions }), verdict };
  }
  const both = (index: number): [Question, QuestionState] => [
    puzzle.questions[index] as Question,
    state.questions[index] as QuestionState,
  ];
  const steps =
    move.kind === "answer"
      ? move.attempts.map((attempt) => answer(attempt, ...both(attempt.index)))
      : [
          move.kind === "hint"
            ? hint(move.index, ...both(move.index), puzzle.givenLetters)
            : skip(move.index, both(move.index)[1]),
        ];
  const questions = state.questions.map(
    (before, index) => steps.find((step) => step.index === index)?.after ?? before,
  );
  const next = { ...state, questions };
  const refusals = move.kind === "answer" ? move.refusals : [];
  return {
    state: isFinished(next) ? revealed(puzzle, next) : next,
    verdict: {
      feedback: [...steps.map(({ feedback }) => feedback), ...refusals].join("\n"),
      guesses: steps.flatMap(({ guess }) => guess ?? []),
    },
  };
}

function answer({ index, answer }: Attempt, question: Question, before: QuestionState): Step {
  const number = index + 1;
  const allowance = `question ${number}`;
  const isPair = (listed: string): boolean => question.unordered ?? looksLikePair(listed);
  const given = question.answers.find((listed) => isSameAnswer(answer, listed, isPair(listed)));
  if (given !== undefined) {
    return {
      index,
      after: { ...before, status: "solved", given },
      feedback: `Question ${number} is right!`,
      guess: { text: tidyAnswer(given), found: index, allowance },
    };
  }
  // Only the puzzle knows that order is free, so a wrong pair turned round is not caught when parsed.
  if (question.answers.some(isPair) && before.wrong.some((earlier) => isSameAnswer(answer, earlier, true))) {
    return { index, after: before, feedback: repeated(number) };
  }
  const tried = { ...before, wrong: [...before.wrong, tidyAnswer(answer)] };
  const left = triesLeft(tried);
  return {
    index,
    after: left > 0 ? tried : { ...tried, status: "missed" },
    feedback: `Question ${number}: not that one. ${left > 0 ? plural(left, "try", "tries") : "No tries"} left.`,
    guess: { text: tidyAnswer(withoutArticle(answer)), allowance },
  };
}

function hint(index: number, { answers }: Question, before: QuestionState, given?: GivenLetters): Step {
  const hints = before.hints + 1;
  const pattern = makePattern(answers[0] ?? "", hints, given);
  return {
    index,
    after: { ...before, hints, pattern },
    feedback: `Question ${index + 1} looks like ${pattern}`,
  };
}

function skip(index: number, before: QuestionState): Step {
  return { index, after: skipped(before), feedback: `Question ${index + 1} is skipped.` };
}

function skipped(question: QuestionState): QuestionState {
  return { ...question, status: "skipped" };
}

function revealed({ mechanism, questions }: SundayPuzzle, state: SundayState): SundayState {
  return {
    ...state,
    ...(mechanism && { mechanism }),
    questions: state.questions.map((question, index) => {
      const { answers, explanation } = questions[index] as Question;
      return { ...question, reveal: { answers, ...(explanation && { explanation }) } };
    }),
  };
}
