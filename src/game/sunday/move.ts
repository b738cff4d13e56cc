import { GIVE_UP } from "../game.ts";
import { fail, ok, type Result } from "../result.ts";
import { spellingOf } from "../spelling.ts";
import { isSameAnswer } from "./answer.ts";
import { nextHint } from "./hint.ts";
import { MAX_ANSWER_LENGTH } from "./puzzle.ts";
import type { QuestionState, SundayState } from "./state.ts";

export interface Attempt {
  index: number;
  answer: string;
}

export type Move =
  /** `refusals` say why the move's other lines were left out. */
  | { kind: "answer"; attempts: Attempt[]; refusals: string[] }
  | { kind: "hint" | "skip"; index: number }
  | { kind: "give up" };

const MAX_REFUSALS = 5;
const REQUEST = /^(hint|skip)(?: (?:for |on )?(?:question |q|#)?(\d+))?[.!]?$/i;
const NUMBERED = /^(?:- )?(?:question ?|q|#)?(\d{1,3})(?: ?[:)=]|\.(?!\d)| [-–—] )(.*)$/i;

export function parseMove(text: string, state: SundayState): Result<Move> {
  const lines = text
    .split("\n")
    .map((line) =>
      line
        .replace(/[*|~`]|__/g, "")
        .replace(/\s+/g, " ")
        .trim(),
    )
    .filter(Boolean);
  const [first] = lines;
  if (first === undefined) return fail("Type an answer first.");
  if (lines.length > 1 || NUMBERED.test(first)) return parseAnswers(lines, state);
  if (spellingOf(first) === spellingOf(GIVE_UP)) return ok({ kind: "give up" });
  const [, request, number] = REQUEST.exec(first) ?? [];
  if (request) return parseRequest(request.toLowerCase() === "hint" ? "hint" : "skip", number, state);
  return parseBareAnswer(first, state);
}

function firstOpenNumber({ questions }: SundayState): number {
  return questions.findIndex(({ status }) => status === "open") + 1;
}

function openQuestion(number: number, { questions }: SundayState): Result<QuestionState> {
  const question = questions[number - 1];
  if (!question) return fail(`There is no question ${number}.`);
  if (question.status === "open") return ok(question);
  return fail(`Question ${number} is already ${question.status === "solved" ? "solved" : "closed"}.`);
}

function parseRequest(kind: "hint" | "skip", digits: string | undefined, state: SundayState): Result<Move> {
  if (digits === undefined) return fail(`Say which question, as in "${kind} ${firstOpenNumber(state)}".`);
  const number = Number(digits);
  const question = openQuestion(number, state);
  if (!question.ok) return question;
  if (kind === "hint" && !nextHint(question.value)) return fail(`Question ${number} has no more hints.`);
  return ok({ kind, index: number - 1 });
}

function parseBareAnswer(answer: string, state: SundayState): Result<Move> {
  const open = firstOpenNumber(state);
  // "2 left feet" could be LEFT FEET for question 2, and a wrong reading would cost a try.
  const [, digits] = /^(\d+) /.exec(answer) ?? [];
  if (digits && openQuestion(Number(digits), state).ok) {
    return fail(`Put the question's number and a colon first, as in "${digits}: your answer".`);
  }
  return parseAnswers([`${open}: ${answer}`], state);
}

function parseAnswers(lines: readonly string[], state: SundayState): Result<Move> {
  const attempts: Attempt[] = [];
  const reasons = new Set<string>();
  for (const line of lines) {
    const attempt = parseAttempt(line, state);
    if (!attempt.ok) reasons.add(attempt.error);
    else if (attempts.every(({ index }) => index !== attempt.value.index)) attempts.push(attempt.value);
    else reasons.add(`Only your first answer to question ${attempt.value.index + 1} counts.`);
  }
  const refusals = [...reasons].slice(0, MAX_REFUSALS);
  return attempts.length > 0 ? ok({ kind: "answer", attempts, refusals }) : fail(refusals.join("\n"));
}

function parseAttempt(line: string, state: SundayState): Result<Attempt> {
  const [, digits, rest] = NUMBERED.exec(line) ?? [];
  if (rest === undefined) return fail('Start each line with its question\'s number, as in "2: your answer".');
  const number = Number(digits);
  const answer = rest.trim();
  const question = openQuestion(number, state);
  if (!question.ok) return question;
  if (answer.length > MAX_ANSWER_LENGTH || spellingOf(answer).length > MAX_ANSWER_LENGTH) {
    return fail(`The answer to question ${number} has at most ${MAX_ANSWER_LENGTH} characters.`);
  }
  if (spellingOf(answer) === "") return fail(`The answer to question ${number} needs a letter or a digit.`);
  if (question.value.wrong.some((earlier) => isSameAnswer(answer, earlier))) return fail(repeated(number));
  return ok({ index: number - 1, answer });
}

export function repeated(number: number): string {
  return `You have already tried that for question ${number}, so it costs nothing.`;
}
