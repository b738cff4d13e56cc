import { spellingOf } from "../../spelling.ts";
import { isSameAnswer } from "../answer.ts";
import type { Example } from "../puzzle.ts";
import type { Lesson } from "./slot.ts";
import { type Candidate, type Theory, theoriesOf } from "./theories.ts";

/** What a theory keeps when it misses an example, since a sound theory can still lack one word. */
const BENEFIT_OF_DOUBT = 0.02;

/** Studies the examples, and returns a theory that trusts each account as far as it would have solved them. */
export function study(examples: readonly Example[], lesson: Lesson): Theory {
  const theories = theoriesOf(examples, lesson);
  const trustIn = (theory: Theory): number =>
    examples.reduce((trust, { question, answer }) => {
      const right = theory(question).filter((candidate) => isSameAnswer(candidate.answer, answer, true));
      return trust * right.reduce((sum, { probability }) => sum + probability, BENEFIT_OF_DOUBT);
    }, 1);
  const trusts = theories.length > 1 ? theories.map(trustIn) : [1];
  const total = trusts.reduce((sum, trust) => sum + trust, 0);
  return (question) => {
    const merged = new Map<string, Candidate>();
    for (const [index, theory] of theories.entries()) {
      const share = (trusts[index] as number) / total;
      if (share < 0.01) continue;
      for (const candidate of theory(question)) {
        const key = spellingOf(candidate.answer);
        const [earlier, probability] = [merged.get(key), share * candidate.probability];
        const stronger = earlier && earlier.probability > probability ? earlier : candidate;
        merged.set(key, { ...stronger, probability: probability + (earlier?.probability ?? 0) });
      }
    }
    return [...merged.values()].sort((one, other) => other.probability - one.probability);
  };
}
