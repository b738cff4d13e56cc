import { expect, test } from "vitest";
import { explain } from "../../../../src/game/connections/solver/explain.ts";
import { findLinks } from "../../../../src/game/connections/solver/links/index.ts";
import { KINDS } from "../../../../src/game/connections/solver/links/source.ts";
import { readTile } from "../../../../src/game/connections/solver/reading.ts";

function reasonFor(listed) {
  const tiles = listed.split(", ");
  const hunch = { guess: 0b1111, chance: 0.9, isLast: false, afterNearMiss: false };
  return explain(hunch, tiles, findLinks(tiles.map(readTile), KINDS));
}

test.each([
  ["SKEDADDLE, SCRAM, VAMOOSE, SCOOT", /all (bring|are|can)/],
  ["WRENS, ROBINS, FINCHES, THRUSHES", /bird|oscine/],
  ["SAND, MAIL, SHOE, JUKE", /each goes before BOX/],
  ["COMB, MOON, DEW, SUCKLE", /each goes after HONEY/],
  ["PLUMBER, PEARL, LIMERICK, FIGURE", /each starts with a fruit/],
  ["WON, TOO, FORE, ATE", /each sounds like/],
  ["LUMP, REAP, MILE, CHEAP", /each is an anagram of a fruit/],
  ["LEAST, STALE, STEAL, TALES", /anagrams of one another/],
  ["RED CARPET, GREEN ROOM, BLUE MOON, YELLOW PAGES", /each starts with a .*color/],
  ["OBOE, FLUTE, CLARINET, QZXV", /apart from QZXV, which is a hunch, each is a woodwind/],
  ["QZXV, 🙂, 77777, ???", /can't name a link/],
])("the reason for %s", (tiles, expected) => {
  expect(reasonFor(tiles)).toMatch(expected);
});
