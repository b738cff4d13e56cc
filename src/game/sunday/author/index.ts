import { LRUCache } from "lru-cache";
import { type Author, type Authored, daysSinceUse, type History } from "../../author.ts";
import { makeRandom, type Random } from "../../random.ts";
import { fail, ok } from "../../result.ts";
import type { SundayPuzzle } from "../puzzle.ts";
import { composeFresh, composeRested, keysOf, makePuzzle } from "./day.ts";
import type { Draft, Mechanism } from "./mechanism.ts";
import { MECHANISMS } from "./mechanisms/index.ts";

/** Days that must pass before a rule comes back. */
const RULE_REST = 30;
/** Days before a parameter comes back under any mechanism, so that a week is not all birds. */
const PARAMETER_REST = 6;
/** A rest longer than this gives a mechanism no further claim. */
const LONGEST_CLAIM = 60;

interface Choice {
  mechanism: Mechanism;
  parameter: string;
}

const mechanismKey = ({ name }: Mechanism): string => `mechanism:${name}`;
const ruleKey = ({ mechanism, parameter }: Choice): string => `rule:${mechanism.name}/${parameter}`;
const parameterKey = ({ parameter }: Choice): string => `parameter:${parameter}`;

const draftsByRule = new LRUCache<string, Draft[]>({
  maxSize: 10_000,
  sizeCalculation: (drafts) => drafts.length + 1,
});

export const author: Author<SundayPuzzle> = {
  make({ seed, history, topic, size }) {
    if (topic || size) return fail("A Sunday Puzzle takes no topic or size.");
    const random = makeRandom(seed);
    const made =
      firstDay(freshChoices(history, random), composeFresh, history, random) ??
      firstDay(restedChoices(history, random), composeFresh, history, random) ??
      firstDay(restedChoices(history, random), composeRested, history, random);
    if (!made) throw new Error("No Sunday Puzzle rule has enough material for a day");
    return ok(made);
  },
};

function mostDueFirst(history: History, random: Random): Mechanism[] {
  return MECHANISMS.map((mechanism) => {
    const rest = Math.min(daysSinceUse(history, mechanismKey(mechanism)), LONGEST_CLAIM);
    return { mechanism, claim: rest * mechanism.weight * (1 + random.fraction()) };
  })
    .sort((a, b) => b.claim - a.claim)
    .map(({ mechanism }) => mechanism);
}

function choicesOf(mechanism: Mechanism, random: Random): Choice[] {
  return random.shuffled(mechanism.parameters()).map((parameter) => ({ mechanism, parameter }));
}

function isRecent(mechanism: Mechanism, history: History): boolean {
  return daysSinceUse(history, mechanismKey(mechanism)) <= 1;
}

function* freshChoices(history: History, random: Random): Generator<Choice> {
  for (const mechanism of mostDueFirst(history, random)) {
    if (isRecent(mechanism, history)) continue;
    yield* choicesOf(mechanism, random).filter(
      (choice) =>
        daysSinceUse(history, ruleKey(choice)) > RULE_REST &&
        daysSinceUse(history, parameterKey(choice)) > PARAMETER_REST,
    );
  }
}

/** Every rule, the longest rested first, but those of yesterday's and today's mechanisms last. */
function restedChoices(history: History, random: Random): Choice[] {
  return random
    .shuffled(MECHANISMS.flatMap((mechanism) => choicesOf(mechanism, random)))
    .map((choice) => ({
      choice,
      recent: Number(isRecent(choice.mechanism, history)),
      rest: Math.min(daysSinceUse(history, ruleKey(choice)), Number.MAX_VALUE),
    }))
    .sort((a, b) => a.recent - b.recent || b.rest - a.rest)
    .map(({ choice }) => choice);
}

function firstDay(
  choices: Iterable<Choice>,
  compose: typeof composeFresh,
  history: History,
  random: Random,
): Authored<SundayPuzzle> | undefined {
  for (const choice of choices) {
    const rule = choice.mechanism.rule(choice.parameter);
    const drafts = draftsByRule.get(ruleKey(choice)) ?? rule.drafts();
    draftsByRule.set(ruleKey(choice), drafts);
    const day = compose(rule, drafts, history, random);
    if (!day) continue;
    return {
      puzzle: makePuzzle(choice.mechanism.name, rule, day, random),
      keys: [mechanismKey(choice.mechanism), ruleKey(choice), parameterKey(choice), ...keysOf(day)],
    };
  }
  return undefined;
}
