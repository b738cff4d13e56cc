import { FACETS, type Facet, LETTERS } from "./facets.ts";
import {
  ANAGRAM,
  CHANGE,
  COMMON_OPERATIONS,
  differences,
  type Holds,
  type Operation,
  OTHER_OPERATIONS,
  spelling,
  trading,
} from "./operations.ts";
import { soundOperations } from "./sounds.ts";
import { changeBetween, isPhrase, mainWordsOf, makeTerm, maskOf, type Term, without } from "./term.ts";

function matching(ofSource: Facet, ofMade: Facet): Operation {
  const isChain = /^(?:first|last) /.test(ofSource.name) && /^(?:first|last) /.test(ofMade.name);
  const isPlain = isChain || ofSource === ofMade || ofSource === LETTERS || ofMade === LETTERS;
  return {
    name:
      ofSource === LETTERS
        ? `has as its ${ofMade.name}`
        : ofSource === ofMade
          ? `shares its ${ofMade.name} with`
          : `has as its ${ofMade.name} the ${ofSource.name} of`,
    cue: new RegExp(`^(?=.*(?:${ofSource.cue.source}))(?=.*(?:${ofMade.cue.source}))`),
    rarity: isPlain ? 2 : 20,
    from(source) {
      const facet = ofSource.of(source);
      // Most words lack one of the facet's letters, which is far quicker to see than their own facet.
      const mask = maskOf(facet);
      return (made) =>
        facet !== "" && (mask & ~made.mask) === 0 && ofMade.of(made) === facet && made.text !== source.text;
    },
  };
}

/** Operations that name their letters or their place, as read off one pair. */
function particularOperations(source: string, made: string): Operation[] {
  const { at, old, fresh } = changeBetween(source, made);
  const [added, dropped] = [without(made, source), without(source, made)];
  const replacing = (letters: string, by: string): Operation => ({
    ...spelling(
      letters && by
        ? `has ${by.toUpperCase()} for the ${letters.toUpperCase()} of`
        : by
          ? `adds ${by.toUpperCase()} to`
          : `drops ${letters.toUpperCase()} from`,
      /(?:)/,
      trading(by.length, letters.length),
      (a, b) =>
        b.includes(by) &&
        [...a, ""].some(
          (_, cut) =>
            a.startsWith(letters, cut) && a.slice(0, cut) + by + a.slice(cut + letters.length) === b,
        ),
    ),
    letters: by || letters,
  });
  const operations = [replacing(old, fresh), replacing(dropped, added)].filter(
    ({ letters = "" }) => letters.length < 5,
  );
  if (old.length === 1 && fresh.length === 1) {
    const changing = (name: string, cue: RegExp, holds: Holds): Operation =>
      spelling(name, cue, trading(1, 1), (a, b) => differences(a, b) === 1 && holds(a, b), 4);
    operations.push(
      changing(`changes letter ${at + 1} of`, /second|third|fourth|middle/, (a, b) => a[at] !== b[at]),
      changing("changes a vowel of", /vowel/, (a, b) => /[aeiou]/.test(changeBetween(a, b).fresh)),
      {
        ...changing(
          `puts ${fresh.toUpperCase()} into`,
          CHANGE,
          (a, b) => changeBetween(a, b).fresh === fresh,
        ),
        letters: fresh,
      },
    );
  }
  if (added.length + dropped.length > 0 && added.length + dropped.length < 4) {
    const name = `is an anagram, ${added ? "with" : "without"} ${(added || dropped).toUpperCase()}, of`;
    const holds: Holds = (a, b) => without(b + dropped, a + added) === "";
    operations.push({
      ...spelling(name, ANAGRAM, trading(added.length, dropped.length), holds),
      letters: added || dropped,
    });
  }
  return operations;
}

/** The operation changes every main word of a phrase, or just one of them. */
function wordByWord(operation: Operation, changed: "each" | "one"): Operation {
  return {
    ...operation,
    name: `${operation.name} ${changed} word of`,
    from(source) {
      const words = mainWordsOf(source);
      const tests = words.map((word) => operation.from(makeTerm(word)));
      return (made) => {
        const others = words.length > 1 && isPhrase(made) ? mainWordsOf(made) : [];
        if (others.length !== words.length) return false;
        const kept = others.filter((word, at) => word === words[at]).length;
        if (kept !== (changed === "one" ? words.length - 1 : 0)) return false;
        return others.every((word, at) => word === words[at] || tests[at]?.(makeTerm(word)));
      };
    },
  };
}

const WORDWISE_OPERATIONS = COMMON_OPERATIONS.flatMap((operation) => [
  wordByWord(operation, "each"),
  wordByWord(operation, "one"),
]);

/** Every operation known to make `made` from `source`. */
export function operationsBetween(source: Term, made: Term): Operation[] {
  const madeFacets = FACETS.map((facet) => facet.of(made));
  const matches = FACETS.flatMap((ofSource) => {
    const facet = ofSource.of(source);
    return FACETS.filter((_, at) => facet && madeFacets[at] === facet).map((ofMade) =>
      matching(ofSource, ofMade),
    );
  });
  return [
    ...COMMON_OPERATIONS,
    ...OTHER_OPERATIONS,
    ...WORDWISE_OPERATIONS,
    ...particularOperations(source.letters, made.letters),
    ...soundOperations(source, made),
    ...matches,
  ].filter((operation) => operation.from(source)(made));
}
