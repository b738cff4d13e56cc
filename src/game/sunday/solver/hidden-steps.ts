import { familiarPhrases } from "../../../lexicon/lists.ts";
import type { Example } from "../puzzle.ts";
import { categoryOfList, listsNamedIn } from "./categories.ts";
import { definedBy } from "./definition.ts";
import { COMMON_OPERATIONS } from "./operations.ts";
import { BOND_ODDS, type Bond, type Halves, operationBonds, pairing, type Theory } from "./pairing.ts";
import { clueReadingsOf } from "./reading.ts";
import { allPlaces, best, priorOf } from "./scores.ts";
import { entryAt, placeOf, termFor } from "./shelf.ts";
import { type Lesson, learnSlot, type Slot } from "./slot.ts";
import { isPhrase, makeTerm, type Term, wordsIn, wordsOf } from "./term.ts";

const HIDDEN_CANDIDATES = 2500;

/** The answer is made from a word that is only clued, or only said to be of some kind. */
export function throughHiddenWord(examples: readonly Example[], answerSlot: Slot, lesson: Lesson): Theory[] {
  const questions = examples.map(({ question }) => question);
  const answers = examples.map(({ answer }) => termFor(answer));
  if (answers.some((answer) => placeOf(answer) === undefined)) return [];
  const plain = priorOf(undefined);
  const clued = clueReadingsOf(questions).map((read) => ({
    category: undefined,
    pools: questions.map((question) => {
      const odds = definedBy(read(question));
      return best(
        plain.map((score, place) => score + (odds[place] as number)),
        allPlaces(),
        HIDDEN_CANDIDATES,
      );
    }),
  }));
  const listed = listsNamedIn(lesson.rule)
    .slice(0, 4)
    .map(({ list }) => {
      const category = categoryOfList(list);
      const pool = [...category.members.keys()].map((place) => ({
        term: entryAt(place),
        score: -Math.log(category.members.size),
      }));
      return { category, pools: questions.map(() => pool) };
    });
  const operations = COMMON_OPERATIONS.filter(({ cue }) => cue.test(lesson.rule.toLowerCase()));
  const accounts = [...clued, ...listed].flatMap(({ category, pools }) =>
    operations.flatMap((operation) =>
      [true, false].flatMap((isSource) => {
        const hidden = answers.flatMap((answer, at) => {
          const test = isSource ? (term: Term) => operation.from(term)(answer) : operation.from(answer);
          return (
            pools[at]?.find(
              ({ term }) => test(term) && !wordsIn(questions[at] as string).includes(term.text),
            ) ?? []
          );
        });
        const score = hidden.reduce((sum, each) => sum + each.score, -Math.log(operation.rarity));
        return hidden.length === answers.length ? [{ category, hidden, isSource, score }] : [];
      }),
    ),
  );
  const [account] = accounts.sort((one, other) => other.score - one.score);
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
  const slots: [Slot, Slot] = isSource ? [hiddenSlot, answerSlot] : [answerSlot, hiddenSlot];
  return [pairing(slots, operationBonds(pairs, lesson), (first, second) => (isSource ? second : first).text)];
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
