import { familiarPhrases } from "../../../lexicon/lists.ts";
import type { Example } from "../puzzle.ts";
import { categoryOfList, listsNamedIn } from "./categories.ts";
import { definedBy } from "./definition.ts";
import { ADD, COMMON_OPERATIONS, DROP } from "./operations.ts";
import { BOND_ODDS, type Bond, type Halves, operationBonds, pairing, type Theory } from "./pairing.ts";
import { clueReadingsOf } from "./reading.ts";
import { massWith, NO_SIGNAL, type Prior, priorOf, type Signal } from "./scores.ts";
import { entryAt, placeOf, searchShelf, termFor } from "./shelf.ts";
import { type Lesson, learnSlot, type Slot } from "./slot.ts";
import { isPhrase, makeTerm, type Term, wordsIn, wordsOf } from "./term.ts";

const MAX_LISTS = 4;
const MAX_REACHED = 1000;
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
  const reached = operations.flatMap((operation) => {
    const reachable: number[][] = [];
    for (const [at, answer] of answers.entries()) {
      const [test, given] = [operation.from(answer), wordsIn(questions[at] as string)];
      const places = searchShelf((term) => test(term) && !given.includes(term.text), MAX_REACHED);
      if (places.length === 0) return [];
      reachable.push(places);
    }
    return [{ operation, reachable }];
  });
  if (reached.length === 0) return [];
  const anyWord = priorOf(undefined);
  const clued = clueReadingsOf(questions).map((read) => ({
    category: undefined,
    beliefFor: (question: string) => beliefIn(anyWord, definedBy(read(question))),
  }));
  const listed = listsNamedIn(rule)
    .slice(0, MAX_LISTS)
    .map(({ list }) => {
      const category = categoryOfList(list);
      const belief = beliefIn(priorOf(category), NO_SIGNAL);
      return { category, beliefFor: () => belief };
    });
  const accounts = [...clued, ...listed].flatMap(({ category, beliefFor }) => {
    const beliefs = questions.map(beliefFor);
    return reached.map(({ operation, reachable }) => {
      const hidden = beliefs.map((belief, at) =>
        (reachable[at] ?? []).map(belief).reduce((best, each) => (each.score > best.score ? each : best)),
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
    .filter(({ score }) => score > LEAST_HIDDEN_SCORE)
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

function beliefIn(prior: Prior, signal: Signal): (place: number) => { term: Term; score: number } {
  const total = Math.log(massWith(prior, signal, 1));
  return (place) => ({ term: entryAt(place), score: prior.at(place) + signal.at(place) - total });
}

/** The answer is a familiar phrase or title with one word altered. */
export function fromAlteredPhrase(examples: readonly Example[], lesson: Lesson): Theory[] {
  const answers = examples.map(({ answer }) => makeTerm(answer));
  if (answers.some((answer) => !isPhrase(answer) || placeOf(answer) !== undefined)) return [];
  const phrases = familiarPhrases().map(makeTerm);
  const found = examples.flatMap(({ question, answer }) => {
    const words = wordsIn(answer);
    return phrases
      .filter(({ spaces }) => spaces + 1 === words.length)
      .flatMap((phrase) => {
        const originals = wordsOf(phrase);
        const changes = originals.flatMap((word, at) =>
          word === words[at] ? [] : [[word, words[at] ?? ""].map(makeTerm) as Halves],
        );
        const [change] = changes;
        if (!change || changes.length > 1) return [];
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
