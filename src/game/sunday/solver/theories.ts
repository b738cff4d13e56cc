import { lazy } from "../../../lexicon/columns.ts";
import { spellingOf } from "../../spelling.ts";
import { isSameAnswer } from "../answer.ts";
import type { Example } from "../puzzle.ts";
import { inTwoHalves } from "./halves.ts";
import { fromAlteredPhrase, throughHiddenWord } from "./hidden-steps.ts";
import { CANDIDATES, type Candidate, sentence, type Theory } from "./pairing.ts";
import { entryAt, placeOf, termFor } from "./shelf.ts";
import { type Lesson, learnSlot } from "./slot.ts";
import { isPhrase } from "./term.ts";

/** What a theory keeps when it misses an example, since a sound theory can still lack one word. */
const BENEFIT_OF_DOUBT = 0.02;
/** A theory of two words has more ways to fit the examples by luck than the first, which has one. */
const INDIRECTNESS = 0.2;
/** No other theory is sought once the simplest has earned this much. */
const AMPLE_TRUST = 0.6;
const LEAST_SHARE = 0.03;

/** Studies the examples, and returns a theory that trusts each account as far as it would have solved them. */
export function study(examples: readonly Example[], lesson: Lesson): Theory {
  const cases = examples.map(({ question, answer }) => ({ question, answer: termFor(answer) }));
  const slot = learnSlot(cases, lesson);
  const whole: Theory = (question) => {
    const { places, scores } = slot.rank(question, CANDIDATES);
    return Array.from(places, entryAt).map((term, rank) => ({
      answer: term.text,
      probability: Math.exp(scores[rank] as number),
      explain: () => sentence(term, slot.reasons(question, term)),
    }));
  };
  const isOnShelf = (asked: string): boolean =>
    cases.some(({ question, answer }) => question === asked && placeOf(answer) !== undefined);
  const trust = trustIn((question) => (isOnShelf(question) ? whole(question) : []), examples);
  const isPlain = cases.every(({ answer }) => !isPhrase(answer));
  if (examples.length === 0 || (isPlain && trust > AMPLE_TRUST)) return whole;
  const others = lazy(() =>
    [
      ...inTwoHalves(examples, lesson),
      ...fromAlteredPhrase(examples, lesson),
      ...(lesson.knowledge.findsHiddenSteps ? throughHiddenWord(examples, slot, lesson) : []),
    ].map((theory) => ({
      theory,
      trust: INDIRECTNESS * trustIn(theory, examples, (LEAST_SHARE * trust) / INDIRECTNESS),
    })),
  );
  return (question) => {
    const simple = lazy(() => whole(question));
    // The other theories are not even learnt until there is a question on which they could prevail.
    if (trust > INDIRECTNESS && trust * (simple()[0]?.probability ?? 0) > INDIRECTNESS) return simple();
    return merged([{ theory: simple, trust }, ...others()], question);
  };
}

function merged(accounts: readonly { theory: Theory; trust: number }[], question: string): Candidate[] {
  const total = accounts.reduce((sum, { trust }) => sum + trust, 0);
  const candidates = new Map<string, Candidate>();
  for (const { theory, trust } of accounts) {
    if (trust / total < LEAST_SHARE) continue;
    for (const candidate of theory(question)) {
      const key = spellingOf(candidate.answer);
      const [earlier, probability] = [candidates.get(key), (trust / total) * candidate.probability];
      const stronger = earlier && earlier.probability > probability ? earlier : candidate;
      candidates.set(key, { ...stronger, probability: probability + (earlier?.probability ?? 0) });
    }
  }
  return [...candidates.values()].sort((one, other) => other.probability - one.probability);
}

/** A theory is tried no further, and gets no trust, once it has fallen below `least`. */
function trustIn(theory: Theory, examples: readonly Example[], least = 0): number {
  let trust = 1;
  for (const { question, answer } of examples) {
    const right = theory(question).filter((candidate) => isSameAnswer(candidate.answer, answer, true));
    trust *= right.reduce((sum, { probability }) => sum + probability, BENEFIT_OF_DOUBT);
    if (trust < least) return 0;
  }
  return trust;
}
