import { isMostlyName, isWord, lemmasOf } from "../../../../lexicon/words.ts";
import { fail, ok, type Result } from "../../../result.ts";
import type { Example } from "../../puzzle.ts";
import { rarityOf, wordsOf } from "../bank.ts";
import { categoryNames, materialOf } from "../category.ts";
import { lettersOf } from "../letter-game.ts";
import { brokenPairs } from "../letters.ts";
import type { Draft, Mechanism, Rule } from "../mechanism.ts";
import { MECHANISMS } from "../mechanisms/index.ts";
import { verify } from "../verify.ts";
import { isFamiliar, isPleasant } from "../vocabulary.ts";

const SENTENCE = /^[A-Z][A-Za-z ,'-]{10,110}[.!?]$/;
const LEAST_SENTENCE_WORDS = 4;

/** A rule that the verifier can check on any question, with the program's own questions as its yardstick. */
export interface Frame {
  mechanism: string;
  category: string;
  rule: Rule;
  drafts: Draft[];
}

/** Letter play on a category. A new definition, or how familiar a new phrase is, is beyond any verifier. */
export function checkableMechanisms(): Mechanism[] {
  const categories = categoryNames();
  return MECHANISMS.filter(
    ({ gives, parameters }) => gives === "letters" && parameters().some((name) => categories.includes(name)),
  );
}

export function findFrame(mechanism: string, category: string): Frame | undefined {
  const isNamed = (name: string, given: string): boolean => name.toLowerCase() === given.toLowerCase();
  const found = checkableMechanisms().find(({ name }) => isNamed(name, mechanism));
  const parameter = found?.parameters().find((name) => isNamed(name, category));
  if (!found || !parameter) return undefined;
  const rule = found.rule(parameter);
  const drafts = rule.drafts();
  return drafts.length > 0 ? { mechanism: found.name, category: parameter, rule, drafts } : undefined;
}

export function asksSentences({ drafts }: Frame): boolean {
  return drafts.some(({ question }) => /[a-z]/.test(question));
}

/** "HASTE + N" and "BLIND + U" are both "word + letter". */
function shapeOf(question: string): string {
  return question
    .replace(/[A-Z]+/g, ({ length }) => (length > 1 ? "word" : "letter"))
    .replace(/_(?: _)*/g, "blanks");
}

/** Short scraps such as "ach" pass for names, and would let an answer be cut anywhere. */
function isOrdinary(word: string): boolean {
  return /^[ai]$/.test(word) || isWord(word, 50) || (word.length > 3 && isMostlyName(word));
}

function flawInSentence(question: string, answer: string): string | undefined {
  const words = wordsOf(question).map((word) => word.replace(/'.*/, ""));
  const isSentence =
    SENTENCE.test(question) && !/[A-Z]{2}/.test(question) && words.length >= LEAST_SENTENCE_WORDS;
  if (!isSentence) return "It is not one short, ordinary sentence.";
  const stranger = words.find((word) => !isOrdinary(word));
  if (stranger) return `${stranger} is not a common word.`;
  return words.some((word) => word.toUpperCase().includes(answer))
    ? "One word holds the whole answer."
    : undefined;
}

function flawInWords({ category, drafts }: Frame, question: string, answer: string): string | undefined {
  if (!drafts.some((draft) => shapeOf(draft.question) === shapeOf(question))) {
    return "It is not written like the examples.";
  }
  const words: string[] = question.match(/[A-Z]{2,}/g) ?? [];
  const stranger = words.find((word) => !isFamiliar(word));
  if (stranger) return `${stranger} is not a common word.`;
  const { listed } = materialOf(category);
  if (words.some((word) => listed.has(word))) return "The question is itself in the category.";
  const disguiseOf = (item: Example): number => brokenPairs(lettersOf(item.question), item.answer);
  const stems = words.flatMap((word) => lemmasOf(word.toLowerCase()));
  const isTrivial =
    disguiseOf({ question, answer }) < Math.max(1, Math.min(...drafts.map(disguiseOf))) ||
    stems.some((stem) => answer.startsWith(stem.toUpperCase())) ||
    /^(?:E?[SDR]|ING|Y)$/.test(answer.replace(new RegExp(`^${lettersOf(question)}`), ""));
  return isTrivial ? "The answer is too plain in the question." : undefined;
}

/** The paper's conformity, checked by program, and a bar that its games fell short of: nothing trivial. */
export function checkConformity(frame: Frame, { question, answer }: Example): Result<Draft> {
  const { mechanism, category } = frame;
  const proof = verify({ mechanism, parameter: category, question, answer });
  if (!proof.ok) return proof;
  const [proved = ""] = proof.value.answers;
  if (!materialOf(category).askable.includes(proved)) return fail("The answer is not one well-known word.");
  const flaw = asksSentences(frame) ? flawInSentence(question, proved) : flawInWords(frame, question, proved);
  if (flaw) return fail(flaw);
  if (!isPleasant(wordsOf(question).join(" "))) return fail("It is not fit for a family.");
  return ok({ question, answer: proved, difficulty: proved.length + rarityOf(proved) });
}
