import { readFileSync } from "node:fs";
import { unwrap } from "../../src/game/result.ts";
import { readPack } from "../../src/packs/read.ts";

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/packs/${name}`, import.meta.url), "utf8");
}

export function puzzlesIn(content, name = "pack.txt") {
  return unwrap(readPack(name, Buffer.from(content)));
}

export function refusalOf(content, name = "pack.txt", limits = undefined) {
  return readPack(name, Buffer.from(content), limits).error;
}

export const RING = {
  game: "crossword",
  title: "Ring",
  author: "Café club",
  grid: ["CAT", "U#E", "PEA"],
  across: { 1: "Tom & Jerry’s Tom", 3: "Pod dweller" },
  down: { 1: "Saucer’s partner", 2: "Brew, if steeped < 5 minutes" },
};

export const GROUPS = [
  { name: "Knots", level: 0, words: ["REEF", "BOWLINE", "HITCH", "GRANNY"] },
  { name: "Pastries, French", level: 1, words: ["ÉCLAIR", "PALMIER", "MILLE-FEUILLE", "CHOU"] },
  { name: "Round numbers", level: 2, words: ["100", "1,000", "TEN", "ONE MILLION"] },
  { name: "___ moth", level: 3, words: ["TIGER", "HAWK", "LUNA", "CLOTHES"] },
];
