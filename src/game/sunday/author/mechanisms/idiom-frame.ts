import { bankEntries, fromEntries } from "../bank.ts";
import type { Mechanism } from "../mechanism.ts";

const idioms = bankEntries("idioms");

const PREPOSITION =
  "(?:ACROSS|AGAINST|A?ROUND|BEHIND|BELOW|BETWEEN|BY|DOWN|IN|OFF|ON|OUTSIDE|OVER|THROUGH|UNDER)";
const WORD = "[A-Z']+";

const FRAMES: Record<string, { form: string; pattern: string }> = {
  and: { form: '"___ and ___"', pattern: `${WORD} AND ${WORD}` },
  as: { form: '"___ as a ___" (or "an")', pattern: `${WORD} AS AN? ${WORD}` },
  "in the": { form: '"___ in the ___"', pattern: `${WORD} IN THE ${WORD}` },
  of: { form: '"___ of ___"', pattern: `${WORD} OF ${WORD}` },
  "of the": { form: '"___ of the ___"', pattern: `${WORD} OF THE ${WORD}` },
  "on the": { form: '"___ on the ___"', pattern: `${WORD} ON THE ${WORD}` },
  "preposition the": {
    form: '"___ the ___", where the first word is a preposition',
    pattern: `${PREPOSITION} THE ${WORD}`,
  },
  twin: {
    form: '"___ to ___", or with "by", "for" or "in", where both blanks are the same word',
    pattern: `(${WORD}) (?:TO|BY|FOR|IN) \\1`,
  },
  "verb the": {
    form: '"___ the ___", where the first word is a verb',
    pattern: `(?!${PREPOSITION} )${WORD} THE ${WORD}`,
  },
};

/** The first letter comes with the clue, since many sayings share a meaning. */
function parseQuestion(question: string): { clue: string; initial: string } {
  const [, clue = question, initial = ""] = /^(.*) \(starts with ([A-Z])\)$/.exec(question) ?? [];
  return { clue, initial };
}

export const idiomFrame: Mechanism = {
  name: "idiom-frame",
  gives: "meaning",
  weight: 8,
  parameters: () => Object.keys(FRAMES),
  rule(name) {
    const { form, pattern } = FRAMES[name] as (typeof FRAMES)[string];
    const frame = new RegExp(`^${pattern}$`);
    const { drafts, candidates } = fromEntries(idioms(), (answer) => frame.test(answer));
    // Similes are as often said with "as" in front, and a verb with "to".
    const lead = { as: "AS ", "verb the": "TO " }[name];
    const bare = (answer: string): string =>
      lead && answer.startsWith(lead) ? answer.slice(lead.length) : answer;
    return {
      wordings: [
        `Every answer is a familiar phrase of the form ${form}. I'll give you a clue and its first letter, and you give me the whole phrase.`,
        `Today's sayings all fit the frame ${form}. From my clue and the first letter, give me the whole phrase.`,
      ],
      drafts: () =>
        drafts().map((draft) => ({
          ...draft,
          question: `${draft.question} (starts with ${draft.answer[0]})`,
        })),
      candidates: (question) =>
        candidates(parseQuestion(question).clue).flatMap((answer) =>
          lead ? [answer, lead + answer] : [answer],
        ),
      givenLetters: { start: 1, end: 0 },
      fits: (question, answer) =>
        frame.test(bare(answer)) && bare(answer).startsWith(parseQuestion(question).initial),
      explain: (_question, answer) => `${answer.replace(/^\S+|\S+$/g, "[$&]")} fills the frame`,
    };
  },
};
