import { fail, ok, type Result } from "../result.ts";
import { foldCase } from "../spelling.ts";
import { GROUP_SIZE } from "./puzzle.ts";
import { tileKey } from "./tile.ts";

/** Ways to cut a guess into pieces, the surest first. A tile may span several pieces of one line. */
const CUTS = [/[^\n]+/g, /[^\n|]+/g, /[^\n|,;]+/g, /[^\s|,;]+/g];
const SEPARATOR = /[|,;]/;
const OPENING_MARK = /^(?:\d[.)] |[-•>] |GUESS: ?|AND |["'`*_~|([{])/;
const CLOSING_MARK = /["'`*_~|)\]},;.!]$/;
const FILLER = /^(?:AND|\d[.)]|[-•>+&/"'`*_~|()[\]{},;.!\s]*)$/i;
const MAX_MARKS = 4;
const MAX_SPAN_LENGTH = 110;
const MAX_QUOTED_LENGTH = 40;

interface Piece {
  text: string;
  /** The tiles that start here, shortest first, each with the index of the piece that follows it. */
  matches: { tile: string; next: number }[];
}

function looseKey(text: string): string {
  return foldCase(text).replace(/[^\p{L}\p{N}\p{So}]/gu, "");
}

/** The text, then the text with more and more of `mark` taken off. */
function peel(text: string, mark: RegExp): string[] {
  const layers = [text];
  for (let rest = text; mark.test(rest) && layers.length <= MAX_MARKS; layers.push(rest)) {
    rest = rest.replace(mark, "").trim();
  }
  return layers;
}

/** Prefers the tile that keeps most of what was written, so that WHO'S is never taken for WHOS. */
function makeTileFinder(tiles: readonly string[]): (text: string) => string | undefined {
  const byKey = new Map(tiles.map((tile) => [tileKey(tile), tile]));
  const looseKeys = tiles.map(looseKey);
  return (text) => {
    const openings = peel(tileKey(text), OPENING_MARK);
    const layers = openings.flatMap((opening) => peel(opening, CLOSING_MARK));
    const [exact] = layers
      .filter((layer) => byKey.has(layer))
      .sort((one, other) => other.length - one.length);
    if (exact) return byKey.get(exact);
    const bare = layers.at(-1) ?? "";
    const key = looseKey(bare);
    const alike = tiles.filter((_, index) => looseKeys[index] === key);
    return key && alike.length === 1 && !SEPARATOR.test(bare) ? alike[0] : undefined;
  };
}

function cutIntoPieces(text: string, cut: RegExp, findTile: (text: string) => string | undefined): Piece[] {
  const cuts = [...text.matchAll(cut)];
  return cuts.map((first, start) => {
    const matches: Piece["matches"] = [];
    for (const [offset, last] of cuts.slice(start).entries()) {
      const span = text.slice(first.index, last.index + last[0].length);
      if (span.length > MAX_SPAN_LENGTH || span.includes("\n")) break;
      const tile = findTile(span);
      if (tile && tile !== matches.at(-1)?.tile) matches.push({ tile, next: start + offset + 1 });
    }
    return { text: first[0], matches };
  });
}

/** Every way to read all the pieces from `start` as at most `room` tiles. */
function readingsOf(pieces: readonly Piece[], start: number, room: number): string[][] {
  const piece = pieces[start];
  if (!piece) return [[]];
  if (piece.matches.length === 0) return FILLER.test(piece.text) ? readingsOf(pieces, start + 1, room) : [];
  if (room === 0) return [];
  return piece.matches.flatMap(({ tile, next }) =>
    readingsOf(pieces, next, room - 1).map((rest) => [tile, ...rest]),
  );
}

function chooseReading(readings: string[][]): Result<string[]> {
  const [first, ...others] = readings.filter((reading) => new Set(reading).size === GROUP_SIZE);
  if (!first) return ok(readings.at(-1) ?? []);
  return others.every((other) => other.every((tile) => first.includes(tile)))
    ? ok(first)
    : fail("That can be read in more than one way. Put | between the tiles.");
}

/** For a text that is no guess: takes the longest tile at each step, to tell what is wrong with it. */
function readGreedily(pieces: readonly Piece[]): Result<string[]> {
  const tiles: string[] = [];
  let next = 0;
  for (const [index, { text, matches }] of pieces.entries()) {
    const longest = matches.at(-1);
    if (index < next || (!longest && FILLER.test(text))) continue;
    if (!longest)
      return fail(`“${[...text.trim()].slice(0, MAX_QUOTED_LENGTH).join("")}” is not on the board.`);
    tiles.push(longest.tile);
    next = longest.next;
  }
  return ok(tiles);
}

/** The tiles that a text names, however many. It fails on anything else in the text. */
export function readTiles(text: string, tiles: readonly string[]): Result<string[]> {
  const findTile = makeTileFinder(tiles);
  const attempts: Piece[][] = [];
  for (const cut of CUTS) {
    const pieces = cutIntoPieces(text, cut, findTile);
    const readings = readingsOf(pieces, 0, GROUP_SIZE);
    if (readings.length > 0) return chooseReading(readings);
    attempts.push(pieces);
  }
  // A cut into four is most likely the one that was meant, so it quotes an unknown tile whole.
  return readGreedily(attempts.find((pieces) => pieces.length === GROUP_SIZE) ?? attempts.at(-1) ?? []);
}
