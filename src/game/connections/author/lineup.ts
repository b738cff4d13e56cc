import type { Random } from "../../random.ts";
import { remember } from "../../remember.ts";
import { allCategories } from "./bank.ts";
import type { Category } from "./category.ts";

type Seat = (category: Category) => boolean;

const everyday: Seat = ({ kind }) => kind === "synonyms" || kind === "sets" || kind === "scenes";
const easy: Seat = (category) => everyday(category) && category.level <= 1;
const middling: Seat = (category) => everyday(category) && category.level >= 1;
const knowledge: Seat = ({ kind }) => kind === "knowledge";
const property: Seat = ({ kind }) => kind === "properties";
const hardProperty: Seat = (category) => property(category) && category.level === 3;
const blank: Seat = ({ kind }) => kind === "blanks";
const wordplay: Seat = (category) => category.wordplay !== undefined;

/**
 * The sorts of category on a board, easiest first, with the boards in twenty that have them.
 * Most have two indirect groups, so that the last is not handed over by elimination.
 */
const LINEUPS: [boards: number, seats: Seat[]][] = [
  [2, [easy, middling, property, blank]],
  [2, [easy, knowledge, property, blank]],
  [3, [easy, middling, property, wordplay]],
  [3, [easy, knowledge, property, wordplay]],
  [1, [easy, knowledge, blank, wordplay]],
  [1, [easy, middling, knowledge, blank]],
  [1, [easy, middling, blank, hardProperty]],
  [1, [easy, knowledge, blank, hardProperty]],
  [2, [easy, middling, wordplay, hardProperty]],
  [3, [easy, knowledge, wordplay, hardProperty]],
  [1, [easy, middling, knowledge, hardProperty]],
];

const shelfFor = remember((seat: Seat): Category[] => allCategories().filter(seat));

/** The categories that may fill each level of today's board. */
export function pickShelves(random: Random): Category[][] {
  return random.pick(LINEUPS.flatMap(([boards, seats]) => Array<Seat[]>(boards).fill(seats))).map(shelfFor);
}
