import { fail, ok, type Result } from "../../result.ts";
import { foldCase } from "../../spelling.ts";
import { isSameAnswer } from "../answer.ts";
import { answersTo } from "./mechanism.ts";
import { MECHANISMS } from "./mechanisms/index.ts";

/** A question from any author, written as the mechanism writes its own. */
export interface Proposal {
  mechanism: string;
  /** Such as a list's name, or a pair of initials. */
  parameter: string;
  question: string;
  answer: string;
}

export interface Proof {
  /** Every answer that obeys the rule, the proposed one first. */
  answers: string[];
  explanation: string;
}

/** Proves that an answer obeys its rule in both letters and meaning, or says which of them fails. */
export function verify({ mechanism, parameter, question, answer }: Proposal): Result<Proof> {
  const found = MECHANISMS.find(({ name }) => name === mechanism);
  if (!found) return fail(`There is no mechanism called ${mechanism}.`);
  if (!found.parameters().includes(parameter)) return fail(`${mechanism} has no rule for ${parameter}.`);
  const rule = found.rule(parameter);
  const answers = answersTo(rule, question);
  const proved = answers.find((listed) => isSameAnswer(answer, listed, rule.unordered));
  if (proved)
    return ok({ answers: [...new Set([proved, ...answers])], explanation: rule.explain(question, proved) });
  return rule.fits(question, foldCase(answer))
    ? fail(`${answer} has the right form, but is not known to have the meaning asked for.`)
    : fail(`${answer} does not obey the rule.`);
}
