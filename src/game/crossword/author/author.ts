import { LRUCache } from "lru-cache";
import { lazy } from "../../../lexicon/columns.ts";
import { isOffensive } from "../../../lexicon/offensive.ts";
import { type Author, daysSinceUse, type History } from "../../author.ts";
import { makeRandom, type Random } from "../../random.ts";
import { fail, ok, type Result } from "../../result.ts";
import type { CrosswordPuzzle } from "../puzzle.ts";
import type { Bank } from "./bank.ts";
import { makeLoose } from "./loose.ts";
import { makeMini, makeStock, type Stock } from "./mini.ts";
import { readPatterns } from "./patterns.ts";
import { makeTheme, type Theme, topicKey } from "./theme.ts";
import { suggestTitles } from "./topic-alternatives.ts";
import type { Tag } from "./topic-tags.ts";
import { findTopicWords } from "./topic-words.ts";

const SIZES = ["5", "7", "themed"];
const MAX_TOPIC_LENGTH = 60;
const LEAST_THEME_WORDS = 6;
/** Each takes a few kilobytes. */
const REMEMBERED_THEMES = 32;

/** `everyday` may stand in any grid. What `bank` adds to it, such as EWOK or Git's PUSH, needs its topic. */
export function makeAuthor(everyday: Bank, bank: Bank, tags: readonly Tag[]): Author<CrosswordPuzzle> {
  const patterns = readPatterns();
  const fillWords = [...everyday.keys()];
  const bankStock = lazy(() => makeStock(fillWords, [...bank.keys()]));
  const themes = new LRUCache<string, Theme>({
    max: REMEMBERED_THEMES,
    memoMethod: (topic) => makeTheme(titleOf(topic), findTopicWords(topic, bank, tags), bank),
  });
  /** Only a theme with words that the bank lacks needs an index of its own. */
  const stockFor = (theme: Theme | undefined, side: number): Stock => {
    const extras = [...(theme?.glossed ?? [])].filter(({ length }) => length <= side);
    return extras.length > 0 ? makeStock(fillWords, [...bank.keys(), ...extras]) : bankStock();
  };
  const suggest = (topic: string): string =>
    `Try ${new Intl.ListFormat("en", { type: "disjunction" }).format(suggestTitles(topic, tags))}.`;

  return {
    make({ seed, history, size = "5", topic: typed = "" }) {
      if (!SIZES.includes(size)) return fail("A crossword's size is 5, 7 or themed.");
      const parsed = parseTopic(typed);
      if (!parsed.ok) return parsed;
      const random = makeRandom(seed);
      const topic = parsed.value || (size === "themed" ? pickTopic(tags, history, random) : "");
      const theme = topic ? themes.memo(topic) : undefined;
      if (theme && theme.entries.size < LEAST_THEME_WORDS) {
        return fail(`I don't know enough words about "${topic}" to make a crossword. ${suggest(topic)}`);
      }
      const job = { bank: everyday, history, random, theme };
      const side = Number(size);
      const shapes = patterns.filter(({ length }) => length === side);
      const draft =
        theme && size === "themed" ? makeLoose(theme, job) : makeMini(stockFor(theme, side), shapes, job);
      if (draft) return ok({ puzzle: draft.puzzle, keys: draft.keys });
      if (!theme) return fail(`The clue bank has too few words to fill a ${size}×${size} grid.`);
      const advice =
        size === "themed" ? suggest(topic) : "Try the themed size, which has room for long words.";
      return fail(`Too few words about "${topic}" fit this grid. ${advice}`);
    },
  };
}

function parseTopic(typed: string): Result<string> {
  if (typed.trim().length > MAX_TOPIC_LENGTH)
    return fail(`A topic has at most ${MAX_TOPIC_LENGTH} characters.`);
  if (isOffensive(typed)) return fail("That topic isn't fit for a family puzzle. Please choose another.");
  return ok(typed.trim().replace(/\s+/g, " "));
}

function titleOf(topic: string): string {
  return topic.replace(/^[a-z]/, (letter) => letter.toUpperCase());
}

/** One of the tagged topics that have rested longest. */
function pickTopic(tags: readonly Tag[], history: History, random: Random): string {
  const rests = tags.map(({ title }) => daysSinceUse(history, topicKey(title)));
  const longest = Math.max(...rests);
  return random.pick(tags.filter((_, position) => rests[position] === longest)).title;
}
