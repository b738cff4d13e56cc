import { z } from "zod";
import { spellingOf } from "../spelling.ts";
import { splitPair } from "./answer.ts";

export const MAX_ANSWER_LENGTH = 80;
export const MAX_ANSWERS = 200;
const MAX_QUESTIONS = 20;
const MAX_EXAMPLES = 3;
/** With its marks, tries and hints, a board of this much text fits one Discord message. */
const MAX_BOARD_TEXT = 2600;

function text(name: string, maxLength: number): z.ZodType<string> {
  return z
    .string({ error: `${name} must be text.` })
    .transform((value) => value.replace(/\s+/g, " ").trim())
    .pipe(
      z
        .string()
        .min(1, { error: `${name} cannot be empty.`, abort: true })
        .max(maxLength, `${name} has at most ${maxLength} characters.`),
    );
}

const answerSchema = text("An answer", MAX_ANSWER_LENGTH).refine(
  (answer) => spellingOf(answer) !== "",
  "An answer needs a letter or a digit.",
);

const exampleSchema = z.object(
  { question: text("A question", 200), answer: answerSchema },
  { error: "An example needs a question and an answer." },
);

const questionSchema = z
  .object(
    {
      question: text("A question", 200),
      /** Every answer that is right. Hints and the explanation are about the first. */
      answers: z
        .array(answerSchema, { error: "A question needs a list of answers." })
        .min(1, "A question needs at least one answer.")
        .max(MAX_ANSWERS, `A question has at most ${MAX_ANSWERS} answers.`),
      explanation: text("An explanation", 200).optional(),
      /** The answer is two things in either order. When absent, one comma or slash says so. */
      unordered: z.boolean({ error: "Write true or false." }).optional(),
    },
    { error: "A question needs its text and a list of answers." },
  )
  .refine(({ unordered, answers }) => !unordered || answers.every((answer) => splitPair(answer)), {
    path: ["answers"],
    error: 'An unordered answer needs two halves, such as "cat, dog".',
  });

const letterCount = z
  .int({ error: "A count of letters must be a whole number." })
  .min(0, "A count of letters cannot be negative.")
  .default(0);

/** How many letters at each end of every answer the player is told. Hints show others. */
const givenLettersSchema = z.object(
  { start: letterCount, end: letterCount },
  { error: 'Write the given letters as {"start": 1, "end": 0}.' },
);

const fieldsSchema = z.object({
  game: z.literal("sunday"),
  title: text("The title", 80).optional(),
  author: text("The author", 80).optional(),
  mechanism: text("The mechanism", 40).optional(),
  rule: text("The rule", 1200),
  givenLetters: givenLettersSchema.optional(),
  examples: z
    .array(exampleSchema, { error: "The examples must be a list." })
    .max(MAX_EXAMPLES, `A puzzle has at most ${MAX_EXAMPLES} examples.`)
    .default([]),
  questions: z
    .array(questionSchema, { error: "A puzzle needs a list of questions." })
    .min(1, "A puzzle needs at least one question.")
    .max(MAX_QUESTIONS, `A puzzle has at most ${MAX_QUESTIONS} questions.`),
});

export type SundayPuzzle = z.output<typeof fieldsSchema>;
export type GivenLetters = z.output<typeof givenLettersSchema>;
export type Example = SundayPuzzle["examples"][number];
export type Question = SundayPuzzle["questions"][number];

export const puzzleSchema: z.ZodType<SundayPuzzle> = fieldsSchema.refine(
  (puzzle) => boardTextLength(puzzle) <= MAX_BOARD_TEXT,
  {
    path: ["questions"],
    error: `The rule, examples, questions, first answers and explanations have at most ${MAX_BOARD_TEXT} characters together.`,
  },
);

function boardTextLength({ rule, examples, questions }: SundayPuzzle): number {
  return [
    rule,
    ...examples.flatMap(({ question, answer }) => [question, answer]),
    ...questions.flatMap(({ question, answers, explanation }) => [question, answers[0], explanation]),
  ].join("").length;
}
