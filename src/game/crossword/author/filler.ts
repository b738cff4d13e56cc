import type { Random } from "../../random.ts";
import { type Board, makeBoard, onlyWord, RECORD_SIZE, type Slot, setUp, slotOf } from "./board.ts";
import { chooseSeat, orderLetters } from "./branch.ts";
import { propagate } from "./propagate.ts";
import type { WordIndex } from "./word-index.ts";

export interface Fill {
  /** A word for each slot. Absent when there is no fill, or none was found within the budget. */
  words?: string[];
  steps: number;
}

/** Fills the slots in at most `budget` steps. A step tries one letter in one cell. */
export type Filler = (slots: readonly Slot[], random: Random, budget: number) => Fill;

interface Search {
  board: Board;
  random: Random;
  stepsLeft: number;
}

/** A bad first guess can waste a whole run, so the budget is shared between runs that start afresh. */
const RUN_SHARES = [1 / 4, 1 / 4, 1 / 2];
const DEAD_END = -1;
const OUT_OF_STEPS = -2;

export function makeFiller(index: WordIndex): Filler {
  const board = makeBoard(index);
  return (slots, random, budget) => {
    setUp(board, index, slots);
    let steps = 0;
    if (!propagate(board, 0)) return { steps };
    for (const share of RUN_SHARES) {
      const allowance = Math.floor(budget * share);
      const search = { board, random, stepsLeft: allowance };
      const frame = descend(search, 0);
      steps += allowance - search.stepsLeft;
      if (frame >= 0) return { words: readWords(board, frame), steps };
      if (frame === DEAD_END) break;
    }
    return { steps };
  };
}

/** Returns the frame of a finished fill. */
function descend(search: Search, frame: number): number {
  const { board, random } = search;
  const { frames, frameSize } = board;
  const seat = chooseSeat(board, frame);
  if (seat < 0) return frame;
  const { top } = board;
  const cell = board.cellOfSeat[seat] as number;
  const slot = slotOf(seat);
  const other = slotOf(board.crossing[seat] as number);
  const next = frame + frameSize;
  for (const letter of orderLetters(board, frame, seat, random)) {
    if (search.stepsLeft === 0) return OUT_OF_STEPS;
    search.stepsLeft--;
    frames.copyWithin(next, frame, next);
    frames[next + cell] = 1 << letter;
    board.owned = top;
    board.queue = (1 << slot) | (1 << other);
    board.survival[slot] = 0;
    board.survival[other] = 0;
    const outcome = propagate(board, next) ? descend(search, next) : DEAD_END;
    if (outcome >= 0) return outcome;
    board.top = top;
    if (outcome === OUT_OF_STEPS) return outcome;
  }
  return DEAD_END;
}

function readWords(board: Board, frame: number): string[] {
  return board.shelves.map(({ words }, slot) => words[onlyWord(board, frame + slot * RECORD_SIZE)] as string);
}
