import { GROUP_SIZE } from "../puzzle.ts";
import { countShared, tidyTile } from "../tile.ts";
import { type Category, type Hand, playsWithWords } from "./category.ts";
import { handsAmong } from "./cover.ts";
import { mightFit } from "./fit.ts";

/** Players see what words mean before they see a trick, so only such a category can lead them astray. */
export function canLure(category: Category): boolean {
  return !playsWithWords(category) && category.kind !== "properties";
}

/**
 * A word of both goes to the group that is harder to see, so that the plainer one seems to have five.
 * A property lends no word, since the plainer group might well hold another with that property.
 */
export function canStray(home: Category, lure: Category): boolean {
  return canLure(lure) && home.kind !== "properties" && (lure.level < home.level || playsWithWords(home));
}

function describeStrays(board: readonly Hand[]): string[] {
  const words = board.flatMap((hand) => hand.words);
  return board
    .filter(({ category }) => canLure(category))
    .flatMap(({ category, words: own }) => {
      const strays = words.filter((word) => !own.includes(word) && category.members.includes(word));
      return strays.map((word) => `${tidyTile(word)} also fits “${category.name}”.`);
    });
}

function describeFalseGroups(board: readonly Hand[]): string[] {
  const spansSeveral = ({ words }: Hand): boolean =>
    board.every(
      (hand) =>
        countShared(hand.words, words) <= GROUP_SIZE / 2 &&
        !words.every((word) => mightFit(word, hand.category)),
    );
  const [falseGroup] = handsAmong(board.flatMap((hand) => hand.words)).filter(
    (hand) => canLure(hand.category) && spansSeveral(hand),
  );
  if (!falseGroup) return [];
  return [
    `${falseGroup.words.map(tidyTile).sort().join(", ")} made a false group: “${falseGroup.category.name}”.`,
  ];
}

/** One sentence for each red herring: a false group that spans several, or a tile that fits two groups. */
export function describeTraps(board: readonly Hand[]): string[] {
  return [...describeFalseGroups(board), ...describeStrays(board)];
}
