import { familiarPhrases } from "../../../lexicon/lists.ts";
import type { Example } from "../puzzle.ts";
import { categoryOfList, listsNamedIn } from "./categories.ts";
import { definedBy } from "./definition.ts";
import { ADD, COMMON_OPERATIONS, DROP } from "./operations.ts";
import { BOND_ODDS, type Bond, type Halves, operationBonds, pairing, type Theory } from "./pairing.ts";
import { clueReadingsOf } from "./reading.ts";
import { addScores, massOf, priorOf, type Scored, type Scores } from "./scores.ts";
import { placeOf, shelf, termFor } from "./shelf.ts";
import { type Lesson, learnSlot, type Slot } from "./slot.ts";
import { isPhrase, makeTerm, type Term, wordsIn, wordsOf } from "./term.ts";

const MAX_LISTS = 4;
/** A hidden word less likely than this, as a mean logarithm, is a coincidence. */
const LEAST_HIDDEN_SCORE = -9;

/** The answer is made from a word that is only clued, or only said to be of some kind. */
export function throughHiddenWord(examples: readonly Example[], answerSlot: Slot, lesson: Lesson): Theory[] {
  const questions = examples.map(({ question }) => question);
  const answers = examples.map(({ answer }) => termFor(answer));
  const rule = lesson.rule.toLowerCase();
  // The search runs from the answer, so a rule that drops letters calls for adding them, and the other way round.
  const cues = ADD.test(rule) || DROP.test(rule) ? `${rule} add drop` : rule;
  const operations = COMMON_OPERATIONS.filter(({ cue }) => cue.test(cues));
  if (operations.length === 0 || answers.some((answer) => placeOf(answer) === undefined)) return [];
  const clued = clueReadingsOf(questions).map((read) => ({
    category: undefined,
    beliefs: questions.map((question) => {
      const scores = priorOf(undefined);
      addScores(scores, definedBy(read(question)), 1);
      return beliefIn(scores);
    }),
  }));
  const listed = listsNamedIn(rule)
    .slice(0, MAX_LISTS)
    .map(({ list }) => {
      const category = categoryOfList(list);
      const belief = beliefIn(priorOf(category));
      return { category, beliefs: questions.map(() => belief) };
    });
  const accounts = operations.flatMap((operation) => {
    const reachable = answers.map((answer, at) => {
      const [test, given] = [operation.from(answer), wordsIn(questions[at] as string)];
      return shelf().entries.filter((term) => test(term) && !given.includes(term.text));
    });
    return [...clued, ...listed].map(({ category, beliefs }) => {
      const hidden = beliefs.flatMap((belief, at) =>
        (reachable[at] ?? [])
          .map(belief)
          .sort((one, other) => other.score - one.score)
          .slice(0, 1),
      );
      // An operation that reaches many words will reach a fitting one by luck.
      const luck = reachable.reduce(
        (sum, terms) => sum + Math.log(1 + terms.length) / 2,
        Math.log(operation.rarity),
      );
      const score = hidden.reduce((sum, each) => sum + each.score, -luck) / answers.length;
      return { category, hidden, isSource: !operation.cue.test(rule), score };
    });
  });
  const [account] = accounts
    .filter(({ hidden, score }) => hidden.length === answers.length && score > LEAST_HIDDEN_SCORE)
    .sort((one, other) => other.score - one.score);
  if (!account) return [];
  const { category, hidden, isSource } = account;
  const hiddenSlot = learnSlot(
    hidden.map(({ term }, at) => ({ question: questions[at] as string, answer: term })),
    lesson,
    category,
  );
  const pairs = hidden.map(
    ({ term }, at) => (isSource ? [term, answers[at]] : [answers[at], term]) as Halves,
  );
  const isClueSpent = !category && questions.every((question) => !/[;/,]/.test(question));
  const shownSlot = isClueSpent ? uncluedSlot(examples, lesson) : answerSlot;
  const slots: [Slot, Slot] = isSource ? [hiddenSlot, shownSlot] : [shownSlot, hiddenSlot];
  return [pairing(slots, operationBonds(pairs, lesson), (first, second) => (isSource ? second : first).text)];
}

/** Where the only clue defines the hidden word, the answer is left with the question's capitals and numbers. */
function uncluedSlot(examples: readonly Example[], lesson: Lesson): Slot {
  const bare = (question: string): string => question.replace(/[A-Z]?[a-z]+/g, "");
  const slot = learnSlot(
    examples.map(({ question, answer }) => ({ question: bare(question), answer: termFor(answer) })),
    lesson,
  );
  return {
    rank: (question, count) => slot.rank(bare(question), count),
    reasons: (question, answer) => slot.reasons(bare(question), answer),
  };
}

function beliefIn(scores: Scores): (term: Term) => Scored {
  const total = Math.log(massOf(scores));
  return (term) => ({ term, score: (scores[term.place ?? 0] as number) - total });
}

/** The answer is a familiar phrase or title with one word altered. */
export function fromAlteredPhrase(examples: readonly Example[], lesson: Lesson): Theory[] {
  const phrases = familiarPhrases().map(makeTerm);
  const found = examples.flatMap(({ question, answer }) => {
    const altered = makeTerm(answer);
    if (!isPhrase(altered) || placeOf(altered) !== undefined) return [];
    const words = wordsOf(altered);
    return phrases
      .flatMap((phrase) => {
        const originals = wordsOf(phrase);
        const changes = originals.flatMap((word, at) =>
          word === words[at] ? [] : [[word, words[at] ?? ""].map(makeTerm) as Halves],
        );
        const [change] = changes;
        if (!change || changes.length > 1 || originals.length !== words.length) return [];
        return COMMON_OPERATIONS.some(({ from }) => from(change[0])(change[1]))
          ? [{ question, phrase, change }]
          : [];
      })
      .slice(0, 1);
  });
  if (found.length < examples.length) return [];
  const [bond] = operationBonds(
    found.map(({ change }) => change),
    lesson,
  );
  if (!bond) return [];
  const bondsOf = (phrase: Term): ((word: Term) => number)[] =>
    wordsOf(phrase).map((word) => bond.oddsFor("", makeTerm(word)));
  const slots: [Slot, Slot] = [
    learnSlot(
      found.map(({ question, phrase }) => ({ question, answer: phrase })),
      lesson,
    ),
    learnSlot(
      found.map(({ question, change }) => ({ question, answer: change[1] })),
      lesson,
    ),
  ];
  const altering: Bond = {
    name: `${bond.name} a word of`,
    oddsFor(_, phrase) {
      const bonds = isPhrase(phrase) ? bondsOf(phrase) : [];
      return (word) => (bonds.some((oddsOfWord) => oddsOfWord(word) > 0) ? BOND_ODDS : 0);
    },
  };
  return [
    pairing(slots, [altering], (phrase, word) =>
      wordsOf(phrase)
        .with(
          bondsOf(phrase).findIndex((odds) => odds(word) > 0),
          word.text,
        )
        .join(" "),
    ),
  ];
}
