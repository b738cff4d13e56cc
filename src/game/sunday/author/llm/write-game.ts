import { ask } from "../../../ask.ts";
import type { Authored, History } from "../../../author.ts";
import type { LanguageModel } from "../../../player.ts";
import { makeRandom } from "../../../random.ts";
import { isSameAnswer } from "../../answer.ts";
import type { Example, SundayPuzzle } from "../../puzzle.ts";
import { composeFresh, keysOf, makePuzzle } from "../day.ts";
import { answersTo, type Draft } from "../mechanism.ts";
import { checkConformity, type Frame, findFrame } from "./conformity.ts";
import {
  drawShots,
  GAME_FIELDS,
  openingMessages,
  parseItems,
  repairMessages,
  solveAfresh,
} from "./prompts.ts";

/** Replies in one try: the first, and those asked for when too few questions have passed. */
const REPLIES_A_TRY = 3;

/** How one proposed question fared at the two gates. */
export interface Gated {
  consistent: boolean;
  conforms: boolean;
}

interface Order {
  seed: string;
  history: History;
  model: LanguageModel;
  /** Told of each question as it is judged, so that a provider's failure loses no count. */
  onGated(gated: Gated): void;
}

/** The questions that pass both gates, and a line for the writer about each that does not. */
async function gate(
  frame: Frame,
  items: readonly Example[],
  { model, onGated }: Order,
): Promise<{ passed: Draft[]; faults: string[] }> {
  const solved = await solveAfresh(model, frame, items);
  const passed: Draft[] = [];
  const faults: string[] = [];
  items.forEach((item, index) => {
    const rightAnswers = [item.answer, ...answersTo(frame.rule, item.question)];
    const consistent = rightAnswers.some((answer) => isSameAnswer(solved[index] ?? "", answer));
    const draft = checkConformity(frame, item);
    onGated({ consistent, conforms: draft.ok });
    if (draft.ok && consistent) passed.push(draft.value);
    else faults.push(`${item.question}: ${draft.ok ? "A solver did not get it." : draft.error}`);
  });
  return { passed, faults };
}

/**
 * One try at a game by few-shot generation. The model picks the rule and writes the questions; the
 * rule's wording, the full lists of answers and the explanations are the verifier's.
 */
export async function writeGame(order: Order): Promise<Authored<SundayPuzzle> | undefined> {
  const { seed, history, model } = order;
  const random = makeRandom(seed);
  const shots = drawShots(random);
  const messages = openingMessages(shots);
  const seen = new Set(shots.flatMap(({ examples }) => examples.map(({ question }) => question)));
  const drafts: Draft[] = [];
  let frame: Frame | undefined;
  for (let replies = 0; replies < REPLIES_A_TRY; replies++) {
    const { mechanism, category, questions } = await ask(model, messages, GAME_FIELDS);
    frame ??= findFrame(mechanism, category);
    if (!frame) return undefined;
    const items = parseItems(questions, frame).filter(({ question }) => {
      const isNew = !seen.has(question);
      seen.add(question);
      return isNew;
    });
    if (items.length === 0) return undefined;
    const { passed, faults } = await gate(frame, items, order);
    drafts.push(...passed);
    const day = composeFresh(frame.rule, drafts, history, random);
    if (day) return { puzzle: makePuzzle(frame.mechanism, frame.rule, day, random), keys: keysOf(day) };
    messages.push(...repairMessages(frame, items, faults));
  }
  return undefined;
}
