import { linesOf } from "./bank.ts";
import { nameOf } from "./topic-names.ts";

/** A topic whose words were chosen in advance. */
export interface Tag {
  title: string;
  /** The title and its aliases, each as `nameOf` gives it. */
  names: string[];
  words: string[];
  /** Each as `WORD=clue`. No other topic sees them. */
  clues: string[];
}

/** Words that do not change which words suit a topic, as in "fun facts about owls" and "kinds of cheese". */
const FRAMING =
  /\b(?:best|cool|crossword|cute|fact|famous|fan|favou?rite|fun|kind|lover|puzzle|quiz|term|thing|trivium|type|vocabulary|word)\b/g;
/** A shorter word that is one slip from a tag, such as Bluey from Blues, may well be meant. */
const SHORTEST_MISSPELT = 6;

/** Lines of a title, its aliases between commas, its words between spaces and any clues, with tabs between. */
export function parseTags(text: string): Tag[] {
  return linesOf(text).map((line) => {
    const [title = "", aliases = "", words = "", ...clues] = line.split("\t");
    return {
      title,
      names: [title, ...aliases.split(",")].map(nameOf).filter(Boolean),
      words: words.split(" "),
      clues,
    };
  });
}

/** The tag that a topic names, with other spacing or with framing words if need be. */
export function findTag(topic: string, tags: readonly Tag[]): Tag | undefined {
  const name = nameOf(topic);
  const letters = name.replace(FRAMING, "").replaceAll(" ", "");
  const isSpelt = (other: string): boolean =>
    other[0] === letters[0] && other.replaceAll(" ", "") === letters;
  return tags.find(({ names }) => names.includes(name)) ?? tags.find(({ names }) => names.some(isSpelt));
}

/** The title or alias that is one slip of the fingers from a topic. */
export function respell(topic: string, tags: readonly Tag[]): string | undefined {
  const name = nameOf(topic);
  if (name.length < SHORTEST_MISSPELT) return undefined;
  const isMeant = (other: string): boolean =>
    ["", "s", "es"].some((ending) => isOneSlipApart(name, other + ending));
  const tag = tags.find(({ title }) => isOneSlipApart(topic.toLowerCase(), title.toLowerCase()));
  return tag?.title ?? tags.flatMap(({ names }) => names).find(isMeant);
}

/** A letter is added, dropped, changed, or swapped with the next. */
function isOneSlipApart(one: string, other: string): boolean {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const [mine, theirs] = [one.slice(at), other.slice(at)];
  return (
    [theirs, theirs.slice(1)].includes(mine.slice(1)) ||
    [theirs.slice(1), theirs.charAt(1) + theirs.charAt(0) + theirs.slice(2)].includes(mine)
  );
}
