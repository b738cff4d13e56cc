import { playOut } from "../../game/engine.ts";
import { GIVE_UP } from "../../game/game.ts";
import type { Player } from "../../game/player.ts";
import { makeRandom } from "../../game/random.ts";
import { spellingOf } from "../../game/spelling.ts";
import { isSameAnswer } from "../../game/sunday/answer.ts";
import type { Question, SundayPuzzle } from "../../game/sunday/puzzle.ts";
import { rules } from "../../game/sunday/rules.ts";
import type { Experiment, Subject, Trial } from "./experiment.ts";
import { countOf, makeTable, type Table, totalsBy, totalsTable, yearOf } from "./figures.ts";
import { chooseOption, makeAnswerer, PROMPT_STYLES, type PromptStyle } from "./sunday-prompts.ts";

const DISTRACTORS = 3;

/** The same text but for capitals, since files differ in how they write answers. */
export function isExactMatch(response: string, answer: string): boolean {
  return response.trim().toUpperCase() === answer.toUpperCase();
}

/** Either holds the other, by letters and digits alone. It passes "a" for most answers, so play never uses it. */
export function isLooseMatch(response: string, answer: string): boolean {
  const [given, wanted] = [spellingOf(response), spellingOf(answer)];
  return given !== "" && (given.includes(wanted) || wanted.includes(given));
}

/** A question's answer among those of three other questions, if the game has three that are wrong for it. */
export function optionsFor(puzzle: SundayPuzzle, { question, answers }: Question): string[] | undefined {
  const random = makeRandom(`${puzzle.rule}/${question}`);
  const options = answers.slice(0, 1);
  for (const other of random.shuffled(puzzle.questions.flatMap((each) => each.answers.slice(0, 1)))) {
    if (![...answers, ...options].some((taken) => isSameAnswer(other, taken, true))) options.push(other);
  }
  return options.length > DISTRACTORS ? random.shuffled(options.slice(0, DISTRACTORS + 1)) : undefined;
}

/** What a player answers, in order, on a board of that one question. */
async function triesOf(player: Player, puzzle: SundayPuzzle, question: Question): Promise<string[]> {
  const board = { ...puzzle, questions: [question] };
  const { turns } = await playOut(rules, board, player);
  return turns.flatMap(({ move }) => {
    const parsed = rules.parseMove(move || GIVE_UP, rules.start(board));
    return parsed.ok && parsed.value.kind === "answer"
      ? parsed.value.attempts.map(({ answer }) => answer)
      : [];
  });
}

function breakdowns(name: string, trials: readonly Trial<SundayPuzzle>[], measure: string): Table[] {
  return [
    makeTable(
      `${name}, by category`,
      totalsBy(trials, measure, ({ mechanism }) => mechanism),
    ),
    makeTable(`${name}, by year`, totalsBy(trials, measure, yearOf)),
  ];
}

function freeResponse(style: PromptStyle): Experiment<SundayPuzzle> {
  return {
    name: style,
    title: `Free response, ${style} prompt`,
    needsLanguageModel: style === "plain" ? undefined : "the built-in model reads no prompt",
    async run(puzzle, { model, makePlayer }) {
      const answerer = model && (await makeAnswerer(model, style, puzzle));
      const exact: boolean[] = [];
      const loose: boolean[] = [];
      for (const question of puzzle.questions) {
        const [response = ""] = answerer
          ? [await answerer(question.question)]
          : await triesOf(makePlayer(), puzzle, question);
        exact.push(question.answers.some((answer) => isExactMatch(response, answer)));
        loose.push(question.answers.some((answer) => isLooseMatch(response, answer)));
      }
      return { exact: countOf(exact), loose: countOf(loose) };
    },
    tables: (trials) => [
      totalsTable("Overall", trials, { exact: "Exact match", loose: "Loose match" }),
      ...breakdowns("Exact match", trials, "exact"),
      ...breakdowns("Loose match", trials, "loose"),
    ],
  };
}

/** A built-in level cannot read options: it takes its first answer that is one, or else guesses. */
async function pickUnprompted(
  { makePlayer }: Subject,
  puzzle: SundayPuzzle,
  question: Question,
  options: readonly string[],
): Promise<number> {
  const picks = (await triesOf(makePlayer(), puzzle, question)).map((tried) =>
    options.findIndex((option) => isSameAnswer(tried, option, true)),
  );
  return picks.find((pick) => pick >= 0) ?? makeRandom(options.join()).below(options.length);
}

function multipleChoice(name: "choice" | "answer-only"): Experiment<SundayPuzzle> {
  const isBlind = name === "answer-only";
  return {
    name,
    title: isBlind ? "Multiple choice without the question" : "Multiple choice",
    needsLanguageModel: isBlind ? "the built-in model works from the question alone" : undefined,
    async run(puzzle, subject) {
      const chosen: boolean[] = [];
      for (const question of puzzle.questions) {
        const options = optionsFor(puzzle, question);
        if (!options) continue;
        const pick = subject.model
          ? await chooseOption(subject.model, puzzle, isBlind ? undefined : question.question, options)
          : await pickUnprompted(subject, puzzle, question, options);
        chosen.push(options[pick] === question.answers[0]);
      }
      const { length } = puzzle.questions;
      return { chosen: countOf(chosen), unasked: { count: length - chosen.length, of: length } };
    },
    tables: (trials) => [
      totalsTable("Overall", trials, {
        chosen: "Right option (chance is 25%)",
        unasked: "Left out: too few distractors",
      }),
      ...breakdowns("Right option", trials, "chosen"),
    ],
  };
}

export const SUNDAY_EXPERIMENTS: readonly Experiment<SundayPuzzle>[] = [
  ...PROMPT_STYLES.map(freeResponse),
  multipleChoice("choice"),
  multipleChoice("answer-only"),
];
