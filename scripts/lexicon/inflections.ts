import type { Form, Inflection } from "../../src/lexicon/words.ts";
import { require } from "./sources.ts";
import type { WordNet } from "./wordnet.ts";

const INFLECTED = ["noun", "verb", "adjective"] as const;
type Inflected = (typeof INFLECTED)[number];

/** Words that look like plurals and are not. */
const NOT_PLURALS = new Set("as gas has his is its news this thus us was yes".split(" "));

/**
 * Spelling rules give the regular forms, and the lemmatizer the rest. It is asked last because it takes
 * the first stem that it finds, and so reads "hoped" as a form of "hop".
 */
export function findInflections(lemmas: WordNet["lemmas"], attested: ReadonlySet<string>): Inflection[] {
  const lemmatize: Record<Inflected, (word: string) => string> = require("wink-lemmatizer");
  const inflections = INFLECTED.flatMap((part) => {
    const regular = [...lemmas[part]]
      .filter((lemma) => /^[a-z]{2,}$/.test(lemma))
      .flatMap((lemma) => regularForms(lemma, part, attested))
      .filter(({ word, form }) => attested.has(word) && !(form === "past" && lemmas.verb.has(word)));
    const explained = new Set(regular.map(({ word }) => word));
    const irregular = [...attested].flatMap((word) => {
      const lemma = lemmatize[part](word);
      if (lemma === word || !lemmas[part].has(lemma)) return [];
      const onlyAddsSuffix = word.startsWith(lemma.replace(/e$/, "")) && /(s|ed|ing|er|est)$/.test(word);
      const isNew = !explained.has(word) || (word.endsWith("ves") && /fe?$/.test(lemma));
      return isNew && !onlyAddsSuffix ? [{ word, lemma, form: irregularForm(word, part) }] : [];
    });
    return [...regular, ...irregular];
  });
  return inflections.filter(({ word, form }) => !(form === "plural" && NOT_PLURALS.has(word)));
}

function regularForms(lemma: string, part: Inflected, attested: ReadonlySet<string>): Inflection[] {
  const as = (form: Form, words: string[]): Inflection[] => words.map((word) => ({ word, lemma, form }));
  if (part === "noun") return as("plural", withS(lemma));
  if (part === "verb") {
    return [
      ...as("thirdPerson", withS(lemma)),
      ...as("past", withSuffix(lemma, "ed")),
      ...as("gerund", withSuffix(lemma, "ing")),
    ];
  }
  // Without "ownest", "owner" is no comparative.
  const superlatives = withSuffix(lemma, "est").filter((word) => attested.has(word));
  if (superlatives.length === 0) return [];
  return [...as("comparative", withSuffix(lemma, "er")), ...as("superlative", superlatives)];
}

function withS(lemma: string): string[] {
  if (/[^aeiou]y$/.test(lemma)) return [`${lemma.slice(0, -1)}ies`];
  if (/([sxz]|sh)$/.test(lemma)) return [`${lemma}es`, `${lemma}${lemma.at(-1)}es`];
  return /(o|ch)$/.test(lemma) ? [`${lemma}s`, `${lemma}es`] : [`${lemma}s`];
}

function withSuffix(lemma: string, suffix: string): string[] {
  const stem = lemma.slice(0, -1);
  if (suffix === "ing" && lemma.endsWith("ie")) return [`${lemma.slice(0, -2)}ying`];
  if (suffix === "ing" && /^be$|[eoy]e$/.test(lemma)) return [lemma + suffix];
  if (lemma.endsWith("e")) return [stem + suffix];
  if (suffix !== "ing" && /[^aeiou]y$/.test(lemma)) return [`${stem}i${suffix}`];
  const doubled = lemma + (lemma.endsWith("c") ? "k" : lemma.at(-1)) + suffix;
  if (/^([^aeiou]*|s?qu)[aeiou][^aeiouwxy]$/.test(lemma)) return [doubled];
  return /[aeiou][^aeiouwxy]$/.test(lemma) ? [lemma + suffix, doubled] : [lemma + suffix];
}

function irregularForm(word: string, part: Inflected): Form {
  if (part === "noun") return "plural";
  if (part === "adjective") return word.endsWith("st") ? "superlative" : "comparative";
  if (word.endsWith("ing")) return "gerund";
  return word.endsWith("s") && word !== "was" ? "thirdPerson" : "past";
}
