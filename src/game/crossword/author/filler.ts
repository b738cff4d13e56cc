import type { Random } from "../../random.ts";
import { type Board, makeBoard, onlyWord, RECORD_SIZE, type Slot, setUp, slotOf } from "./board.ts";
import { chooseSeat, orderLetters } from "./branch.ts";
import { propagate } from "./propagate.ts";
import { ALPHABET, type WordIndex } from "./word-index.ts";

export interface Fill {
  /** A word for each slot. Absent when there is no fill, or none was found within the budget. */
  words?: string[];
  steps: number;
}

/**
 * Fills the slots in at most `budget` steps. A step tries one letter in one cell. Restarts are the
 * caller's: a second run on the same slots would mostly retrace the first, so it should change them.
 */
export type Filler = (slots: readonly Slot[], random: Random, budget: number) => Fill;

interface Search {
  board: Board;
  random: Random;
  stepsLeft: number;
}

const DEAD_END = -1;
const OUT_OF_STEPS = -2;

export function makeFiller(index: WordIndex): Filler {
  const board = makeBoard(index);
  return (slots, random, budget) => {
    setUp(board, index, slots);
    const search = { board, random, stepsLeft: budget };
    const frame = propagate(board, 0) ? descend(search, 0) : DEAD_END;
    const steps = budget - search.stepsLeft;
    return frame < 0 ? { steps } : { words: readWords(board, frame), steps };
  };
}

/** Returns the frame of a finished fill. */
function descend(search: Search, depth: number): number {
  const { board, random } = search;
  const { frames, frameSize, guesses } = board;
  const frame = depth * frameSize;
  const seat = chooseSeat(board, frame, depth);
  if (seat < 0) return frame;
  const { top } = board;
  const cell = board.cellOfSeat[seat] as number;
  const slot = slotOf(seat);
  const other = slotOf(board.crossing[seat] as number);
  const next = frame + frameSize;
  const end = orderLetters(board, frame, seat, depth * ALPHABET, random);
  for (let guess = depth * ALPHABET; guess < end; guess++) {
    if (search.stepsLeft === 0) return OUT_OF_STEPS;
    search.stepsLeft--;
    frames.copyWithin(next, frame, next);
    frames[next + cell] = 1 << ((guesses[guess] as number) & 31);
    board.owned = top;
    board.queue = (1 << slot) | (1 << other);
    board.survival[slot] = 0;
    board.survival[other] = 0;
    const outcome = propagate(board, next) ? descend(search, depth + 1) : DEAD_END;
    if (outcome >= 0) return outcome;
    board.top = top;
    if (outcome === OUT_OF_STEPS) return outcome;
  }
  return DEAD_END;
}

function readWords(board: Board, frame: number): string[] {
  return board.shelves.map(({ words }, slot) => words[onlyWord(board, frame + slot * RECORD_SIZE)] as string);
}
