import { spellingOf } from "../../spelling.ts";
import { isSameAnswer } from "../answer.ts";
import type { Example } from "../puzzle.ts";
import { inTwoHalves } from "./halves.ts";
import { fromAlteredPhrase, throughHiddenWord } from "./hidden-steps.ts";
import { CANDIDATES, type Candidate, sentence, type Theory } from "./pairing.ts";
import { termFor } from "./shelf.ts";
import { type Lesson, learnSlot } from "./slot.ts";
import { isPhrase } from "./term.ts";

/** What a theory keeps when it misses an example, since a sound theory can still lack one word. */
const BENEFIT_OF_DOUBT = 0.02;
/** A theory of two words has more ways to fit the examples by luck than the first, which has one. */
const INDIRECTNESS = 0.2;
/** No other theory is sought once the simplest has earned this much. */
const AMPLE_TRUST = 0.6;

/** Studies the examples, and returns a theory that trusts each account as far as it would have solved them. */
export function study(examples: readonly Example[], lesson: Lesson): Theory {
  const theories = theoriesOf(examples, lesson);
  const trusts =
    theories.length > 1
      ? theories.map((theory, index) => trustIn(theory, examples) * (index === 0 ? 1 : INDIRECTNESS))
      : [1];
  const total = trusts.reduce((sum, trust) => sum + trust, 0);
  return (question) => {
    const merged = new Map<string, Candidate>();
    for (const [index, theory] of theories.entries()) {
      const share = (trusts[index] as number) / total;
      if (share < 0.03) continue;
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

function trustIn(theory: Theory, examples: readonly Example[]): number {
  return examples.reduce((trust, { question, answer }) => {
    const right = theory(question).filter((candidate) => isSameAnswer(candidate.answer, answer, true));
    return trust * right.reduce((sum, { probability }) => sum + probability, BENEFIT_OF_DOUBT);
  }, 1);
}

function theoriesOf(examples: readonly Example[], lesson: Lesson): Theory[] {
  const cases = examples.map(({ question, answer }) => ({ question, answer: termFor(answer) }));
  const slot = learnSlot(cases, lesson);
  const whole: Theory = (question) =>
    slot.rank(question, CANDIDATES).map(({ term, score }) => ({
      answer: term.text,
      probability: Math.exp(score),
      explain: () => sentence(term, slot.reasons(question, term)),
    }));
  const isPlain = cases.every(({ answer }) => !isPhrase(answer));
  if (examples.length === 0 || (isPlain && trustIn(whole, examples) > AMPLE_TRUST)) return [whole];
  const hidden = lesson.knowledge.findsHiddenSteps ? throughHiddenWord(examples, slot, lesson) : [];
  return [whole, ...inTwoHalves(examples, lesson), ...fromAlteredPhrase(examples, lesson), ...hidden];
}
