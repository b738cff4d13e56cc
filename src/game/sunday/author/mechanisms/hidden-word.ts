import { listNamed } from "../../../../lexicon/lists.ts";
import { bankRows, rarityOf } from "../bank.ts";
import { membersOf } from "../category.ts";
import { lettersOf } from "../letter-game.ts";
import type { Mechanism } from "../mechanism.ts";

const sentences = bankRows("hidden");

/** The stretch of the sentence that spells the answer across at least one gap. */
function hidingPlace(sentence: string, answer: string): string | undefined {
  if (!lettersOf(sentence.toUpperCase()).includes(lettersOf(answer))) return undefined;
  const places = sentence.match(new RegExp([...lettersOf(answer)].join("[^a-z]*"), "gi"));
  return places?.find((place) => place.includes(" "));
}

export const hiddenWord: Mechanism = {
  name: "hidden-word",
  gives: "letters",
  weight: 4,
  parameters: () => [...new Set(sentences().map(([category = ""]) => category))],
  rule(category) {
    const { one } = listNamed(category);
    return {
      wordings: [
        `Each sentence hides ${one} in consecutive letters, running across two or more words. Find it.`,
        `Let's play hide and seek. Somewhere in each sentence, spelled in order across the gaps between words, is ${one}.`,
      ],
      drafts: () =>
        sentences()
          .filter(([listed]) => listed === category)
          .map(([, question = "", answer = ""]) => ({
            question,
            answer: answer.toUpperCase(),
            difficulty: rarityOf(answer),
          })),
      candidates: () => membersOf(category),
      fits: (question, answer) =>
        lettersOf(answer).length >= 3 && hidingPlace(question, answer) !== undefined,
      explain(question, answer) {
        const place = hidingPlace(question, answer) ?? "";
        return question.replace(place, `[${place.toUpperCase()}]`);
      },
    };
  },
};
