import type { Operation } from "./operations.ts";
import { capitalsIn } from "./reading.ts";

export const ODDS = { lettersNamed: 500, cued: 0.5, uncued: 0.01, lettersUnnamed: 0.0002 };

function namesLetters(rule: string, letters: string): boolean {
  const capitals = capitalsIn(rule.replace(/(?<!letter |an |with |to )\bI (?=[a-z])/g, ""));
  const spelt = capitalsIn(rule.replace(/\b([A-Z])-(?=[A-Z]\b)/g, "$1"));
  const quoted = rule.match(/(?<=["“'‘]-?)\w+(?=-?[.,]?["”'’])/g) ?? [];
  // A rule that lists many letters, such as all the vowels, singles out none of them.
  const named = new Set(capitals).size > 4 ? [] : [...capitals, capitals.join("")];
  return [...named, ...spelt.filter((text) => text.length > 1), ...quoted].some(
    (text) => text.toLowerCase() === letters,
  );
}

export function oddsOf({ cue, letters, rarity }: Omit<Operation, "name" | "from">, rule: string): number {
  const isCued = cue.test(rule.toLowerCase());
  if (letters === undefined) return (isCued ? ODDS.cued : ODDS.uncued) / rarity;
  return (isCued && namesLetters(rule, letters) ? ODDS.lettersNamed : ODDS.lettersUnnamed) / rarity;
}
