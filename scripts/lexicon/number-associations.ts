/** Rebuilds data/associations.bin. Usage: tsx scripts/lexicon/number-associations.ts moby/words.txt */
import { readFileSync, writeFileSync } from "node:fs";
import { committedPath, makeGaps, makeRows, makeTexts } from "../../src/lexicon/columns.ts";
import { senseUsesOf } from "../../src/lexicon/meaning.ts";
import { zipfOf } from "../../src/lexicon/words.ts";

const RAREST_ZIPF = 2.2;

const [path] = process.argv.slice(2);
if (!path) throw new Error("Give the path of the moby package's words.txt.");
const entries = readFileSync(path, "utf8")
  .toLowerCase()
  .split(/[\r\n]+/)
  .map((line) => line.split(","));

const roots = new Set(entries.map(([root]) => root));
const isFamiliar = (term: string): boolean =>
  term.split(/[ -]/).every((word) => zipfOf(word) >= RAREST_ZIPF) &&
  (/^[a-z]+$/.test(term) || (roots.has(term) && senseUsesOf(term).length > 0));
const words = [...new Set(entries.flat())].filter(isFamiliar).sort();
const ids = new Map(words.map((word, id) => [word, id]));

const associates = words.map(() => new Set<number>());
for (const [root = "", ...others] of entries) {
  const one = ids.get(root);
  for (const other of others.map((word) => ids.get(word))) {
    if (one === undefined || other === undefined || one === other) continue;
    associates[one]?.add(other);
    associates[other]?.add(one);
  }
}
const gaps = associates.map((set) => makeGaps([...set].sort((one, other) => one - other)));
writeFileSync(committedPath("association-words"), makeTexts(words));
writeFileSync(committedPath("associations"), makeRows(gaps));
console.log(`${words.length} words, ${gaps.flat().length} links`);
